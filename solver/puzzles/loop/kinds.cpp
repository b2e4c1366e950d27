// A loop takes the four kinds of square in turn, so it has equally many of each. Two theorems say
// when it cannot take all of a rectangle's rarest kind; docs/developers/proofs.md proves them.
// Holes and a fixed beginning only take loops away, so the theorems hold with those too.
#include "solver/puzzles/loop/kinds.h"

#include <algorithm>

namespace caracole::loop {

KindBound::KindBound(const Kinds& kinds, const Rectangle& box)
    : box_(box), rarestKind_(static_cast<int>(std::ranges::min_element(kinds) - kinds.begin())),
      length_(4 * kinds[rarestKind_]) {
    const int rows = box.rows;
    const int columns = box.columns;
    // Where holes have made some kind rarer than the rectangle's, the theorems add nothing.
    if (length_ <= 4 || length_ < 4 * (rows / 2) * (columns / 2)) {
        return;
    }
    if (rows % 4 == 3 && columns % 4 == 3) {
        argument_ = Argument::OddCount;
    } else if (rows % 2 != columns % 2) {
        argument_ = rows % 2 != 0 ? Argument::FullRows : Argument::FullColumns;
    }
    length_ -= argument_ == Argument::RarestKind ? 0 : 4;
}

Message KindBound::reason() const {
    switch (argument_) {
    case Argument::OddCount:
        return phrase("Loop", "A longer loop would have to visit every second square of every "
                              "second row. It can do that only if their number is even, and "
                              "there are %1.")
            .arg(length_ / 4 + 1);
    case Argument::FullRows:
        return phrase("Loop", "A longer loop would have to fill every second row, and that would "
                              "trap it in two columns.");
    case Argument::FullColumns:
        return phrase("Loop", "A longer loop would have to fill every second column, and that "
                              "would trap it in two rows.");
    case Argument::RarestKind:
        break;
    }
    return pluralPhrase("Loop", "The rook takes four kinds of square in turn: odd or even row, odd "
                                "or even column. A loop can reach only %n square(s) of the rarest "
                                "kind, so it has at most %1.")
        .arg(length_)
        .count(length_ / 4);
}

bool KindBound::concerns(Square square) const {
    const bool isInSecondRow = box_.toLocal(square).row % 2 != 0;
    const bool isInSecondColumn = box_.toLocal(square).column % 2 != 0;
    switch (argument_) {
    case Argument::OddCount:
        return isInSecondRow && isInSecondColumn;
    case Argument::FullRows:
        return isInSecondRow;
    case Argument::FullColumns:
        return isInSecondColumn;
    case Argument::RarestKind:
        break;
    }
    return kindOf(square) == rarestKind_;
}

} // namespace caracole::loop
