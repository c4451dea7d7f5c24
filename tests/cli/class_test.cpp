#include <gmock/gmock.h>

#include "support/process.hpp"

namespace hanoi {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class Marking : public testing::Test, public test::Shell {
protected:
    /// Runs Python, in which pack({name: content}) gives the bytes of a zip and word(body) those of a .docx.
    void python(const std::string& script) const {
        write("make.py", R"(
import io, zipfile
RIGHT = 'A B\nA C\nB C\n'
def pack(members, method=zipfile.ZIP_DEFLATED):
    made = io.BytesIO()
    with zipfile.ZipFile(made, 'w', method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return made.getvalue()
def word(body):
    return pack({'word/document.xml': f'<document xmlns="urn:w"><body>{body}</body></document>'})
def save(name, content):
    with open(name, 'wb') as file:
        file.write(content)
)" + script);
        EXPECT_EQ(output("python3 make.py"), "");
    }

    /// These columns of the CSV, without the header.
    [[nodiscard]] test::Finished marks(const std::string& call, const std::string& columns) const {
        return run("hanoi check --csv " + call + R"( | python3 -c '
import csv, sys
for row in csv.DictReader(sys.stdin):
    print(*(row[column] for column in sys.argv[1:]))' )" +
                   columns);
    }
};

TEST_F(Marking, AZipGivesOneRowAStudentWhateverElseTheyHandIn) {
    python(R"(save('class.zip', pack({
        'zoë/out.txt': RIGHT.encode('utf-16'), 'zoë/hanoi.py': 'print(1)', 'zoë/shot.png': b'\x89PNG\r\n',
        'bo/work.zip': pack({'run/1.txt': 'A C\nA B\nC B\n'}), 'cy/': '', 'di\\out.txt': RIGHT,
        'ed.png': b'\x89PNG\r\n', '__MACOSX/zoë/x': RIGHT, '.DS_Store': RIGHT})))");
    const auto [status, out, err] = marks("class.zip --per-folder", "student files verdict file diagnosis");
    EXPECT_EQ(out, "bo 1 unfinished class.zip/bo/work.zip/run/1.txt wrong-peg\n"
                   "cy 0 unreadable class.zip/cy \n"
                   "di 1 optimal class.zip/di/out.txt \n"
                   "ed.png 1 unreadable class.zip/ed.png \n"
                   "zoë 3 optimal class.zip/zoë/out.txt \n");
    EXPECT_THAT(err, HasSubstr("most of them solve: 2 discs, classic/3/AA/CC"));
    EXPECT_EQ(status, 1);
}

TEST_F(Marking, AFolderAroundTheWholeClassIsPointedOut) {
    python("save('class.zip', pack({'week3/ann/out': RIGHT, 'week3/bo/out': 'A B'}))");
    EXPECT_THAT(marks("class.zip --per-folder", "student").err, HasSubstr("one student, 'week3'"));
}

TEST_F(Marking, AProgramThatQuotesTheRightOutputIsNoList) {
    python("save('class.zip', pack({'ann/Hanoi.java': f'/*\\n{RIGHT}*/'}))");
    EXPECT_EQ(marks("class.zip", "verdict").out, "unreadable\n");
    EXPECT_EQ(marks("class.zip --per-folder", "verdict").out, "unreadable\n");
}

TEST_F(Marking, ALinkOutOfAFolderIsNotTheirWork) {
    ASSERT_EQ(
        output("mkdir -p class/{ann,anna,bo}; hanoi solve 2 > class/anna/out; hanoi solve 2 > class/bo/.out;"
               "ln -s ../anna/out class/ann/out; ln -s ../anna class/ann/all; ln -s .out class/bo/out"),
        "");
    EXPECT_EQ(marks("class --per-folder --discs 2", "student verdict").out,
              "ann unreadable\nanna optimal\nbo optimal\n");
}

TEST_F(Marking, ADamagedMemberCostsOnlyItsOwnRow) {
    python(R"(save('class.zip', pack({'ann/a': 'A C\n' + RIGHT, 'bo/b': RIGHT}, zipfile.ZIP_STORED)
                   .replace(b'A C\nA B', b'A B\nA B')))");
    const auto [status, out, err] = marks("class.zip --per-folder --discs 2", "student verdict");
    EXPECT_EQ(out, "ann unreadable\nbo optimal\n");
    EXPECT_EQ(err, "hanoi: class.zip/ann/a: It is damaged inside its archive.\n");
    EXPECT_EQ(status, 2);
    const auto byFile = marks("class.zip", "file verdict");
    EXPECT_EQ(byFile.out, "class.zip/ann/a unreadable\nclass.zip/bo/b optimal\n");
    EXPECT_EQ(byFile.err, err);
    EXPECT_EQ(byFile.status, 2);
}

TEST_F(Marking, BigPhotosDoNotHideAList) {
    python(R"(
photo = b'\xff\xd8\xff' + bytes(70 << 20)
report = pack({'word/document.xml': '<d><p><t>A B, A C, B C</t></p></d>', 'word/media/1.jpg': photo},
              zipfile.ZIP_STORED)
save('report.docx', report)
work = pack({**{f'{n}.txt': 'A B' for n in range(99, 9, -1)}, 'z.docx': report, 'a.txt': RIGHT}, zipfile.ZIP_STORED)
save('class.zip', pack({'ann.zip': work})))");
    EXPECT_EQ(marks("report.docx - < report.docx", "verdict").out, "optimal\noptimal\n");
    const auto [status, out, err] = marks("class.zip --discs 2", "file verdict");
    EXPECT_THAT(out, AllOf(StartsWith("class.zip/ann.zip/99.txt unfinished\n"),
                           testing::EndsWith("/z.docx optimal\nclass.zip/ann.zip/a.txt optimal\n")));
    EXPECT_EQ(err, "");
    EXPECT_THAT(run("cat report.docx | hanoi check").err, HasSubstr("limit"));
}

TEST_F(Marking, AnArchivePastALimitIsRefused) {
    python(R"(
save('many.zip', pack({str(n): '' for n in range(100_001)}, zipfile.ZIP_STORED))
save('deep.zip', pack({'b.zip': pack({'c.zip': pack({'out': RIGHT})})}))
large = bytearray(pack({'out': RIGHT}))
size = large.index(b'PK\1\2') + 24
large[size:size + 4] = (2**30 + 1).to_bytes(4, 'little')
save('large.zip', large)
save('cut.zip', large[:40]))");
    for (const auto& [file, cause] : {std::pair{"many.zip", "100000 members"},
                                      {"deep.zip", "limit of 2"},
                                      {"large.zip", "1 GiB"},
                                      {"cut.zip", "cut off"}}) {
        const auto [status, out, err] = run(std::string("hanoi check ") + file);
        EXPECT_EQ(status, 2) << file;
        EXPECT_THAT(err, HasSubstr(cause));
    }
}

TEST_F(Marking, AWordDocumentIsReadByParagraphsAndRows) {
    python(R"(
arrow = '<sym font="Wingdings" char="F0E0"/>'
save('text.docx', word(f'<p><t>A</t>{arrow}<t>B</t><br/><t>A -&gt;</t><t> C</t></p>'
                       f'<p><del><delText>C A</delText></del><t>B</t>{arrow}<t>C</t></p>'))
rows = ''.join('<tr>' + ''.join(f'<tc><p><t>{cell}</t></p></tc>' for cell in row.split()) + '</tr>'
               for row in ('To From', 'B A', 'C A', 'C B'))
save('table.docx', word(f'<tbl>{rows}</tbl>'))
save('sheet.xlsx', pack({'xl/workbook.xml': ''})))");
    EXPECT_EQ(marks("text.docx - --discs 2 --to C < table.docx", "verdict last_line").out,
              "optimal 3\noptimal 4\n");
    EXPECT_THAT(run("hanoi check sheet.xlsx").out, HasSubstr("spreadsheet"));
}

TEST_F(Marking, TheFileForExcelIsNeverJudgedAndReplacesNoList) {
    EXPECT_THAT(output("mkdir class; hanoi solve 2 > class/zoë; "
                       "for run in 1 2; do hanoi check class --out class/marks.csv; done"),
                StartsWith("File"));
    EXPECT_THAT(read("class/marks.csv"),
                testing::MatchesRegex("\ufefffile,[^\n]*\r\nclass/zoë,optimal[^\n]*\r\n"));
    EXPECT_EQ(run("hanoi check class/zoë --out class/zoë").status, 2);
    EXPECT_THAT(read("class/zoë"), StartsWith("Move"));
}

TEST_F(Marking, ABatchGivesCsvOrASummaryForEachSize) {
    write("replies", R"({"id":"a,b","puzzle":2,"answer":"A B\nA C\nB C"}
{"id":2,"puzzle":2,"answer":"A B\nA C"}
{"id":3,"puzzle":2,"answer":"I give up."}
{"id":4,"puzzle":10,"answer":"No."}
{"id":5,"puzzle":2}
)");
    EXPECT_EQ(
        marks("--batch replies", "id input_line verdict error").out,
        "a,b 1 optimal \n2 2 unfinished \n3 3 unreadable \n4 4 unreadable \n5 5  It has no 'answer'.\n");
    EXPECT_EQ(run("hanoi check --batch replies --summary --csv").out,
              "rules,pegs,discs,lists,optimal,solved,unfinished,illegal,unreadable,median_legal_moves\n"
              "classic,3,2,3,1,0,1,0,1,2.5\nclassic,3,10,1,0,0,0,0,1,\n");
    EXPECT_THAT(run("hanoi check --batch replies --summary --json").out,
                AllOf(StartsWith(R"({"rules":"classic","pegs":3,"discs":2,"lists":3,)"),
                      HasSubstr(R"("unreadable":1,"median_legal_moves":2.5})")));
}

TEST_F(Marking, AGamePlayedWithoutHelpIsHandedInUnderItsName) {
    EXPECT_THAT(output("hanoi play 2 --no-help --name Zoë --ui lines", "ab\nhint\nac\nsave game\n"),
                testing::AllOf(HasSubstr("Type help or quit"), HasSubstr("switched off")));
    EXPECT_THAT(output("hanoi play --ui lines", "watch\n"), HasSubstr("switched off"));
    EXPECT_EQ(marks("game", "verdict moves name assisted").out, "unfinished 2 Zoë false\n");
}

} // namespace
} // namespace hanoi
