hanoi_tests(web_ports hanoi_web nlohmann_json::nlohmann_json)
