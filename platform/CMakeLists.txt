if(HANOI_PLATFORM STREQUAL native)
  hanoi_module(native PUBLIC hanoi_app Threads::Threads PRIVATE nlohmann_json::nlohmann_json SQLiteCpp SQLite::SQLite3
    hanoi_on_first_use)
endif()

hanoi_module(web PUBLIC hanoi_app PRIVATE nlohmann_json::nlohmann_json)
