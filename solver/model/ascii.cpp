#include "solver/model/ascii.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace caracole::ascii {

std::string toLower(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = toLower(c);
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::optional<int> parseCount(std::string_view digits) {
    if (digits.empty() || !std::all_of(digits.begin(), digits.end(), isDigit)) {
        return std::nullopt;
    }
    int count = std::numeric_limits<int>::max();
    std::from_chars(digits.data(), digits.data() + digits.size(), count);
    return count;
}

} // namespace caracole::ascii
