hanoi_module(lines PUBLIC hanoi_native hanoi_text_art PRIVATE hanoi_on_first_use PkgConfig::ncursesw fmt::fmt)
hanoi_module(fullscreen PUBLIC hanoi_scene hanoi_lines PRIVATE PkgConfig::ncursesw)
hanoi_module(cli PUBLIC hanoi_native PRIVATE hanoi_fullscreen hanoi_print hanoi_scene hanoi_lines CLI11::CLI11 fmt::fmt)
set_source_files_properties(cli/run.cpp PROPERTIES COMPILE_DEFINITIONS HANOI_VERSION="${PROJECT_VERSION}")
# CLI11 reads a handful of words, and optimising it would take longer than building all the commands.
set_source_files_properties(cli/parser.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(hanoi cli/main.cpp)
target_link_libraries(hanoi PRIVATE hanoi_warnings hanoi_cli)

# The programs without the tests.
add_custom_target(programs)
add_dependencies(programs hanoi)

if(HANOI_WINDOW)
  find_package(Qt6 REQUIRED COMPONENTS Widgets DBus)
  find_package(Fontconfig REQUIRED)
  hanoi_module(window PUBLIC hanoi_native hanoi_scene Qt6::Widgets PRIVATE hanoi_print Qt6::DBus Fontconfig::Fontconfig)
  add_executable(hanoi-window window/main.cpp)
  target_link_libraries(hanoi-window PRIVATE hanoi_warnings hanoi_cli hanoi_window)
  # Most of the symbols that are looked up at the start are Qt's, and libraries are searched in this order.
  target_link_options(hanoi-window PRIVATE
    LINKER:--push-state,--no-as-needed $<TARGET_FILE:Qt6::Core> $<TARGET_FILE:Qt6::Gui> $<TARGET_FILE:Qt6::Widgets> LINKER:--pop-state)
  target_compile_definitions(hanoi-window PRIVATE HANOI_ID="${HANOI_ID}")
  pkg_check_modules(pulse REQUIRED IMPORTED_TARGET libpulse-simple)
  add_executable(hanoi-sound speaker/main.cpp)
  target_link_libraries(hanoi-sound PRIVATE hanoi_warnings hanoi_sound PkgConfig::pulse)
  add_dependencies(programs hanoi-window hanoi-sound)
endif()
