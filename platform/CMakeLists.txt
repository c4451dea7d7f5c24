hanoi_module(native PUBLIC hanoi_app Threads::Threads PRIVATE nlohmann_json::nlohmann_json SQLiteCpp SQLite::SQLite3)
