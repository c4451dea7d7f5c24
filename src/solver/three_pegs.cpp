#include "solver/three_pegs.hpp"

namespace hanoi {

namespace {

void addTower(std::size_t height, Move move, std::vector<Transfer>& parts) {
    if (height > 0)
        parts.push_back(
            {Disc::smallest, discNumbered(height), move, PegSet().with(thirdPeg(move.from, move.to))});
}

} // namespace

ThreePegs::ThreePegs(const Rules& rules, std::size_t discs) : rules_(rules) {
    auto& [straight, byThirdPeg] = lengths_;
    straight.reserve(discs + 1);
    straight.emplace_back();
    byThirdPeg.emplace_back();
    const Count one = 1;
    const Count two = 2;
    // Every rule set allows A to B, and only the classic one allows A to C.
    const Move across{Peg::a, Peg::c};
    for (std::size_t above = 0; above < discs; ++above) {
        straight.push_back(towerLength(above, across) + one + towerLength(above, {Peg::c, Peg::b}));
        if (!rules.allows(across))
            byThirdPeg.push_back(towerLength(above, across) * two + towerLength(above, across.reversed()) +
                                 two);
    }
}

const Count& ThreePegs::towerLength(std::size_t height, Move move) const {
    return lengths_[static_cast<std::size_t>(routeOf(move))][height];
}

const Count& ThreePegs::length(const Transfer& tower) const {
    return towerLength(tower.height(), tower.move);
}

void ThreePegs::split(const Transfer& tower, std::vector<Transfer>& parts) const {
    const Route route = routeOf(tower.move);
    const auto [before, after] = waiting(tower.move, route);
    addTower(tower.height() - 1, {tower.move.from, before}, parts);
    carry(tower.largest, tower.move, route, parts);
    addTower(tower.height() - 1, {after, tower.move.to}, parts);
}

std::vector<std::vector<Transfer>> ThreePegs::candidates(const Position& from, const Position& to) const {
    const auto largest = from.largestDifference(to);
    if (!largest)
        return {{}};
    const Move move{from.pegOf(*largest), to.pegOf(*largest)};

    std::vector<std::vector<Transfer>> solutions;
    for (const Route route : routesOf(move)) {
        const auto [before, after] = waiting(move, route);
        auto& parts = solutions.emplace_back();
        gather(from, numberOf(*largest) - 1, before, parts);
        carry(*largest, move, route, parts);
        scatter(after, numberOf(*largest) - 1, to, parts);
    }
    return solutions;
}

std::vector<ThreePegs::Crossing> ThreePegs::crossings(Disc disc, Move move) const {
    std::vector<Crossing> all;
    for (const Route route : routesOf(move))
        all.push_back(crossing(disc, move, route));
    return all;
}

ThreePegs::Crossing ThreePegs::crossing(Disc disc, Move move, Route route) const {
    const auto [before, after] = waiting(move, route);
    return {route == Route::straight ? 1 : towerLength(numberOf(disc) - 1, move.reversed()) + 2, before,
            after};
}

std::vector<ThreePegs::Route> ThreePegs::routesOf(Move move) const {
    const Peg third = thirdPeg(move.from, move.to);
    std::vector<Route> routes;
    if (rules_.allows(move))
        routes.push_back(Route::straight);
    if (rules_.allows({move.from, third}) && rules_.allows({third, move.to}))
        routes.push_back(Route::byThirdPeg);
    return routes;
}

ThreePegs::Route ThreePegs::routeOf(Move move) const {
    return rules_.allows(move) ? Route::straight : Route::byThirdPeg;
}

ThreePegs::Waiting ThreePegs::waiting(Move move, Route route) {
    const Peg third = thirdPeg(move.from, move.to);
    return route == Route::straight ? Waiting{third, third} : Waiting{move.to, move.from};
}

void ThreePegs::carry(Disc disc, Move move, Route route, std::vector<Transfer>& parts) {
    if (route == Route::straight) {
        parts.push_back(Transfer::single(disc, move));
        return;
    }
    const Peg third = thirdPeg(move.from, move.to);
    parts.push_back(Transfer::single(disc, {move.from, third}));
    addTower(numberOf(disc) - 1, move.reversed(), parts);
    parts.push_back(Transfer::single(disc, {third, move.to}));
}

void ThreePegs::gather(const Position& from, std::size_t height, Peg peg,
                       std::vector<Transfer>& parts) const {
    // Each disc's aim follows from the larger ones', but the smallest acts first.
    std::vector<DiscMove> aims;
    for (std::size_t number = height; number > 0; --number) {
        const Disc disc = discNumbered(number);
        if (const Move move{from.pegOf(disc), peg}; move.from != move.to) {
            aims.push_back({disc, move});
            peg = waiting(move, routeOf(move)).before;
        }
    }
    for (; !aims.empty(); aims.pop_back()) {
        const auto [disc, move] = aims.back();
        carry(disc, move, routeOf(move), parts);
        addTower(numberOf(disc) - 1, {waiting(move, routeOf(move)).after, move.to}, parts);
    }
}

void ThreePegs::scatter(Peg peg, std::size_t height, const Position& to, std::vector<Transfer>& parts) const {
    for (std::size_t number = height; number > 0; --number) {
        const Disc disc = discNumbered(number);
        if (const Move move{peg, to.pegOf(disc)}; move.from != move.to) {
            const auto [before, after] = waiting(move, routeOf(move));
            addTower(number - 1, {peg, before}, parts);
            carry(disc, move, routeOf(move), parts);
            peg = after;
        }
    }
}

} // namespace hanoi
