hanoi_tests(solver hanoi_native)
