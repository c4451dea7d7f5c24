add_library(hanoi_warnings INTERFACE)
target_compile_options(hanoi_warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
  -Wimplicit-fallthrough -Wno-missing-field-initializers
  # g++ 12 reports overlapping copies inside std::string that cannot happen (GCC bug 105329).
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
  $<$<BOOL:${HANOI_WERROR}>:-Werror>)
if(CMAKE_UNITY_BUILD)
  # Where a module's files are compiled as one, a variable may hide a name that is private to another file.
  target_compile_options(hanoi_warnings INTERFACE -Wno-shadow $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>)
endif()

# hanoi_module(NAME [PUBLIC libraries...] [PRIVATE libraries...])
# Makes the folder NAME a library. Its headers are reachable only through a link in a directory of its own,
# so including a module that a target does not link to fails to compile.
# Its main.cpp and wasm/*.cpp belong to a program, and are left out.
function(hanoi_module name)
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  set(includes ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${includes})
  file(CREATE_LINK ${folder} ${includes}/${name} SYMBOLIC)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  file(GLOB program CONFIGURE_DEPENDS ${folder}/wasm/*.cpp)
  list(REMOVE_ITEM sources ${folder}/main.cpp ${program})
  add_library(hanoi_${name} STATIC ${sources})
  target_include_directories(hanoi_${name} PUBLIC ${includes})
  target_link_libraries(hanoi_${name} PRIVATE hanoi_warnings ${ARGN})
endfunction()

# hanoi_embed(TARGET HEADER PATTERN)
# Writes HEADER: the texts of the files under content/ that match PATTERN, as a list of string literals.
function(hanoi_embed target header pattern)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/content/${pattern})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(literals "")
  foreach(path IN LISTS files)
    file(READ ${path} text)
    string(APPEND literals "R\"embedded(${text})embedded\",\n")
  endforeach()
  set(folder ${PROJECT_BINARY_DIR}/embedded/${target})
  file(CONFIGURE OUTPUT ${folder}/${header} CONTENT "@literals@" @ONLY)
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
