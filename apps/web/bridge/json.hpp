#pragma once

#include <nlohmann/json.hpp>

namespace hanoi::web {

using Json = nlohmann::json;

/// A field of a message, or an empty value where it is missing or of another type.
template <class Value>
Value field(const Json& message, const char* name) {
    const auto found = message.find(name);
    if (found == message.end() ||
        (std::is_same_v<Value, double> ? !found->is_number() : found->type() != Json(Value()).type()))
        return {};
    return found->template get<Value>();
}

inline std::size_t indexIn(const Json& message, const char* name) {
    return static_cast<std::size_t>(std::clamp(field<double>(message, name), 0.0, 1e9));
}

/// Null for nothing.
template <class Value, class Convert>
Json jsonIf(const std::optional<Value>& value, Convert convert) {
    return value ? Json(convert(*value)) : Json();
}

template <class Values, class Convert>
Json jsonOfEach(const Values& values, Convert convert) {
    Json array = Json::array();
    for (const auto& value : values)
        array.push_back(convert(value));
    return array;
}

} // namespace hanoi::web
