find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

hanoi_module(support PUBLIC hanoi_notation GTest::gmock rapidcheck PRIVATE hanoi_catalogue)
hanoi_languages(hanoi_support template.inc content/po/hanoi.pot)
# Tests spend their time in the product's code, and optimising their own would double the build.
target_compile_options(hanoi_support PUBLIC -O0)
target_compile_definitions(hanoi_support PRIVATE HANOI_PROGRAMS_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

add_custom_target(engine_tests)

# hanoi_tests(NAME [libraries...])
# Makes the folder tests/NAME the program NAME_tests, whose tests have the label NAME. Those of a module
# under src/ are also part of the target engine_tests, and their names begin with "engine.".
function(hanoi_tests name)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${name}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE hanoi_warnings hanoi_support GTest::gmock_main ${ARGN})
  target_compile_definitions(${name}_tests PRIVATE HANOI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  set(prefix ${name}.)
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/src/${name})
    add_dependencies(engine_tests ${name}_tests)
    set(prefix engine.${prefix})
  endif()
  gtest_discover_tests(${name}_tests TEST_PREFIX ${prefix} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    NO_PRETTY_VALUES PROPERTIES LABELS ${name} TIMEOUT 300)
endfunction()

# A folder tests the module of the same name, unless it has a CMakeLists.txt that says otherwise.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM folders support)
foreach(folder IN LISTS folders)
  file(GLOB script CONFIGURE_DEPENDS ${folder}/CMakeLists.txt)
  if(script)
    add_subdirectory(${folder})
  elseif(TARGET hanoi_${folder})
    hanoi_tests(${folder} hanoi_${folder})
  endif()
endforeach()
