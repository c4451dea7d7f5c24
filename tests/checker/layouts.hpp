#pragma once

#include <array>
#include <string_view>

namespace hanoi::test {

/// One way to write a list. See `written` for the form.
struct Layout {
    std::string_view form;
    std::string_view pegNames = "A,B,C,D";
    std::string_view before;
    std::string_view after;
};

// clang-format off
inline constexpr std::array layouts = std::to_array<Layout>({
    // Sentences
    {"Move disc {d} from {f} to {t}\n"},
    {"move disk {d} from peg {f} to peg {t}.\r\n", "1,2,3,4"},
    {"MOVE DISK {d0} FROM TOWER {f} TO TOWER {t}\r", "0,1,2,3"},
    {"Take the top ring off {f} and put it on {t}\n"},
    {"Move a disk from {f} to {t}\n", "a,b,c,d"},
    {"Move 1 disk from {f} to {t}\n"},
    {"Move disk {d} to {t} from {f}\n"},
    {"Move disk {d} from source {f} to destination {t}\n"},
    {"Disk {d} moved from rod{f} to rod{t}\n"},
    {"Move disk #{d} from '{f}' to '{t}'!\n"},
    {"I move D{d} from T{f} to T{t}\n", "1,2,3,4"},
    {"Mueve el disco {d} de {f} a {t}\n"},
    {"mueve el disco {d} de la torre {f} a la torre {t}\n", "1,2,3,4"},
    {"mova o disco {d} da torre {f} para a torre {t}\n"},
    {"Move disk {d} from {f} to {t}"},
    {"Peg {t} gets disk {d} from peg {f}\n", "1,2,3,4"},
    {"Move the disk on tower {f} to tower {t}\n", "1,2,3,4"},
    {"[12:00:01] Move disk {d} from {f} to {t}\n", "1,2,3,4"},
    {"{t}へ{f}から円盤{d}を動かす\n"},
    {"Move disk {d} from {f} to {t}   A=[3, 2] B=[] C=[1]\n"},
    {"Move disk {d} from Source({f}) to Destination({t})\n", "1,2,3,4", "", "This moves every disk from 1 to 3."},
    {"Sposta il disco {d} da {f} a {t}\n", "a,b,c,d"},
    {"Déplacer le disque {d} de {f} vers {t}\n"},
    {"Lege Scheibe\u00a0{d} von Stab\u00a0{f} auf Stab\u00a0{t}\n"},
    {"Przenieś krążek {d} z {f} na {t}\n"},
    {"Переложи кольцо {d} со стержня {f} на стержень {t}\n", "1,2,3,4"},
    {"第{n}步：把{d}号盘从{f}柱移到{t}柱。\n"},
    {"{f}の円盤{d}を{t}へ動かす\n", "Ａ,Ｂ,Ｃ,Ｄ"},
    {"{d}번 원반을 {f}에서 {t}로 이동\n"},
    {"انقل القرص {d} من {f} إلى {t}\n"},
    // Pairs and arrows
    {"{f} {t}\n"},
    {"{f} {t}\n", "1,2,3,4", "99\n"},
    {"{f} {t}\n", "0,1,2,3", "", "Total: 1,023\nTime: 0.002 s\n"},
    {"{f}{t}\n"},
    {"{f}{t} ", "a,b,c,d"},
    {"{f}-{t}, ", "1,2,3,4"},
    {"{f} {t}; ", "1,2,3,4"},
    {"{f}->{t} "},
    {"{f} --> {t}\n", "1,2,3,4"},
    {"{n}:{f}→{t} ", "1,2,3,4"},
    {"{d} {f} {t} "},
    {"{f}→{t}, ", "A,B,C,D", "Moves: ", "(as is well known). That makes 2^n - 1."},
    {"[1] {f} {t}\n", "1,2,3,4"},
    {"[{n}/7] {f} -> {t}\n", "1,2,3,4"},
    {"{f} -> {t}  #{n}\n", "1,2,3,4"},
    {"<{f},{t}>\n", "1,2,3,4"},
    {"{t} <- {f}\n"},
    {"{d}: {f} → {t}\n", "1,2,3,4"},
    {"{n}: {f} => {t}\n", "1,2,3,4"},
    {"{n}) {d} {f} {t}\n", "1,2,3,4"},
    {"Step {n}: disk {d}, {f} -> {t}\n"},
    {"Move {n}: {f} to {t}\n\n"},
    {"Move disk: {f} -> {t}\n", "1,2,3,4"},
    {"move({d}, {f}, {t}).\n", "a,b,c,d"},
    // Data
    {"[{d},{f},{t}],", "0,1,2,3", "[", "]"},
    {"({f}, {t}), ", "1,2,3,4", "moves = [", "]\n"},
    {"('{f}', '{t}')\n"},
    {R"(("{f}","{t}"),)", "a,b,c,d", "[", "]"},
    {"  \"{f}->{t}\",\n", "A,B,C,D", "[\n", "]\n"},
    {"  [\n    {d},\n    {f},\n    {t}\n  ],\n", "0,1,2,3", "[\n", "]\n"},
    {R"({"disk": {d}, "from": "{f}", "to": "{t}"}, )", "A,B,C,D", R"({"moves": [)", R"(], "disk count": 3, "to": "C"})"},
    {"  {\n    \"to\": {t},\n    \"from\": {f},\n    \"disk\": {d}\n  },\n", "1,2,3,4", "[\n", "]\n"},
    {"{\"source\": \"{f}\", \"target\": \"{t}\"}\n"},
    {R"("{f} \u2192 {t}", )", "A,B,C,D", "[", "]"},
    {"{d}.0,{f}.0,{t}.0\n", "1,2,3,4", "disc,from,to\n"},
    {"{n},{d},{f},{t}\n", "A,B,C,D", "move,disc,from,to\n"},
    {"{f};{t};{d}\n", "1,2,3,4", "\ufeffFrom;To;Disk\n"},
    {"{d}\t{f}\t{t}\n", "0,1,2,3", "disk_id\tfrom_peg\tto_peg\n"},
    {"{n};{d};{f};{t}\n", "1,2,3,4", "Nummer;Größe;Woher;Wohin\n"},
    // Markup and chatter
    {"| {n} | {d} | {f} | {t} |\n", "A,B,C,D", "| Step | Disk | From | To |\n|---|---|---|---|\n"},
    {"{n}. Move **disk {d}** from `{f}` to `{t}`\n", "A,B,C,D", "# Moving the disks from A to C\n\n", "\nDone.\n"},
    {"| {n} | {d} | {f} | {t} | A:[3,2] B:[] C:[1] |\n", "A,B,C,D", "| Move | Disk | From | To | State |\n"},
    {"| {n} | {f} → {t} | 3,2 | - | 1 |\n", "A,B,C,D", "| Step | Move | A | B | C |\n"},
    {"- {f} $\\rightarrow$ {t}\n"},
    {"<li>Move disk {d} from {f} to {t}</li>", "A,B,C,D", "<ol>", "</ol>"},
    {"Move disk {d} from {f} to {t}\\n", "A,B,C,D", R"({"text": ")", R"("})"},
    {"\x1b[1;32mDisc\x1b[0m {d}: \x1b[31m{f}\x1b[0m -> \x1b[31m{t}\x1b[0m\n"},
    {"Move disk {d} from {f} to {t}\n", "A,B,C,D", "Enter the number of disks: ", "Total moves: 7"},
    {"Then move disk {d} from {f} to {t}. "},
    {"[{d}, {f}, {t}],  # disk {d} goes from {f} to {t}\n", "0,1,2,3", "```python\nmoves = [\n", "]\n```\n"},
    {"Move disk {d} from {f} to {t} (this is move {n})\n  A: [3, 2]\n  B: []\n  C: [1]\n"},
    {"{f} -> {t}   [[3, 2], [], [1]]\n", "1,2,3,4"},
    {"{f} {t}\nA: 3 2\nB:\nC: 1\n\n"},
    {"{f} -> {t}\n   |     |     |\n  =2=    |    =1=\n-----------------\n   A     B     C\n"},
});
// clang-format on

} // namespace hanoi::test
