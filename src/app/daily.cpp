#include "app/daily.hpp"

#include "words/journey.hpp"

namespace hanoi::app {

namespace {

constexpr std::chrono::days oneDay{1};

std::chrono::year_month monthOf(std::chrono::year_month_day day) {
    return day.year() / day.month();
}

} // namespace

Day today(const Clock& clock) {
    return clock.localDay(std::chrono::floor<std::chrono::seconds>(clock.calendar()));
}

Daily::Daily(Autosave& autosave, const Clock& clock)
    : autosave_(autosave), clock_(clock), today_(today(clock)), month_(monthOf(today_)) {
    for (Day day = standingOf(today_).onTheDay ? today_ : today_ - oneDay; standingOf(day).onTheDay;
         day -= oneDay)
        ++streak_;
}

const Daily::Standing& Daily::standingOf(Day day) {
    if (days_.contains(day))
        return days_.at(day);
    const Day first = monthOf(day) / 1;
    std::vector<Puzzle> puzzles;
    std::vector<std::size_t> minima;
    for (Day each = first; monthOf(each) == monthOf(day); each += oneDay) {
        auto [puzzle, minimum] = dailyPuzzle(each);
        puzzles.push_back(std::move(puzzle));
        minima.push_back(minimum);
        days_.try_emplace(each);
    }
    autosave_.eachRecordAmong(puzzles, std::nullopt, [&](std::size_t index, const Record& record) {
        const Day set = first + std::chrono::days(index);
        const Day played = clock_.localDay(record.date);
        // An old win belongs to the last time that the puzzle came round.
        if (played < std::min(set, today_) - std::chrono::days(366))
            return;
        Standing& standing = days_.at(set);
        if (!standing.best)
            standing = {record, starsFor(record.moves, minima[index], record.assisted)};
        standing.onTheDay = standing.onTheDay || played == set;
    });
    return days_.at(day);
}

void Daily::show(std::chrono::year_month month) {
    month_ = std::clamp(month, monthOf(firstDay), monthOf(today_));
    standingOf(month_ / 1);
}

std::string Daily::resultToShare(Day day) {
    const auto& [best, stars, onTheDay] = standingOf(day);
    return best ? words::resultToShare(day, stars, best->moves, best->time, day == today_ ? streak_ : 0) : "";
}

DailyView Daily::view() const {
    namespace caption = words::caption;
    constexpr std::chrono::months oneMonth{1};
    const DailyPuzzle daily = dailyPuzzle(today_);
    const Stars stars = days_.at(today_).stars;
    DailyView view{
        .message = {words::streak(streak_)},
        .puzzle = daily.puzzle,
        .date = words::fullDate(today_),
        .about = words::aboutDaily(daily),
        .stars = stars,
        .buttons = {{.command = OpenDay{today_}, .label = caption::playToday, .primary = stars == 0}},
        .month = {words::monthAndYear(month_),
                  {ShowMonth{month_ - oneMonth}, caption::monthBefore, month_ > monthOf(firstDay)},
                  {ShowMonth{month_ + oneMonth}, caption::monthAfter, month_ < monthOf(today_)}},
        .blanks = std::chrono::weekday(Day(month_ / 1)).iso_encoding() - 1};
    if (stars > 0)
        view.buttons.push_back({.command = ShareDay{today_}, .label = caption::shareResult, .primary = true});
    for (unsigned weekday = 1; weekday <= 7; ++weekday)
        view.weekdays.emplace_back(words::briefNameOf(std::chrono::weekday(weekday)));
    for (Day day = month_ / 1; monthOf(day) == month_; day += oneDay) {
        const Standing& standing = days_.at(day);
        view.days.push_back({standing.stars,
                             standing.onTheDay,
                             {.command = OpenDay{day},
                              .label = words::dayAndMonth(day),
                              .enabled = day <= today_,
                              .detail = words::dayStanding(standing.stars, standing.onTheDay),
                              .chosen = day == today_}});
    }
    return view;
}

} // namespace hanoi::app
