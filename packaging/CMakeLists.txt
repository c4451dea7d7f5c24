include(GNUInstallDirs)

string(JOIN "\n" HANOI_ABOUT
  "The Tower of Hanoi as a window game and a terminal game, on one exact engine."
  "A coach gives hints and reviews games, and a lesson leads from the first move"
  "to the proof by induction. Commands count and list shortest solutions for any"
  "position, with more pegs or other rules, and judge other people's move lists.")
string(TIMESTAMP HANOI_DATE "%Y-%m-%d" UTC)

add_executable(describe describe.cpp)
target_link_libraries(describe PRIVATE hanoi_warnings hanoi_cli hanoi_scene fmt::fmt)
target_compile_options(describe PRIVATE -O0)
set_target_properties(describe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# CMake knows the version and the description, and `describe` the commands.
set(COMMANDS @COMMANDS@)
set(PUZZLE @PUZZLE@)
configure_file(hanoi.1.in . @ONLY)
add_custom_command(OUTPUT hanoi.1 hanoi.bash _hanoi ${HANOI_ID}.svg
  COMMAND describe manual < hanoi.1.in > hanoi.1
  COMMAND describe bash < ${CMAKE_CURRENT_SOURCE_DIR}/completion.bash.in > hanoi.bash
  COMMAND describe zsh < ${CMAKE_CURRENT_SOURCE_DIR}/completion.zsh.in > _hanoi
  COMMAND describe icon > ${HANOI_ID}.svg
  DEPENDS describe ${CMAKE_CURRENT_BINARY_DIR}/hanoi.1.in completion.bash.in completion.zsh.in
  VERBATIM)
add_custom_target(descriptions ALL DEPENDS hanoi.1)
add_dependencies(programs descriptions)

set(made ${CMAKE_CURRENT_BINARY_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS hanoi)
install(FILES ${made}/hanoi.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/hanoi.bash DESTINATION ${share}/bash-completion/completions RENAME hanoi)
install(FILES ${made}/_hanoi DESTINATION ${share}/zsh/site-functions)
# Laid out as in the checkout, so that the links between them hold.
install(FILES ../README.md ../LICENSE TYPE DOC)
install(DIRECTORY ../docs ../content ../examples notices TYPE DOC)
# It is there after `./run web`. The place is the one where apps/cli/web.cpp looks.
install(FILES ${HANOI_PAGE} DESTINATION share/hanoi OPTIONAL)

if(HANOI_WINDOW)
  file(WRITE ${made}/hanoi-window.1 ".so man1/hanoi.1\n")
  file(WRITE ${made}/hanoi-sound.1 ".so man1/hanoi.1\n")
  configure_file(metainfo.xml.in ${HANOI_ID}.metainfo.xml @ONLY)
  configure_file(hanoi.desktop.in . @ONLY)
  configure_file(install_desktop_entry.cmake.in install_desktop_entry.cmake @ONLY)
  install(TARGETS hanoi-window hanoi-sound)
  install(FILES ${made}/hanoi-window.1 ${made}/hanoi-sound.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(SCRIPT ${made}/install_desktop_entry.cmake)
  install(FILES ${made}/${HANOI_ID}.desktop DESTINATION ${share}/applications)
  install(FILES ${made}/${HANOI_ID}.metainfo.xml DESTINATION ${share}/metainfo)
  install(FILES ${made}/${HANOI_ID}.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
endif()

include(debian/Package.cmake)
