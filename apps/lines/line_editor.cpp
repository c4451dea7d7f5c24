#include "lines/line_editor.hpp"

#include <array>
#include <bit>
#include <cerrno>
#include <cstdio>
#include <tuple>
#include <utility>

#include <poll.h>
#include <unistd.h>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "native/libraries.hpp"

namespace hanoi {

namespace {

constexpr int linesRemembered = 1000;

template <class... Values>
void set(EditLine* editor, int option, Values... values) {
    HANOI_LOADED(el_set)(editor, option, values...);
}

bool becomesReady(int file, short event, int milliseconds) {
    pollfd wanted{.fd = file, .events = event};
    return poll(&wanted, 1, milliseconds) > 0;
}

bool lacksBytes(std::string_view character) {
    return std::cmp_less(character.size(), std::countl_one(static_cast<unsigned char>(character.front())));
}

} // namespace

bool LineEditor::loadLibrary() {
    return native::loadLibrary("libedit.so.2").has_value();
}

LineEditor::LineEditor(std::function<void(bool suspended)> onSuspend)
    : onSuspend_(std::move(onSuspend)), history_(HANOI_LOADED(history_init)(), HANOI_LOADED(history_end)),
      editor_(HANOI_LOADED(el_init)("hanoi", stdin, stdout, stderr), HANOI_LOADED(el_end)) {
    HistEvent event{};
    HANOI_LOADED(history)(history_.get(), &event, H_SETSIZE, linesRemembered);
    HANOI_LOADED(history)(history_.get(), &event, H_SETUNIQUE, 1);
    set(editor_.get(), EL_CLIENTDATA, this);
    set(editor_.get(), EL_EDITOR, "emacs");
    set(editor_.get(), EL_HIST, HANOI_LOADED(history), history_.get());
    set(editor_.get(), EL_PROMPT, giveThePrompt);
    set(editor_.get(), EL_GETCFN, giveACharacter);
    for (const auto& [key, command] : {std::pair{"^W", "ed-delete-prev-word"},
                                       {"^R", "em-inc-search-prev"},
                                       {"\\e[3~", "ed-delete-next-char"},
                                       {"\\e[1~", "ed-move-to-beg"},
                                       {"\\e[4~", "ed-move-to-end"},
                                       {"\\e[1;5D", "ed-prev-word"},
                                       {"\\e[1;5C", "em-next-word"}})
        set(editor_.get(), EL_BIND, key, command, nullptr);
}

std::optional<std::string> LineEditor::read(std::string prompt) {
    prompt_ = std::move(prompt);
    becomesReady(STDOUT_FILENO, POLLOUT, -1); // libedit does not wait for an output that does not block
    signals_.emplace();
    set(editor_.get(), EL_PREP_TERM, 1); // before the prompt invites a key
    typedAhead_ = becomesReady(STDIN_FILENO, POLLIN, 0);
    int count = 0;
    const char* typed = HANOI_LOADED(el_gets)(editor_.get(), &count);
    while (const auto signal = signals_->take())
        if (Signals::ends(*signal))
            endingSignal_ = signal;
    signals_.reset();
    if (endingSignal_)
        std::ignore = std::raise(*endingSignal_);
    if (endingSignal_ || typed == nullptr)
        return std::nullopt;

    std::string line = typed;
    std::erase(line, '\n');
    if (HistEvent event{}; !text::trim(line).empty())
        HANOI_LOADED(history)(history_.get(), &event, H_ENTER, line.c_str());
    return line;
}

LineEditor& LineEditor::of(EditLine* editor) {
    void* self = nullptr;
    HANOI_LOADED(el_get)(editor, EL_CLIENTDATA, &self);
    return *static_cast<LineEditor*>(self);
}

char* LineEditor::giveThePrompt(EditLine* editor) {
    return of(editor).prompt_.data();
}

int LineEditor::giveACharacter(EditLine* editor, wchar_t* character) {
    LineEditor& self = of(editor);
    // A byte that nothing follows is from a terminal that speaks Latin-1.
    while (self.undecoded_.empty() ||
           (lacksBytes(self.undecoded_) && becomesReady(STDIN_FILENO, POLLIN, 500)))
        if (!self.readByte())
            return 0;
    std::string_view rest = self.undecoded_;
    *character = static_cast<wchar_t>(text::takeCodePoint(rest));
    self.undecoded_.erase(0, self.undecoded_.size() - rest.size());
    return 1;
}

/// False once there will be none.
bool LineEditor::readByte() {
    while (!endingSignal_) {
        std::array files{pollfd{.fd = STDIN_FILENO, .events = POLLIN},
                         pollfd{.fd = signals_->file(), .events = POLLIN}};
        poll(files.data(), files.size(), -1);
        if (const auto signal = signals_->take()) {
            obey(*signal);
        } else if (files.front().revents != 0) {
            char byte = 0;
            const auto count = ::read(STDIN_FILENO, &byte, 1);
            if (count > 0) // the terminal has turned a Ctrl-D from before the prompt into a zero
                undecoded_ += byte == '\0' && typedAhead_ ? '\x04' : byte;
            if (count >= 0 || (errno != EAGAIN && errno != EINTR))
                return count > 0;
        }
    }
    return false;
}

void LineEditor::obey(int signal) {
    if (Signals::ends(signal)) {
        endingSignal_ = signal;
    } else if (signal == SIGWINCH) {
        HANOI_LOADED(el_resize)(editor_.get());
    } else if (signal == SIGTSTP) {
        set(editor_.get(), EL_PREP_TERM, 0);
        onSuspend_(true);
        endingSignal_ = signals_->stopUntilInForeground();
        onSuspend_(false);
        if (endingSignal_)
            return;
        set(editor_.get(), EL_PREP_TERM, 1);
        set(editor_.get(), EL_REFRESH);
    }
}

} // namespace hanoi
