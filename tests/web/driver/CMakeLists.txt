# The bridge on fake ports, as a native program or as a WebAssembly module.
add_executable(bridge_driver ${HANOI_PLATFORM}.cpp)
target_include_directories(bridge_driver PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bridge_driver PRIVATE hanoi_warnings hanoi_bridge)
set_target_properties(bridge_driver PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
if(HANOI_PLATFORM STREQUAL wasm)
  target_sources(bridge_driver PRIVATE ${PROJECT_SOURCE_DIR}/platform/web/wasm/runtime.cpp)
  target_link_libraries(bridge_driver PRIVATE Boost::headers)
endif()
