#include "web/entries.hpp"

#include <set>

namespace hanoi::web {

std::vector<std::string> Entries::keys(std::string_view prefix) const {
    std::vector<std::string> stored = storage_.keys(prefix);
    if (unwritten_.empty() && retired_.empty())
        return stored;
    std::set<std::string> all(stored.begin(), stored.end());
    for (const auto& [key, text] : unwritten_)
        if (key.starts_with(prefix))
            all.insert(key);
    for (const auto& [key, retired] : retired_) {
        if (!retired.after)
            all.erase(key);
        else if (key.starts_with(prefix))
            all.insert(key);
    }
    return {all.begin(), all.end()};
}

std::optional<std::string> Entries::get(const std::string& key) const {
    if (const auto found = unwritten_.find(key); found != unwritten_.end())
        return found->second;
    if (const auto found = retired_.find(key); found != retired_.end())
        return found->second.after;
    return storage_.get(key);
}

void Entries::set(const std::string& key, std::string text) {
    if (frozen_)
        return;
    retired_.erase(key);
    if (write(key, text)) {
        unwritten_.erase(key);
        catchUp();
    } else {
        unwritten_[key] = std::move(text);
    }
}

void Entries::retire(const std::string& key, std::optional<std::string> text) {
    if (frozen_)
        return;
    unwritten_.erase(key);
    retired_[key] = {storage_.get(key), std::move(text)};
    catchUp();
}

void Entries::clear(std::string_view prefix) {
    freeze();
    for (const std::string& key : storage_.keys(prefix))
        storage_.remove(key);
}

void Entries::freeze() {
    frozen_ = true;
    unwritten_.clear();
    retired_.clear();
    failure_.reset();
}

bool Entries::write(const std::string& key, std::string_view text) {
    const auto written = storage_.set(key, text);
    if (!written)
        failure_ = written.error();
    return written.has_value();
}

void Entries::catchUp() {
    for (auto next = unwritten_.begin(); next != unwritten_.end(); next = unwritten_.erase(next))
        if (!write(next->first, next->second))
            return;
    for (auto next = retired_.begin(); next != retired_.end(); next = retired_.erase(next)) {
        const auto& [key, retired] = *next;
        if (storage_.get(key) != retired.before) // another tab has played on
            continue;
        if (!retired.after)
            storage_.remove(key);
        else if (!write(key, *retired.after))
            return;
    }
    failure_.reset();
}

} // namespace hanoi::web
