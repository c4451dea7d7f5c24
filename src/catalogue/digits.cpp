#include "catalogue/digits.hpp"

#include "catalogue/catalogue.hpp"
#include "core/text.hpp"

namespace hanoi::words {

std::string groupDigits(std::string digits) {
    // Translators: A comma, a full stop or a no-break space, as in 1,023.
    const std::string_view separator = tr("between thousands", ",");
    for (std::size_t end = digits.size(); end > 3; end -= 3)
        digits.insert(end - 3, separator);
    return digits;
}

std::string withDecimalMark(std::string number) {
    return text::replaceAll(std::move(number), ".", tr("decimal mark", "."));
}

} // namespace hanoi::words
