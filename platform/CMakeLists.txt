file(GLOB ports CONFIGURE_DEPENDS web/*.cpp) # TEMPORARY
if(ports) # TEMPORARY
hanoi_module(web PUBLIC hanoi_app PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
endif() # TEMPORARY
if(HANOI_PLATFORM STREQUAL native)
  hanoi_module(native PUBLIC hanoi_app Threads::Threads PRIVATE nlohmann_json::nlohmann_json SQLiteCpp SQLite::SQLite3)
endif()
