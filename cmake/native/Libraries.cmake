set(CMAKE_POSITION_INDEPENDENT_CODE ON)

find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark)
pkg_check_modules(gmp REQUIRED IMPORTED_TARGET gmp)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

add_library(hanoi_integers INTERFACE)
target_link_libraries(hanoi_integers INTERFACE Boost::headers PkgConfig::gmp)

# These are loaded on first use, so only their headers are needed here.
pkg_check_modules(on_first_use REQUIRED expat icu-i18n libedit minizip)
add_library(hanoi_on_first_use INTERFACE)
target_include_directories(hanoi_on_first_use SYSTEM INTERFACE ${on_first_use_INCLUDE_DIRS})
target_link_libraries(hanoi_on_first_use INTERFACE ${CMAKE_DL_LIBS})
