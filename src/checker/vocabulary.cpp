#include "checker/vocabulary.hpp"

#include <array>
#include <bit>
#include <initializer_list>
#include <unordered_map>

#include "core/text.hpp"

namespace hanoi::checker {

namespace {

/// Tells which of several lists have a word.
class WordLists {
public:
    WordLists(std::initializer_list<std::string_view> lists) {
        std::uint32_t bit = 1;
        for (const std::string_view list : lists) {
            for (const std::string_view word : text::split(list, ' ')) {
                lists_[word] |= bit;
                outlines_.at(outlineOf(word)) = true;
            }
            bit <<= 1U;
        }
    }

    [[nodiscard]] bool has(std::string_view word, std::size_t list) const {
        return ((listsWith(word) >> list) & 1U) != 0;
    }

    [[nodiscard]] std::optional<std::size_t> firstWith(std::string_view word) const {
        const std::uint32_t found = listsWith(word);
        return found == 0 ? std::nullopt : std::optional(static_cast<std::size_t>(std::countr_zero(found)));
    }

private:
    static constexpr std::size_t outlines = 4096;

    /// Much cheaper than a hash, and enough to turn most words of prose away.
    static std::size_t outlineOf(std::string_view word) {
        const auto byte = [](char c) { return std::size_t{static_cast<unsigned char>(c)}; };
        return word.empty() ? 0
                            : ((byte(word.front()) * 31 + byte(word.back())) * 13 + word.size()) % outlines;
    }

    [[nodiscard]] std::uint32_t listsWith(std::string_view word) const {
        if (!outlines_.at(outlineOf(word)))
            return 0;
        const auto found = lists_.find(word);
        return found == lists_.end() ? 0 : found->second;
    }

    std::unordered_map<std::string_view, std::uint32_t> lists_;
    std::array<bool, outlines> outlines_{};
};

const WordLists& sides() {
    static const WordLists lists{
        "left links gauche izquierda esquerda sinistra 左 甲",
        "middle center centre mid mitte midden milieu centro medio meio 中 乙",
        "right rechts droite derecha direita destra 右 丙",
    };
    return lists;
}

} // namespace

std::optional<std::size_t> placeNamed(std::string_view word) {
    // These are common in prose, so they name pegs only in a text that is seen to use them so.
    static const WordLists counting{"first one i", "second two ii", "third three iii", "fourth four iv"};
    const auto side = sides().firstWith(word);
    return side ? side : counting.firstWith(word);
}

std::optional<PegRole> roleNamed(std::string_view word) {
    static const WordLists roles{
        "source src start origin beg origen origem quelle",
        "auxiliary auxillary aux spare helper temp tmp temporary intermediate buffer auxiliar",
        "destination dest dst target goal end destino ziel",
    };
    const auto role = roles.firstWith(word);
    return role ? std::optional(static_cast<PegRole>(*role)) : std::nullopt;
}

bool isPegName(std::string_view word) {
    return sides().firstWith(word) || roleNamed(word);
}

Label labelOf(std::string_view word) {
    static const WordLists labels{
        "step move no nr schritt zug paso passo étape шаг ход 第",
        "disk disc ring plate disco disque scheibe schijf диск кольцо",
        "from source src origin von de del desde da dal du depuis van från fra od с со из 从 從",
        "to onto target destination dest dst nach zu auf vers sur al hacia para naar till til на 到 至",
        "via using through aux auxiliary spare über usando через",
    };
    const auto label = labels.firstWith(word);
    return label ? static_cast<Label>(*label + 1) : Label::none;
}

bool isCue(std::string_view word, Cue cue) {
    static const WordLists cues{
        "peg rod pole tower stack post pin needle stick torre turm stab tour стержень 柱",
        "empty none",
        "disks discs rings plates discos disques scheiben",
        "tower stack pile subtower everything all every each whole entire",
        "not cannot can't don't never illegal invalid",
        "example examples e.g. instance ejemplo exemple beispiel например",
        "step phase part stage then next continue continued continuing paso étape schritt шаг",
        ("again wait actually correct corrected correction revised retry redo restart instead mistake wrong "
         "attempt final answer summary complete full solution verify verification"),
        "def return void printf print println function include cout traceback import",
        "hanoi goal problem task objective solve solving",
        "solution solved done finished success successfully total initial",
        "から 에서",
    };
    return cues.has(word, static_cast<std::size_t>(cue));
}

} // namespace hanoi::checker
