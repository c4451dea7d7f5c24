hanoi_module(bridge PUBLIC hanoi_scene PRIVATE hanoi_print fmt::fmt nlohmann_json::nlohmann_json)
if(HANOI_PLATFORM STREQUAL native)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/platform/web/wasm/*.cpp)
add_executable(hanoi ${sources})
target_link_libraries(hanoi PRIVATE hanoi_warnings hanoi_bridge hanoi_web Boost::headers nlohmann_json::nlohmann_json)
target_compile_definitions(hanoi PRIVATE HANOI_VERSION="${PROJECT_VERSION}")

set(limits ${PROJECT_SOURCE_DIR}/src/core/limits.hpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${limits})
file(STRINGS ${limits} memory REGEX "pageMemoryBytes =")
string(REGEX REPLACE ".*{([0-9]+)}( << [0-9]+).*" "\\1\\2" memory "${memory}")
math(EXPR memory "${memory}")
target_link_options(hanoi PRIVATE LINKER:--max-memory=${memory})

set(page ${PROJECT_BINARY_DIR}/hanoi.html)
file(GLOB_RECURSE shell CONFIGURE_DEPENDS src/*)
file(GLOB tables ${PROJECT_BINARY_DIR}/languages/*)
add_custom_command(OUTPUT ${page}
  COMMAND node build.js $<TARGET_FILE:hanoi> ${page}
  DEPENDS hanoi build.js package-lock.json ${shell} ${tables} index.html
    ../../LICENSE ../../content/print.css ../../packaging/notices/page.txt
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
add_custom_target(page ALL DEPENDS ${page})
