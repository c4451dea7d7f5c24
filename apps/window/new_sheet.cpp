#include "window/new_sheet.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

#include "window/commands.hpp"
#include "window/convert.hpp"
#include "window/inputs.hpp"
#include "words/actions.hpp"
#include "words/new_game.hpp"

namespace hanoi::window {

namespace {

class NewGameSheet : public Sheet {
public:
    NewGameSheet(Look& look, QWidget* window, const app::NewGameView& view)
        : Sheet(look, window, words::caption::newGame), discs_(new Stepper(look)), pegs_(new Stepper(look)),
          code_(new Field(look, words::caption::puzzleCode)), note_(new Text(look, style::caption)),
          start_(new Button(look)) {
        for (const app::KindTile& kind : view.kinds) {
            const QSize size = look.narrow() ? QSize(130, 56) : QSize(160, 76);
            tiles_.push_back(new Tile(look, miniatureOf(look, kind.sample), size, kind.choose));
            tiles_.back()->setCheckable(true);
        }
        QBoxLayout* sharing = look.row(nullptr, 8);
        sharing->addWidget(code_, 1);
        sharing->addWidget(new Button(look, {Action::code, words::caption::copy}));
        auto* paste = new Button(look);
        paste->setLabel(words::caption::paste);
        sharing->addWidget(paste->onClick([this] { pasteCode(); }));
        connect(code_, &Field::textEdited, this,
                [this](const QString& code) { send(this, app::Propose{code.toStdString()}); });
        body()->addLayout(tileGrid(look, tiles_, [&look] { return look.upright() ? 2 : 3; }));
        body()->addWidget(note_->wrapped());
        body()->addLayout(sharing);

        QBoxLayout* sizes = look.row(nullptr, 8);
        sizes->addWidget(discs_);
        sizes->addWidget(pegs_);
        footer()->insertLayout(0, sizes);
        buttons()->addWidget(new Button(look, view.cancel));
        buttons()->addWidget(start_);
        displayProposal(view);
        open(start_);
    }

    void display(const app::View& view) override { displayProposal(std::get<app::NewGameView>(view.sheet)); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->matches(QKeySequence::Copy))
            send(this, Action::code);
        else if (event->matches(QKeySequence::Paste))
            pasteCode();
        else if (event->matches(QKeySequence::InsertParagraphSeparator))
            start_->click();
        else
            Sheet::keyPressEvent(event);
    }

private:
    void displayProposal(const app::NewGameView& view) {
        for (std::size_t index = 0; index < tiles_.size(); ++index)
            tiles_[index]->display(view.kinds.at(index).choose);
        discs_->display(view.discs);
        pegs_->display(view.pegs);
        if (code_->text() != qt(view.code)) {
            code_->setText(qt(view.code));
            code_->setCursorPosition(0);
        }
        note_->setTextStyle(style::caption.toned(view.note.tone));
        note_->set(view.note.headline);
        if (start_->isEnabled() && !view.start.enabled)
            code_->setFocus(Qt::OtherFocusReason);
        start_->display(view.start);
    }

    void pasteCode() {
        const QString line = QGuiApplication::clipboard()->text().trimmed().left(limits::typedLineBytes);
        send(this, app::Propose{line.toStdString()});
    }

    std::vector<Tile*> tiles_;
    Stepper* discs_;
    Stepper* pegs_;
    Field* code_;
    Text* note_;
    Button* start_;
};

} // namespace

Sheet* openNewGameSheet(Look& look, QWidget* window, const app::NewGameView& view) {
    return new NewGameSheet(look, window, view);
}

} // namespace hanoi::window
