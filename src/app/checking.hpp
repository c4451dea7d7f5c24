#pragma once

#include "app/class_table.hpp"
#include "app/view.hpp"

namespace hanoi::app {

/// The page on which the work of a class is judged.
class Checking {
public:
    void begin();
    void take(Result<CheckedClass> checked);
    /// The same column again reverses the order.
    void sortBy(ClassColumn column);

    [[nodiscard]] const CheckedClass& checked() const { return checked_; }
    [[nodiscard]] CheckView view() const;

private:
    void sort();

    CheckedClass checked_;
    ClassColumn sortedBy_ = ClassColumn::student;
    bool descending_ = false;
};

} // namespace hanoi::app
