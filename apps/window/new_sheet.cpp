#include "window/new_sheet.hpp"

#include <map>

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QKeyEvent>

#include "core/text.hpp"
#include "host/host.hpp"
#include "notation/puzzles.hpp"
#include "scene/figures/miniature.hpp"
#include "window/convert.hpp"
#include "window/inputs.hpp"
#include "window/screen_reader.hpp"
#include "window/sheet.hpp"
#include "words/actions.hpp"
#include "words/new_game.hpp"
#include "words/problems.hpp"
#include "words/records.hpp"

namespace hanoi::window {

namespace {

Result<Setup> setupOfCode(const QString& code) {
    return parseCode(text::trim(code.toStdString())).and_then(Setup::freePlay);
}

QString clipboardLine() {
    return QGuiApplication::clipboard()->text().trimmed().left(limits::typedLineBytes);
}

class NewSheet : public Sheet {
public:
    NewSheet(Look& look, QWidget* window, const Setup& current, std::function<void(const Setup&)> start)
        : Sheet(look, window, words::caption::newGame), start_(std::move(start)),
          discs_(new Stepper(look, words::caption::fewerDiscs, words::caption::moreDiscs,
                             [this](const Setup& setup) { choose(setup); })),
          pegs_(new Stepper(look, words::caption::fewerPegs, words::caption::morePegs,
                            [this](const Setup& setup) { choose(setup); })),
          code_(new Field(look, words::caption::puzzleCode)), note_(new Text(look, style::caption)),
          go_(new Button(look, words::caption::start, [this] { begin(); }, Button::Kind::primary)) {
        addKinds(look);
        QBoxLayout* sharing = look.row(nullptr, 8);
        sharing->addWidget(code_, 1);
        sharing->addWidget(new Button(look, words::caption::copy, [this] { copy(); }));
        sharing->addWidget(new Button(look, words::caption::paste, [this] { paste(); }));
        body()->addWidget(note_->wrapped());
        body()->addLayout(sharing);
        connect(code_, &Field::textEdited, this, [this] { readCode(); });

        footer()->insertWidget(0, discs_);
        footer()->insertWidget(1, pegs_);
        footer()->addWidget(new Button(look, words::caption::cancel, [this] { dismiss(); }));
        footer()->addWidget(go_);
        choose(current);
        open(go_);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->matches(QKeySequence::Copy))
            copy();
        else if (event->matches(QKeySequence::Paste))
            paste();
        else if (event->matches(QKeySequence::InsertParagraphSeparator))
            go_->click();
        else
            Sheet::keyPressEvent(event);
    }

private:
    void addKinds(Look& look) {
        auto* grid = new QGridLayout;
        grid->setSpacing(look.px(8));
        Random forPictures(3);
        for (const Kind kind : kinds) {
            const Puzzle sample = setupOf(kind, 4, 5, forPictures).puzzle();
            const auto picture = [&look, sample](scene::Size size) {
                return scene::drawMiniature(sample.rules(), sample.start(), {0, 0, size.width, size.height},
                                            look.theme());
            };
            const scene::Size size = look.narrow() ? scene::Size{130, 56} : scene::Size{160, 76};
            auto* tile =
                new Tile(look, picture, size, words::label(kind), words::purpose(kind), [this, kind] {
                    choose(
                        setupOf(kind, setup_.puzzle().discs(), setup_.puzzle().rules().pegCount(), random_));
                });
            tile->setCheckable(true);
            const int place = static_cast<int>(tiles_.size());
            grid->addWidget(tile, place / 3, place % 3);
            tiles_[kind] = tile;
        }
        body()->addLayout(grid);
    }

    void choose(const Setup& setup) {
        display(setup);
        code_->setText(qt(toCode(setup.puzzle())));
        code_->setCursorPosition(0);
    }

    void display(const Setup& setup) {
        setup_ = setup;
        for (const auto& [kind, tile] : tiles_)
            tile->setChecked(kind == kindOf(setup));
        const Rules& rules = setup.puzzle().rules();
        discs_->display(words::sizeOf(setup), setup.smaller(), setup.larger());
        pegs_->display(words::pegsOf(rules), setup.withPegs(rules.pegCount() - 1),
                       setup.withPegs(rules.pegCount() + 1));
        tell(words::caption::codeAdvice, &scene::Theme::softText);
        go_->setEnabled(true);
    }

    void tell(std::string_view note, Role colour) {
        note_->setTextStyle({style::caption.size, style::caption.weight, colour});
        note_->set(note);
        announce(this, note == words::caption::codeAdvice ? words::describe(setup_.puzzle()) : note);
    }

    void readCode() {
        const auto setup = setupOfCode(code_->text());
        if (setup) {
            display(*setup);
            return;
        }
        tell(words::explain(setup.error()), &scene::Theme::refusal);
        code_->setFocus(Qt::OtherFocusReason);
        go_->setEnabled(false);
    }

    void copy() {
        choose(Setup(setup_));
        copyCode(setup_);
        tell(words::caption::codeCopied, &scene::Theme::accent);
    }

    void paste() {
        code_->setText(clipboardLine());
        readCode();
    }

    void begin() {
        dismiss();
        start_(setup_);
    }

    std::function<void(const Setup&)> start_;
    Setup setup_;
    Random random_{freshSeed()};
    std::map<Kind, Tile*> tiles_;
    Stepper* discs_;
    Stepper* pegs_;
    Field* code_;
    Text* note_;
    Button* go_;
};

} // namespace

void offerNewGame(Look& look, QWidget* window, const Setup& current,
                  std::function<void(const Setup&)> start) {
    new NewSheet(look, window, current, std::move(start));
}

void copyCode(const Setup& setup) {
    QGuiApplication::clipboard()->setText(qt(toCode(setup.puzzle())));
}

} // namespace hanoi::window
