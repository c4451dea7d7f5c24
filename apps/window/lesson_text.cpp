#include "window/lesson_text.hpp"

#include "window/convert.hpp"
#include "window/focus.hpp"
#include "window/screen_reader.hpp"
#include "words/narrator.hpp"

namespace hanoi::window {

ProseLabel::ProseLabel(Look& look, TextStyle style, lesson::Prose text)
    : look_(look), style_(style), text_(std::move(text)) {
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setMinimumWidth(1);
    if (std::ranges::any_of(text_, [](const lesson::Span& span) { return !span.link.empty(); })) {
        setOpenExternalLinks(true);
        setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    }
    look.watch(this, [this] { restyle(); });
}

bool ProseLabel::set(lesson::Prose text) {
    setVisible(!text.empty());
    if (toHtml(text) == toHtml(text_))
        return false;
    text_ = std::move(text);
    restyle();
    return true;
}

void ProseLabel::paintEvent(QPaintEvent* event) {
    QLabel::paintEvent(event);
    paintFocusRing(*this, look_, 2);
}

void ProseLabel::restyle() {
    QFont face = look_.font(style_.size, style_.weight);
    face.setPixelSize(qRound(face.pixelSize() * look_.textZoom()));
    setFont(face);
    setAccessibleName(qt(words::spoken::say(text_)));
    setText(QStringLiteral("<style>a { color: %1; }</style><div style='color: %2; line-height: %3%'>%4</div>")
                .arg(look_.colour(&scene::Theme::accent).name(), look_.colour(style_.colour).name(),
                     QString::number(look_.narrow() || style_.size > style::body.size ? 100 : 115),
                     qt(toHtml(text_))));
}

QBoxLayout* markedRow(Look& look, QWidget* parent, QWidget* text,
                      std::function<scene::Scene(const scene::Rect&)> draw) {
    auto* mark = new Canvas(
        look, [draw = std::move(draw)](scene::Size size) { return draw({0, 0, size.width, size.height}); });
    look.watch(mark, [&look, mark] { mark->setFixedSize(QSize(24, 24) * look.scale() * look.textZoom()); });
    QBoxLayout* row = look.row(parent, 12);
    row->addWidget(mark, 0, Qt::AlignTop);
    row->addWidget(text, 1);
    return row;
}

StepText::StepText(Look& look, const lesson::Chapter& chapter, const lesson::Step& step) : look_(look) {
    // With the focus, the arrows scroll it, and a screen reader says it again.
    expose(this, QAccessible::Section, [&step] { return words::spoken::say(step); });
    setFocusPolicy(Qt::TabFocus);
    QBoxLayout* heading = look.column(nullptr, 4, {8, 0, 0, 0});
    heading->addWidget(new ProseLabel(look, style::heading, {{qt(chapter.title).toUpper().toStdString()}}));
    heading->addWidget(new ProseLabel(look, style::title, {{step.title}}));
    QBoxLayout* whole = look.column(this, 0);
    whole->addLayout(heading);
    bool afterItem = false;
    for (const lesson::Paragraph& one : step.body) {
        const bool item = one.kind == lesson::Paragraph::Kind::numbered;
        QBoxLayout* spaced = look.row(nullptr, 0, {0, item && afterItem ? 2 : 11, 0, 0});
        spaced->addWidget(paragraph(one));
        whole->addLayout(spaced);
        afterItem = item;
    }
    whole->addStretch();
}

void StepText::paintEvent(QPaintEvent* /*event*/) {
    paintFocusRing(*this, look_, 6);
}

void StepText::light(std::size_t number) {
    if (std::exchange(lit_, number) != number)
        update();
}

QWidget* StepText::paragraph(const lesson::Paragraph& paragraph) {
    using Kind = lesson::Paragraph::Kind;
    if (paragraph.kind == Kind::formula) {
        auto* card = new Card(look_, 12);
        auto* formula = new ProseLabel(look_, {21, QFont::Medium, &scene::Theme::text}, paragraph.text);
        formula->setAlignment(Qt::AlignCenter);
        look_.row(card, 0, {8, 6, 8, 6})->addWidget(formula);
        return card;
    }
    const std::size_t number = paragraph.number;
    auto* text = new ProseLabel(look_, style::body, paragraph.text);
    auto* surface = new Canvas(look_, [this, number](scene::Size size) {
        if (number == 0 || number != lit_)
            return scene::Scene{};
        return scene::Scene{
            scene::Box{{0, 0, size.width, size.height}, 10 * look_.scale(), {{look_.theme().accentTint}}}};
    });
    QBoxLayout* row = look_.row(surface, 0, {8, 0, 0, 0});
    if (number > 0)
        look_.watch(row, [this, row] {
            const int padding = look_.narrow() || look_.textZoom() > 1 ? 3 : 8;
            row->setContentsMargins(QMargins(12, padding, 8, padding) * look_.scale());
        });
    if (paragraph.kind == Kind::prose)
        row->addWidget(text);
    else
        row->addLayout(markedRow(look_, nullptr, text, [this, number](const scene::Rect& circle) {
            return itemMark(circle, number);
        }));
    return surface;
}

scene::Scene StepText::itemMark(const scene::Rect& circle, std::size_t number) const {
    const scene::Theme& theme = look_.theme();
    if (number == 0)
        return {scene::Box{circle.grown(-circle.width * 3 / 8), circle.width / 8, {{theme.accent}}}};
    const bool lit = number == lit_;
    return {scene::Box{circle, circle.width / 2, {{lit ? theme.accent : theme.line}}},
            scene::Label{std::to_string(number), circle.centre(), circle.width * 0.6,
                         lit ? theme.onAccent : theme.text}};
}

} // namespace hanoi::window
