# Every build knows the source, so that it is linted. Only libFuzzer can make a program of it.
add_library(fuzz_targets OBJECT targets.cpp)
target_link_libraries(fuzz_targets PUBLIC hanoi_text_art hanoi_formats hanoi_words PRIVATE hanoi_warnings)

if(HANOI_FUZZ)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
