hanoi_tests(native hanoi_native SQLiteCpp)
add_dependencies(native_tests hanoi)
