#include "checker/scan/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <unordered_map>

#include "core/text.hpp"

namespace hanoi::checker {

namespace {

struct WordList {
    Sense sense;
    std::string_view words;
};

constexpr std::array<std::string_view, 3> sideWords{
    "left leftmost links linken gauche izquierda esquerda sinistra kiri 左 甲",
    "middle center centre central mid mitte mittleren midden milieu centro medio meio tengah 中 乙",
    "right rightmost rechts rechten droite derecha direita destra kanan 右 丙"};
constexpr std::array<std::string_view, 4> ordinalWords{"first one i", "second two ii", "third three iii last",
                                                       "fourth four iv"};
constexpr std::array<std::string_view, 10> numberWords{"one", "two",   "three", "four", "five",
                                                       "six", "seven", "eight", "nine", "ten"};

constexpr std::array wordLists = std::to_array<WordList>({
    {Sense::step, "step steps moves turn schritt zug paso passo étape langkah krok шаг ход 第"},
    {Sense::disc,
     "disk disc ring plate disco disque anneau anillo scheibe schijf krążek dysk cakram piringan "
     "диск кольцо 盘 盤 ディスク डिस्क القرص"},
    {Sense::from,
     "from off source src origin von vom de del desde da dal dalla du depuis van från fra od ze dari "
     "từ origen origem quelle с со из з 从 從 由 من"},
    {Sense::to,
     "to onto into toward towards target destination dest dst nach zu zum zur auf vers sur à au al alla "
     "hacia hasta para naar till til na ke sang đến destino ziel на в 到 至 إلى"},
    {Sense::at, "on at in of"},
    {Sense::via, "via using through aux auxiliary spare über usando через 借"},
    {Sense::peg,
     "peg rod pole tower stack post pin needle stick spindle pillar column torre poste varilla haste "
     "pino turm stab tour tige tiang стержень стержня 柱 塔"},
    {Sense::figure, "depth level time ms total count call remaining"},
    {Sense::filler, "number numbered no nr num id size of nummer número numéro номер 子"},
    {Sense::counter, "号 號 番 번"},
    {Sense::fromAfter, "pop से dan den tan ten"},
    {Sense::toAfter, "push append पर ye ya"},
    {Sense::side, sideWords[0]},
    {Sense::side, sideWords[1]},
    {Sense::side, sideWords[2]},
    {Sense::ordinal, "first second third fourth last"},
    {Sense::source, "source src start origin beg origen origem quelle"},
    {Sense::spare, "auxiliary auxillary aux spare helper temp tmp temporary intermediate buffer auxiliar"},
    {Sense::target, "destination dest dst target goal end destino ziel"},
    {Sense::empty, "empty none"},
    {Sense::small,
     "small smaller smallest little littlest tiny tiniest kleine kleinste pequeño pequeno petit"},
    {Sense::medium, "medium middling midsize mittlere mediano médio moyen"},
    {Sense::large, "large larger largest big bigger biggest huge große größte grande grand"},
    {Sense::comparative, "smaller larger bigger"},
    {Sense::superlative, "smallest littlest tiny tiniest largest biggest huge kleinste größte"},
    {Sense::relative, "second third fourth nd rd th next other remaining available free extra very"},
    {Sense::discs, "disks discs rings plates discos disques scheiben schijven dischi диска дисков диски"},
    {Sense::pile, "tower stack pile subtower substack everything all every each whole entire both rest"},
    {Sense::order,
     "move take put place shift transfer carry bring lift slide drop swap mueve mover mova bewege lege "
     "déplacer sposta переместить перенести переложи"},
    {Sense::motion,
     "moves moved moving go goes went going shifted shifts placed transferred jumps hops gets"},
    {Sense::denial, "not cannot can't don't never illegal invalid"},
    {Sense::task, "hanoi goal problem task objective solve solving solution puzzle"},
    {Sense::outcome, "solved done finished success successfully total initial"},
    {Sense::hedge, "max maximum most least up between legend if would than default"},
    {Sense::code,
     "def return void printf print println puts function func fn include cout import public static "
     "class const var int system console elif else using package"},
    {Sense::example, "example examples e.g. instance format ejemplo exemple beispiel например"},
    {Sense::goingOn,
     "step phase part stage then next finally continue continued continuing paso étape schritt шаг"},
    {Sense::retraction, "wait oops mistake wrong incorrect sorry undo"},
    {Sense::correction,
     "again actually corrected correction revised retry redo restart instead attempt answer"},
    {Sense::announcement, "final solution complete full summary correct"},
    {Sense::review,
     "verify verifying verification check checking replay simulate simulation confirm recap why "
     "explanation sanity"},
    {Sense::head, "first opening beginning"},
    {Sense::tail, "last closing ending final"},
    {Sense::elision, "omitted omit omitting skip skipped skipping etc forth brevity truncated repeat"},
});

/// Japanese and Korean write a particle in one word with what comes before or after it.
constexpr std::array beginnings = std::to_array<WordList>({{Sense::disc, "원반 원판 디스크"},
                                                           {Sense::peg, "기둥 막대"},
                                                           {Sense::counter, "번"},
                                                           {Sense::fromAfter, "から にある"},
                                                           {Sense::toAfter, "へ に まで"}});
constexpr std::array endings =
    std::to_array<WordList>({{Sense::fromAfter, "에서 부터"}, {Sense::toAfter, "로"}});

std::optional<std::size_t> listWith(std::string_view word, std::span<const std::string_view> lists) {
    for (std::size_t i = 0; i < lists.size(); ++i)
        if (std::ranges::count(text::split(lists[i], ' '), word) > 0)
            return i;
    return std::nullopt;
}

using WordTable = std::unordered_map<std::string_view, Senses>;

WordTable tableOf(std::span<const WordList> lists) {
    WordTable table;
    for (const auto& [sense, words] : lists)
        for (const std::string_view word : text::split(words, ' '))
            table[word].add(sense);
    return table;
}

} // namespace

Senses sensesOf(std::string_view word) {
    static const WordTable whole = tableOf(wordLists);
    static const WordTable first = tableOf(beginnings);
    static const WordTable last = tableOf(endings);
    Senses senses;
    const auto addFrom = [&](const WordTable& table, std::string_view part) {
        if (const auto found = table.find(part); found != table.end())
            senses.add(found->second);
    };
    addFrom(whole, word);
    constexpr std::size_t syllable = 3;
    if (!word.empty() && static_cast<unsigned char>(word.front()) >= 0xe3)
        for (std::size_t length = syllable; length <= std::min(word.size(), 3 * syllable);
             length += syllable) {
            addFrom(first, word.substr(0, length));
            addFrom(last, word.substr(word.size() - length));
        }
    return senses;
}

std::optional<std::size_t> placeNamed(std::string_view word) {
    const auto side = listWith(word, sideWords);
    return side ? side : listWith(word, ordinalWords);
}

std::optional<std::size_t> numberNamed(std::string_view word) {
    const auto place = static_cast<std::size_t>(std::ranges::find(numberWords, word) - numberWords.begin());
    return place < numberWords.size() ? std::optional(place + 1) : std::nullopt;
}

} // namespace hanoi::checker
