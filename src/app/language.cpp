#include "app/app.hpp"
#include "words/settings.hpp"

namespace hanoi::app {

void App::obey(ChooseLanguage choice) {
    words::useLanguage(*choice.language);
    settings_.language = choice.language->code;
    autosave_.remember(Settings::languageKey, settings_.language);
    if (learning_)
        learning_->followLanguage();
    if (reviewing_)
        reviewing_->followLanguage();
    reply_.speak(words::languageChosen());
}

} // namespace hanoi::app
