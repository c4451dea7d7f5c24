file(GLOB bridge CONFIGURE_DEPENDS bridge/*.cpp) # TEMPORARY
if(bridge) # TEMPORARY
hanoi_module(bridge PUBLIC hanoi_scene PRIVATE hanoi_print fmt::fmt nlohmann_json::nlohmann_json)
endif() # TEMPORARY
if(HANOI_PLATFORM STREQUAL native)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/platform/web/wasm/*.cpp)
add_executable(hanoi ${sources})
target_link_libraries(hanoi PRIVATE hanoi_warnings hanoi_print Boost::headers nlohmann_json::nlohmann_json
  $<TARGET_NAME_IF_EXISTS:hanoi_bridge> $<TARGET_NAME_IF_EXISTS:hanoi_web>)

set(page ${PROJECT_BINARY_DIR}/hanoi.html)
file(GLOB_RECURSE shell CONFIGURE_DEPENDS src/*)
file(GLOB html CONFIGURE_DEPENDS index.html) # TEMPORARY
add_custom_command(OUTPUT ${page}
  COMMAND node build.js $<TARGET_FILE:hanoi> ${page}
  DEPENDS hanoi build.js package-lock.json ${shell} ${html} ${PROJECT_SOURCE_DIR}/content/print.css
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
add_custom_target(page ALL DEPENDS ${page})
