#include "checker/scan/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <unordered_map>

#include "core/text.hpp"

namespace hanoi::checker {

namespace {

/// Bars part words that count up from 1. Japanese and Korean write a particle in one word with what comes
/// before or after it, and a hyphen stands for that.
struct WordList {
    Sense sense;
    std::string_view words;
};

constexpr std::array wordLists = std::to_array<WordList>({
    {Sense::step, "step steps moves turn schritt zug paso passo étape langkah krok шаг ход 第"},
    {Sense::disc,
     "disk disc ring plate disco disque anneau anillo scheibe schijf krążek dysk cakram piringan "
     "диск кольцо 盘 盤 ディスク डिस्क القرص 원반- 원판- 디스크-"},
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
     "pino turm stab tour tige tiang стержень стержня 柱 塔 棒 杭 杆 기둥- 막대-"},
    {Sense::figure, "depth level time ms total count call remaining"},
    {Sense::filler, "number numbered no nr num id size of nummer número numéro номер 子"},
    {Sense::counter, "号 號 番 번-"},
    {Sense::cardinal, "one | two | three | four | five | six | seven | eight | nine | ten"},
    {Sense::fromAfter, "pop से dan den tan ten から- にある- -에서 -부터"},
    {Sense::toAfter, "push append पर ye ya へ- に- まで- -로"},
    {Sense::side,
     "left leftmost links linken gauche izquierda esquerda sinistra kiri 左 甲 i | "
     "middle center centre central mid mitte mittleren midden milieu centro medio meio tengah 中 乙 ii | "
     "right rightmost rechts rechten droite derecha direita destra kanan 右 丙 iii | iv"},
    {Sense::ordinal, "first | second | third last | fourth"},
    {Sense::source, "source src start origin beg origen origem quelle"},
    {Sense::spare, "auxiliary auxillary aux spare helper temp tmp temporary intermediate buffer auxiliar"},
    {Sense::target, "destination dest dst target goal end destino ziel"},
    {Sense::empty, "empty none"},
    {Sense::small,
     "small smaller smallest little littlest tiny tiniest kleine kleinste pequeño pequeno petit"},
    {Sense::medium, "medium middling midsize mittlere mediano médio moyen"},
    {Sense::large, "large larger largest big bigger biggest huge große größte grande grand"},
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
    {Sense::task,
     "hanoi goal problem task objective solve solving solution puzzle exercise homework question"},
    {Sense::outcome, "solved done finished success successfully total initial"},
    {Sense::hedge, "max maximum most least up between legend if would than default"},
    {Sense::code,
     "def return void printf print println puts function func fn include cout import public static "
     "class const var int system console if elif else using package"},
    {Sense::example, "example examples e.g. instance format ejemplo exemple beispiel например"},
    {Sense::goingOn,
     "step phase part stage half halfway then next finally continue continued continuing paso étape schritt "
     "шаг"},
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

std::unordered_map<std::string_view, Meaning> makeDictionary() {
    std::unordered_map<std::string_view, Meaning> dictionary;
    for (const auto& [sense, list] : wordLists) {
        const auto parts = text::split(list, '|');
        for (std::size_t part = 0; part < parts.size(); ++part)
            for (const std::string_view word : text::split(text::trim(parts[part]), ' ')) {
                dictionary[word].senses.add(sense);
                dictionary[word].number += parts.size() > 1 ? part + 1 : 0;
            }
    }
    return dictionary;
}

} // namespace

Meaning meaningOf(std::string_view word) {
    static const auto dictionary = makeDictionary();
    const auto lookUp = [](std::string_view entry) {
        const auto found = dictionary.find(entry);
        return found == dictionary.end() ? Meaning() : found->second;
    };
    Meaning meaning = lookUp(word);
    constexpr std::size_t syllable = 3;
    if (!word.empty() && static_cast<unsigned char>(word.front()) >= 0xe3)
        for (std::size_t length = syllable; length <= std::min(word.size(), 3 * syllable);
             length += syllable) {
            meaning.senses.add(lookUp(std::string(word.substr(0, length)) + '-').senses);
            meaning.senses.add(lookUp('-' + std::string(word.substr(word.size() - length))).senses);
        }
    return meaning;
}

} // namespace hanoi::checker
