#include "fullscreen/input_decoder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <utility>

#include "core/text.hpp"

// The sequences are those of "XTerm Control Sequences", which other terminals follow.
namespace hanoi::fullscreen {

namespace {

constexpr char escapeByte = '\x1b';
constexpr std::string_view loneEscape = "\x1b";
constexpr std::string_view pasteStart = "\x1b[200~";
constexpr std::string_view pasteEnd = "\x1b[201~";
constexpr std::string_view oldMouseStart = "\x1b[M"; // three bytes follow
constexpr std::string_view mouseStart = "\x1b[<";
constexpr std::size_t longestSequence = 64;
constexpr std::size_t longestPaste = std::size_t{16} << 20;

bool opensSequence(char byte) {
    return byte == '[' || byte == 'O';
}

bool isControlByte(char byte) {
    return !byteOf(keyOf(byte)) && byte != '\r' && byte != '\n' && byte != '\t';
}

/// Keys, however fast, are few or mixed with arrows, or else name pegs with nothing between them.
bool readsLikeProse(std::string_view bytes) {
    return bytes.size() >= 8 && std::ranges::none_of(bytes, isControlByte) &&
           text::trim(bytes).find_first_of(" /,:>") != std::string_view::npos;
}

bool isWhole(std::string_view sequence) {
    if (!opensSequence(sequence[1])) // Alt and a character
        return std::cmp_greater(sequence.size(), std::countl_one(static_cast<unsigned char>(sequence[1])));
    if (sequence.starts_with(oldMouseStart))
        return sequence.size() == oldMouseStart.size() + 3;
    const bool ends = sequence.back() >= '@' || (sequence.back() == '$' && sequence.size() <= 5); // rxvt
    return sequence.size() > 2 && (ends || sequence.size() >= longestSequence) && sequence != "\x1b[[";
}

/// Of what follows the escape byte. A key with Shift, Ctrl or Alt is none.
Key keyOfSequence(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, Key>, 13> keys{{{"A", Key::up},
                                                                     {"B", Key::down},
                                                                     {"C", Key::right},
                                                                     {"D", Key::left},
                                                                     {"H", Key::home},
                                                                     {"1~", Key::home},
                                                                     {"7~", Key::home},
                                                                     {"F", Key::end},
                                                                     {"4~", Key::end},
                                                                     {"8~", Key::end},
                                                                     {"5~", Key::pageUp},
                                                                     {"6~", Key::pageDown},
                                                                     {"M", Key::enter}}};
    if (!opensSequence(name.front()))
        return Key::none;
    if (name.size() == 2 && name[0] == 'O' && name[1] >= 'j' && name[1] <= 'y') // the number pad, * to 9
        return keyOf(static_cast<char>(name[1] - 'j' + '*'));
    for (const auto& [ending, key] : keys)
        if (name.substr(1) == ending)
            return key;
    return Key::none;
}

/// Columns and rows count from 1.
Input mouseInput(int code, int column, int row, bool released) {
    constexpr int modifiers = 4 | 8 | 16;
    const Place place{column - 1, row - 1};
    switch (code & ~modifiers) {
    case 0: return {released ? Input::Kind::release : Input::Kind::press, Key::none, place};
    case 3: return {Input::Kind::release, Key::none, place};
    case 32: return {Input::Kind::drag, Key::none, place};
    case 64: return {Input::Kind::key, Key::up};
    case 65: return {Input::Kind::key, Key::down};
    default: return {};
    }
}

Input inputOfSequence(std::string_view sequence) {
    if (sequence.starts_with(oldMouseStart)) {
        const auto number = [&](std::size_t at) { return static_cast<unsigned char>(sequence[at]) - ' '; };
        return mouseInput(number(3), number(4), number(5), false);
    }
    if (sequence.starts_with(mouseStart)) {
        const auto fields = text::split(sequence.substr(mouseStart.size()), ';');
        const auto number = [&](std::size_t at) {
            std::uint16_t value = 0;
            std::from_chars(fields[at].data(), fields[at].data() + fields[at].size(), value);
            return value;
        };
        return fields.size() == 3 ? mouseInput(number(0), number(1), number(2), sequence.back() == 'm')
                                  : Input();
    }
    const Key key = keyOfSequence(sequence.substr(1));
    return key == Key::none ? Input() : Input{Input::Kind::key, key};
}

} // namespace

void InputDecoder::feed(std::string_view bytes, bool inTextField) {
    // Alt sends its two bytes together.
    if (!paste_ && sequence_ == loneEscape && !bytes.empty() && !opensSequence(bytes.front())) {
        giveUp();
        sequence_.clear();
    }
    if (!paste_ && sequence_.empty() && !inTextField && readsLikeProse(bytes))
        inputs_.push_back({.kind = Input::Kind::paste, .text = std::string(bytes)});
    else
        for (const char byte : bytes)
            decode(byte);
}

std::optional<Input> InputDecoder::take() {
    if (inputs_.empty())
        return std::nullopt;
    Input input = std::move(inputs_.front());
    inputs_.pop_front();
    return input;
}

std::optional<Duration> InputDecoder::patience() const {
    constexpr Duration forAKey(120);
    constexpr Duration forTheNetwork(2000);
    if (paste_)
        return forTheNetwork;
    if (sequence_.empty() || (escapeGiven_ && sequence_ == loneEscape))
        return std::nullopt;
    return sequence_ == (escapeGiven_ ? "\x1bO" : loneEscape) ? forAKey : forTheNetwork;
}

void InputDecoder::giveUp() {
    if (paste_) {
        finishPaste();
    } else if (sequence_ == loneEscape) {
        if (!std::exchange(escapeGiven_, true))
            press(Key::escape);
    } else {
        if (escapeGiven_ && sequence_.size() == 2)
            press(keyOf(sequence_.back()));
        sequence_.clear();
    }
}

void InputDecoder::decode(char byte) {
    if (paste_) {
        *paste_ += byte;
        if (paste_->ends_with(pasteEnd)) {
            paste_->resize(paste_->size() - pasteEnd.size());
            finishPaste();
        } else if (paste_->size() > longestPaste + pasteEnd.size()) {
            paste_->erase(longestPaste, 1);
        }
    } else if (byte == escapeByte) {
        giveUp();
        sequence_ = loneEscape;
        escapeGiven_ = false;
    } else if (!sequence_.empty()) {
        sequence_ += byte;
        decodeSequence();
    } else if (byte == '\r') {
        press(Key::enter);
    } else {
        press(byte == '\b' ? Key::backspace : keyOf(byte));
    }
}

void InputDecoder::decodeSequence() {
    if (!isWhole(sequence_))
        return;
    if (sequence_ == pasteStart)
        paste_ = "";
    else if (Input input = inputOfSequence(sequence_); input.kind != Input::Kind::nothing)
        inputs_.push_back(std::move(input));
    sequence_.clear();
}

void InputDecoder::finishPaste() {
    inputs_.push_back({.kind = Input::Kind::paste, .text = *std::exchange(paste_, std::nullopt)});
}

void InputDecoder::press(Key key) {
    inputs_.push_back({Input::Kind::key, key});
}

} // namespace hanoi::fullscreen
