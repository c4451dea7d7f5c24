find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME scripts.run COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/run_test.py)
add_test(NAME scripts.languages COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/languages_test.py)
set_tests_properties(scripts.run scripts.languages PROPERTIES LABELS scripts TIMEOUT 120)
