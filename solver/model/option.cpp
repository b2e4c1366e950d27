#include "solver/model/option.h"

#include "solver/model/ascii.h"

#include <algorithm>

namespace caracole {
namespace {

constexpr std::string_view pieceKey = "piece";

bool offers(const Option& option, std::string_view value) {
    return std::any_of(option.choices.begin(), option.choices.end(),
                       [&](const Option::Choice& choice) { return choice.value == value; });
}

std::optional<std::string> standardSpelling(const Option& option, const std::string& value) {
    switch (option.kind) {
    case Option::Kind::Switch:
        return value == "yes" || value == "no" ? std::optional(value) : std::nullopt;
    case Option::Kind::Choice:
        return offers(option, value) ? std::optional(value) : std::nullopt;
    case Option::Kind::Number:
        if (const auto number = ascii::parseCount(value);
            number && *number <= Option::largestNumber) {
            return std::to_string(*number);
        }
        return value.empty() ? std::optional(value) : std::nullopt;
    case Option::Kind::Piece:
        if (const auto piece = Piece::parse(value);
            piece && std::ranges::all_of(piece->parts(), [&](const Piece& part) {
                return part.kind() == Piece::Kind::Leaper || offers(option, part.name());
            })) {
            return piece->name();
        }
        return std::nullopt;
    }
    return std::nullopt;
}

} // namespace

Option Option::piece(bool withSliders) {
    Option option{std::string(pieceKey), Kind::Piece, phrase("Option", "Piece"),
                  phrase("Option", "How the pieces move")};
    for (const Piece& piece : Piece::named()) {
        if (withSliders || !piece.slides()) {
            option.choices.push_back({piece.name(), piece.label()});
        }
    }
    return option;
}

std::string Option::defaultValue() const {
    if (kind == Kind::Switch) {
        return isUsuallyOn ? "yes" : "no";
    }
    return choices.empty() ? "" : choices.front().value;
}

std::string Option::valueIn(const Puzzle& puzzle) const {
    const auto entry = puzzle.options.find(key);
    return entry == puzzle.options.end() ? defaultValue() : entry->second;
}

bool Option::set(Puzzle& puzzle, std::string_view value) const {
    const auto spelling = standardSpelling(*this, ascii::toLower(ascii::trimmed(value)));
    if (!spelling) {
        return false;
    }
    if (*spelling == defaultValue()) {
        puzzle.options.erase(key);
    } else {
        puzzle.options[key] = *spelling;
    }
    return true;
}

std::optional<int> Option::numberIn(const Puzzle& puzzle) const {
    return ascii::parseCount(valueIn(puzzle));
}

Message Option::expectation() const {
    if (kind == Kind::Number) {
        return phrase("Option", "a whole number from 0 to %1").arg(largestNumber);
    }
    std::string values = kind == Kind::Switch ? "yes, no" : "";
    for (const Choice& choice : choices) {
        values += (values.empty() ? "" : ", ") + choice.value;
    }
    if (kind == Kind::Piece) {
        return phrase("Option", "one of: %1, or up to %2 of them joined by \"+\"")
            .arg(values + ", leaper A,B")
            .arg(Piece::mostParts);
    }
    return phrase("Option", "one of: %1").arg(values);
}

std::optional<Piece> chosenPiece(const Puzzle& puzzle) {
    const auto entry = puzzle.options.find(pieceKey);
    return entry == puzzle.options.end() ? std::nullopt : Piece::parse(entry->second);
}

} // namespace caracole
