# The targets that cmake/native/Libraries.cmake finds, as far as the page needs them.

# hanoi_header_library(TARGET FOLDER [definitions...])
# Borrows one folder of the host's headers, without the rest of /usr/include.
function(hanoi_header_library target folder)
  set(includes ${PROJECT_BINARY_DIR}/borrowed/${folder})
  file(MAKE_DIRECTORY ${includes})
  file(CREATE_LINK /usr/include/${folder} ${includes}/${folder} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${includes})
  target_compile_definitions(${target} INTERFACE ${ARGN})
endfunction()

hanoi_header_library(Boost::headers boost BOOST_DISABLE_THREADS BOOST_NO_CXX98_FUNCTION_BASE)
hanoi_header_library(fmt::fmt fmt FMT_HEADER_ONLY)
hanoi_header_library(nlohmann_json::nlohmann_json nlohmann)
hanoi_header_library(tl::expected tl)
add_library(hanoi_integers ALIAS Boost::headers)

# scripts/setup.sh fetches these two.
set(CMARK_SHARED OFF CACHE INTERNAL "")
set(CMARK_TESTS OFF CACHE INTERNAL "")
add_subdirectory(${PROJECT_BINARY_DIR}/sources/cmark cmark EXCLUDE_FROM_ALL SYSTEM)
add_subdirectory(${PROJECT_BINARY_DIR}/sources/utf8proc utf8proc EXCLUDE_FROM_ALL SYSTEM)
target_include_directories(cmark_static INTERFACE "$<BUILD_INTERFACE:${cmark_SOURCE_DIR}/src;${cmark_BINARY_DIR}/src>")
set_target_properties(cmark_static utf8proc PROPERTIES UNITY_BUILD OFF POSITION_INDEPENDENT_CODE OFF)
target_compile_options(cmark_static PRIVATE -w)
add_library(PkgConfig::cmark ALIAS cmark_static)
add_library(PkgConfig::utf8proc ALIAS utf8proc)

# Given an -O, clang would pass the module through any wasm-opt that it finds.
string(REPLACE "<FLAGS>" "--target=wasm32-wasi" CMAKE_CXX_LINK_EXECUTABLE "${CMAKE_CXX_LINK_EXECUTABLE}")
set(CMAKE_EXECUTABLE_SUFFIX .wasm)
# With the stack first, an overflow traps and overwrites nothing.
add_link_options(-mexec-model=reactor LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576)
