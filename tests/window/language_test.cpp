#include <QLabel>
#include <QTextDocumentFragment>
#include <gmock/gmock.h>

#include "support/pseudo_language.hpp"
#include "window/commands.hpp"
#include "window_fixture.hpp"
#include "words/actions.hpp"
#include "words/lesson.hpp"

namespace hanoi::window {

TEST_F(Window, TakesEveryLabelFromTheCatalogueAsSoonAsTheLanguageChanges) {
    for (const char* name : {"Learn", "Records", "Play"})
        clickButton(name);
    type("ab");
    const test::PseudoLanguage pseudo;
    send(window.get(), app::ChooseLanguage{&words::language()});
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    expectBoard("AAB", 1);
    QStringList shown{window->windowTitle()};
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

TEST_F(Window, HasAGlyphForEveryCharacterOfEveryLanguage) {
    for (const words::Language& language : words::languages().subspan(1)) {
        send(window.get(), app::ChooseLanguage{&language});
        const QFontMetrics font(look.font(15, QFont::Normal));
        const QList<uint> characters = qt(language.table).toUcs4();
        for (const char32_t character : std::set(characters.begin(), characters.end()))
            EXPECT_TRUE(!QChar::isPrint(character) || font.inFontUcs4(character))
                << language.code << ' ' << std::hex << static_cast<uint>(character);
    }
    send(window.get(), app::ChooseLanguage{&words::languages().front()});
}

} // namespace hanoi::window
