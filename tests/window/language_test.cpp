#include <QLabel>
#include <QTextDocumentFragment>
#include <gmock/gmock.h>

#include "support/pseudo_language.hpp"
#include "window_fixture.hpp"
#include "words/actions.hpp"
#include "words/lesson.hpp"

namespace hanoi::window {

TEST_F(Window, TakesEveryLabelFromTheCatalogue) {
    const test::PseudoLanguage pseudo;
    open({});
    QStringList shown;
    for (const words::Phrase name :
         {words::action::hint.label, words::action::watch.label, words::action::records.label,
          words::caption::learn, words::action::help.label}) {
        clickButton(name);
        for (const auto* widget : window->findChildren<QWidget*>())
            shown << widget->accessibleName() << widget->accessibleDescription() << widget->toolTip();
        for (const auto* label : window->findChildren<QLabel*>())
            shown << QTextDocumentFragment::fromHtml(label->text()).toPlainText();
        for (const auto* pressable : window->findChildren<QAbstractButton*>())
            shown << pressable->text();
    }
    EXPECT_THAT(test::untranslated(shown.join(' ').toStdString()), testing::IsEmpty());
}

} // namespace hanoi::window
