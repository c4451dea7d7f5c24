#include "window/handouts.hpp"

#include "print/handout.hpp"
#include "window/convert.hpp"
#include "window/game_files.hpp"
#include "words/print.hpp"

namespace hanoi::window {

void addHandouts(Menu& menu, std::size_t chapter) {
    std::vector routes{lesson::wholeLesson(), lesson::lecture()};
    for (std::size_t last = chapter; last < lesson::chapters().size(); ++last)
        if (lesson::Route range = lesson::chapterRange(chapter, last); range != lesson::wholeLesson())
            routes.push_back(std::move(range));
    QWidget* window = menu.parentWidget()->window();
    for (const bool key : {true, false}) {
        QMenu* parts = menu.addMenu(qt(key ? words::paper::saveHandout : words::paper::saveWithoutAnswers));
        parts->setFont(menu.font());
        for (const lesson::Route& route : routes)
            parts->addAction(qt(words::paper::routeName(route)), window,
                             [window, route, key] { choosePageToSave(window, paper::handout(route, key)); });
    }
}

} // namespace hanoi::window
