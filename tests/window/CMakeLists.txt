if(HANOI_WINDOW)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  hanoi_tests(window hanoi_window Qt6::Test)

  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  add_test(NAME window.RealMouse
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/real_mouse_test.py $<TARGET_FILE:hanoi>)
  add_test(NAME window.Sound
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/sound_test.py $<TARGET_FILE:hanoi>)
  # The bindings to AT-SPI are installed for the system's Python.
  add_test(NAME window.ScreenReader
    COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/screen_reader_test.py $<TARGET_FILE:hanoi>)
  add_test(NAME window.Desktop
    COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/desktop_test.py $<TARGET_FILE:hanoi>)
  set_tests_properties(window.RealMouse window.Sound window.ScreenReader window.Desktop
    PROPERTIES LABELS window TIMEOUT 300 ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/scripts)
endif()
