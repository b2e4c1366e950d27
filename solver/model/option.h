#pragma once

#include "solver/model/message.h"
#include "solver/model/piece.h"
#include "solver/model/puzzle.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace caracole {

/// One rule that a puzzle type lets people set. The file reader and the window's controls are both
/// driven by this description.
struct Option {
    enum class Kind {
        Switch, ///< "yes" or "no"
        Choice, ///< one of `choices`
        Number, ///< a count up to `largestNumber`, or unset
        Piece,  ///< one of `choices`, any leaper, or a compound of those
    };
    struct Choice {
        std::string value;
        Message label;
    };
    static constexpr int largestNumber = 1'000'000'000;

    std::string key;
    Kind kind = Kind::Switch;
    Message label;
    Message help;
    /// The first one is the default.
    std::vector<Choice> choices{};
    /// The first version of the file format that has it.
    int since = 1;
    /// For a switch.
    bool isUsuallyOn = false;
    /// A newcomer has no need of it, so a form shows it only on request.
    bool isAdvanced = false;

    static Option piece(bool withSliders);

    /// As in a file; empty for a number.
    std::string defaultValue() const;
    std::string valueIn(const Puzzle& puzzle) const;

    /// Sets the value, given in any case. Returns false, and changes nothing, if it is not valid.
    bool set(Puzzle& puzzle, std::string_view value) const;

    bool isOnIn(const Puzzle& puzzle) const { return valueIn(puzzle) == "yes"; }
    std::optional<int> numberIn(const Puzzle& puzzle) const;

    /// The valid values, to follow the word "expected".
    Message expectation() const;
};

/// The puzzle's `piece` option, unless it is the default.
std::optional<Piece> chosenPiece(const Puzzle& puzzle);

} // namespace caracole
