#include "scene/board/controller.hpp"

#include "scene/board/confetti.hpp"

namespace hanoi::scene {

void BoardController::show(Board board, bool playable, const Events& events) {
    if (board.cue != board_.cue)
        cueAge_ = {};
    board_ = std::move(board);
    playable_ = playable;
    gestures_.follow(board_.position, board_.held, board_.rules.pegCount());
    follow(events);
}

void BoardController::resize(Size size) {
    size_ = size;
    follow();
}

void BoardController::setReducedMotion(bool reduced) {
    reducedMotion_ = reduced;
    follow();
}

std::optional<DiscIntent> BoardController::press(Point point, Pointer pointer) {
    return asked(gestures_.press(point, layout(), pointer));
}

void BoardController::move(Point point) {
    gestures_.move(point, layout());
    follow();
}

std::optional<DiscIntent> BoardController::release(Point point, Pointer pointer) {
    const auto intent = gestures_.release(point, layout());
    if (pointer == Pointer::finger)
        gestures_.leave();
    return asked(intent);
}

void BoardController::leave() {
    gestures_.leave();
    follow();
}

void BoardController::aimBy(int pegsToTheRight) {
    gestures_.step(pegsToTheRight);
    follow();
}

std::optional<DiscIntent> BoardController::pick(std::optional<Peg> peg) {
    if (!playable_)
        return std::nullopt;
    if (peg && !board_.rules.has(*peg))
        return intent::Pick{*peg}; // for the game to refuse
    return peg ? gestures_.pick(*peg) : gestures_.pickAimed();
}

std::optional<DiscIntent> BoardController::letGo() const {
    return playable_ && board_.held ? std::optional<DiscIntent>(intent::Cancel{}) : std::nullopt;
}

Scene BoardController::draw(const Theme& theme, bool focused) const {
    const Layout where = layout();
    const bool ring = gestures_.byKeyboard() && focused;
    const Pose pose{animation_.motion().spots(), ring || !gestures_.byKeyboard() ? aim() : std::nullopt,
                    ring};
    Scene shapes = drawBoard(board_, pose, where, theme);
    if (board_.cue && !board_.held)
        drawCue(shapes, *board_.cue, cueAge_, board_.position, where);
    if (const auto age = animation_.confetti())
        drawConfetti(shapes, where, board_.position.pegOf(Disc::smallest), *age);
    return shapes;
}

std::vector<sound::Sound> BoardController::takeSounds(Seconds now) {
    return tune_.follow(animation_.takeHappenings(), board_.position.discs(), now);
}

Cursor BoardController::cursor() const {
    const auto peg = aim();
    if (peg && board_.held)
        return Cursor::grabbing;
    return peg && board_.position.top(*peg) ? Cursor::grab : Cursor::arrow;
}

std::optional<DiscIntent> BoardController::asked(std::optional<DiscIntent> intent) {
    if (intent && playable_)
        return intent;
    follow();
    return std::nullopt;
}

void BoardController::follow(const Events& events) {
    animation_.follow(board_.position, gestures_.hand(layout()), events);
    if (reducedMotion_ || board_.held)
        cueAge_ = cueTime;
    if (reducedMotion_)
        animation_.finish();
}

} // namespace hanoi::scene
