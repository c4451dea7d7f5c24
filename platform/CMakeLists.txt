hanoi_module(native PUBLIC hanoi_solver Threads::Threads)
