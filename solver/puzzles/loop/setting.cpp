#include "solver/puzzles/loop/setting.h"

namespace caracole::loop {

Recipe recipe() {
    return {.ingredients = {
                {"start", phrase("Loop", "Mark the first square"), {letter::runner}, 0, 0, 1}}};
}

Convention convention(const Puzzle& /*puzzle*/) {
    return {phrase("Loop", "A loop counts once, whatever its first square and direction."),
            Likeness::None,
            phrase("Loop", "Only one loop is longest, whatever its first square and direction.")};
}

std::optional<Message> whyNeverOptimal(const Puzzle& /*sample*/, int length) {
    // It would fit in three rows and three columns, where one kind has a single square.
    if (length == 8) {
        return phrase("Loop", "No loop has exactly 8 squares: after 4 comes 12.");
    }
    if (length % 4 == 0) {
        return std::nullopt;
    }
    return phrase("Loop", "The rook takes four kinds of square in turn, so a loop's length "
                          "is a multiple of 4.");
}

} // namespace caracole::loop
