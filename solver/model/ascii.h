#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Text helpers that, unlike <cctype>, never vary with the locale.
namespace caracole::ascii {

constexpr bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}
constexpr bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}
constexpr bool isLetter(char c) {
    return isUpper(c) || isLower(c);
}
constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr char toLower(char c) {
    return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

std::string toLower(std::string_view text);
std::string_view trimmed(std::string_view text);

/// Digits only. A number too large for an int reads as the largest int, so that the caller's own
/// range check reports it.
std::optional<int> parseCount(std::string_view digits);

} // namespace caracole::ascii
