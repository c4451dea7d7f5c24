#pragma once

#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "app/app.hpp"
#include "core/text.hpp"
#include "notation/positions.hpp"
#include "support/fake_ports.hpp"
#include "support/values.hpp"
#include "web/merge.hpp"

namespace hanoi::web {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline std::string fixture(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(HANOI_SOURCE_DIR "/tests/web_ports/fixtures/" + name).rdbuf();
    return text.str();
}

class FakeStorage final : public KeyValues {
public:
    [[nodiscard]] std::vector<std::string> keys(std::string_view prefix) const override {
        std::vector<std::string> found;
        for (const auto& [key, text] : items)
            if (key.starts_with(prefix))
                found.push_back(key);
        return found;
    }

    [[nodiscard]] std::optional<std::string> get(std::string_view key) const override {
        ++calls;
        const auto found = items.find(std::string(key));
        return found != items.end() ? std::optional(found->second) : std::nullopt;
    }

    Result<void> set(std::string_view key, std::string_view text) override {
        ++calls;
        // A full store still takes what needs no more room.
        const auto found = items.find(std::string(key));
        const bool fits = found != items.end() && found->second.size() >= text.size();
        if (refusal && !(refusal == Fault::storageFull && fits))
            return fail(*refusal);
        items[std::string(key)] = text;
        return {};
    }

    void remove(std::string_view key) override { items.erase(std::string(key)); }

    std::map<std::string, std::string> items;
    std::optional<Fault> refusal;
    mutable std::size_t calls = 0;
};

struct Browser {
    FakeStorage storage;
    test::FakeClock clock;
};

/// The application over a browser's store.
class Tab {
public:
    explicit Tab(Browser& browser) : entries(browser.storage), clock_(browser.clock) { restart(); }

    /// What is in the tab's memory stays.
    void restart(const std::function<void()>& meanwhile = [] {}) {
        app_.reset();
        entries.thaw();
        meanwhile();
        app_ = std::make_unique<app::App>(app::Ports{clock_, jobs_, std::make_unique<BrowserStore>(entries)},
                                          app::Controls::pointer);
        hear(app_->launch({}));
    }

    void send(const app::Command& command) {
        clock_.pass(Duration(100));
        hear(app_->send(command));
    }

    void play(std::string_view moves) {
        for (const std::string_view letters : text::split(moves, ' '))
            send(test::move(letters));
    }

    void start(std::string_view code) { send(app::Start{Setup::freePlay(test::puzzle(code)).value()}); }

    void win() {
        start("classic/3/AA/CC");
        play("AB AC BC");
    }

    std::string exported() { return toExport(BrowserStore(entries).everything()); }

    void import(std::string_view json) {
        restart([&] {
            BrowserStore store(entries);
            mergeInto(store, parseExport(json).value());
        });
    }

    [[nodiscard]] app::View view() const { return app_->view(); }
    [[nodiscard]] std::string position() const {
        return toText(std::get<app::PlayView>(view().page).position);
    }

    std::vector<Record> records() {
        send(app::Page::records);
        const app::View shown = view();
        const auto& listed = std::get<app::RecordsView>(shown.page).records;
        std::vector<Record> all(listed.begin(), listed.end());
        send(app::Page::play);
        return all;
    }

    /// The moves of each stored game, oldest first.
    std::vector<std::string> games() {
        std::vector<std::string> all;
        for (const StoredGame& stored : BrowserStore(entries).everything().games) {
            std::string& moves = all.emplace_back();
            for (const Move move : stored.game.history)
                moves += {letterOf(move.from), letterOf(move.to)};
        }
        return all;
    }

    Entries entries;
    std::vector<std::string> remarks;

private:
    void hear(const app::Reply& reply) {
        for (const words::Message& remark : reply.remarks)
            remarks.push_back(remark.whole());
    }

    test::FakeClock& clock_;
    test::FakeJobs jobs_;
    std::unique_ptr<app::App> app_;
};

} // namespace hanoi::web
