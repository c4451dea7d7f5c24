#include "bridge/captions.hpp"

#include "words/actions.hpp"
#include "words/board.hpp"
#include "words/check.hpp"
#include "words/controls.hpp"
#include "words/course.hpp"
#include "words/journey.hpp"
#include "words/lesson.hpp"
#include "words/new_game.hpp"
#include "words/player.hpp"
#include "words/records.hpp"
#include "words/review.hpp"
#include "words/settings.hpp"
#include "words/sharing.hpp"
#include "words/study.hpp"
#include "words/verdict_table.hpp"
#include "words/watch.hpp"

namespace hanoi::web {

Json captions() {
    namespace caption = words::caption;
    constexpr auto named = std::to_array<std::pair<const char*, const words::Phrase*>>({
        {"checkTitle", &caption::checkTitle},
        {"aboutChecking", &caption::aboutChecking},
        {"dropWork", &caption::dropWork},
        {"chooseFiles", &caption::chooseFiles},
        {"chooseFolder", &caption::chooseFolder},
        {"pasteMoves", &caption::pasteMoves},
        {"pastedText", &caption::pastedText},
        {"classTask", &caption::classTask},
        {"classPegs", &caption::classPegs},
        {"commonestTask", &caption::commonestTask},
        {"readingList", &words::readingList},
        {"studyTitle", &words::study::title},
        {"aboutStudy", &words::study::about},
        {"planStep", &words::study::planStep},
        {"aboutPlan", &words::study::aboutPlan},
        {"choosePlan", &words::study::choosePlan},
        {"stopAfter", &words::study::stopAfter},
        {"shuffle", &words::study::shuffle},
        {"downloadPage", &words::study::downloadPage},
        {"earlierTrials", &words::study::earlierTrials},
        {"laterTrials", &words::study::laterTrials},
        {"resultsStep", &words::study::resultsStep},
        {"aboutResults", &words::study::aboutResults},
        {"downloadTrials", &words::study::downloadTrials},
        {"downloadMoves", &words::study::downloadMoves},
        {"examplePlan", &words::study::examplePlan},
        {"product", &caption::product},
        {"language", &caption::language},
        {"menu", &caption::menu},
        {"close", &caption::close},
        {"copy", &caption::copy},
        {"cancel", &caption::cancel},
        {"kindOfGame", &caption::kindOfGame},
        {"howToPlay", &caption::howToPlay},
        {"controls", &caption::controls},
        {"fullScreen", &caption::fullScreen},
        {"scrubber", &caption::scrubber},
        {"goToMove", &caption::goToMove},
        {"wastedMoves", &caption::wastedMoves},
        {"newGame", &caption::newGame},
        {"puzzleCode", &caption::puzzleCode},
        {"yourName", &caption::yourName},
        {"nameAdvice", &caption::nameAdvice},
        {"yourAnswer", &caption::yourAnswer},
        {"checkAnswer", &caption::checkAnswer},
        {"rightAnswer", &caption::rightAnswer},
        {"wrongAnswer", &caption::wrongAnswer},
        {"classicTowers", &caption::classicTowers},
        {"variants", &caption::variants},
        {"aboutCalendar", &caption::aboutCalendar},
        {"shareResult", &caption::shareResult},
        {"bestGames", &caption::bestGames},
        {"noRecordsYet", &caption::noRecordsYet},
        {"howToEarnStars", &caption::howToEarnStars},
        {"share", &caption::share},
        {"shareLink", &caption::shareLink},
        {"shareCode", &caption::shareCode},
        {"copied", &caption::copied},
        {"print", &caption::print},
        {"paper", &caption::paper},
        {"printLesson", &caption::printLesson},
        {"printWithoutAnswers", &caption::printWithoutAnswers},
        {"whatToPrint", &caption::whatToPrint},
        {"upToChapter", &caption::upToChapter},
        {"wholeLesson", &caption::wholeLesson},
        {"lecture", &caption::lecture},
        {"copies", &caption::copies},
        {"printWorksheet", &caption::printWorksheet},
        {"printAnswers", &caption::printAnswers},
        {"sheetNumber", &caption::sheetNumber},
        {"aboutWorksheets", &caption::aboutWorksheets},
        {"yourData", &caption::yourData},
        {"yourDataTitle", &caption::yourDataTitle},
        {"aboutYourData", &caption::aboutYourData},
        {"exportData", &caption::exportData},
        {"importData", &caption::importData},
        {"clearData", &caption::clearData},
        {"aboutClearing", &caption::aboutClearing},
        {"confirmClearing", &caption::confirmClearing},
        {"dataImported", &caption::dataImported},
        {"dataCleared", &caption::dataCleared},
        {"startedAgain", &caption::startedAgain},
    });
    Json all;
    for (const auto& [name, phrase] : named)
        all[name] = std::string_view(*phrase);
    return all;
}

} // namespace hanoi::web
