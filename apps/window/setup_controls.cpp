#include "window/setup_controls.hpp"

#include <QMenu>

#include "host/host.hpp"
#include "window/convert.hpp"
#include "words/actions.hpp"
#include "words/new_game.hpp"

namespace hanoi::window {

SetupControls::SetupControls(Look& look, std::function<void(const Setup&)> start,
                             std::function<void()> offerNew)
    : look_(look), start_(std::move(start)), kind_(new Button(look, {}, [this] { offerKinds(); })),
      size_(new Stepper(look, words::caption::fewerDiscs, words::caption::moreDiscs, start_)) {
    kind_->setGlyph(Glyph::chevron);
    kind_->setAccessibleDescription(qt(words::caption::kindOfGame));
    QBoxLayout* row = look.row(this, 8);
    row->addWidget(kind_);
    row->addWidget(size_);
    row->addWidget(new Button(look, words::action::newGame.label, std::move(offerNew)));
    look.watch(this, [this] { kind_->setVisible(!look_.narrow()); });
}

void SetupControls::display(const Setup& setup) {
    setup_ = setup;
    kind_->setLabel(words::label(kindOf(setup)));
    size_->display(words::sizeOf(setup), setup.smaller(), setup.larger());
}

void SetupControls::offerKinds() {
    popUp(look_, kind_, [this](QMenu& menu) {
        for (const Kind kind : kinds) {
            QAction* item = menu.addAction(qt(words::label(kind)), this, [this, kind] {
                Random random(freshSeed());
                start_(setupOf(kind, setup_.puzzle().discs(), setup_.puzzle().rules().pegCount(), random));
            });
            item->setCheckable(true);
            item->setChecked(kind == kindOf(setup_));
        }
    });
}

} // namespace hanoi::window
