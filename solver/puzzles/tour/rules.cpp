#include "solver/puzzles/tour/rules.h"

#include "solver/puzzles/built_in.h"

namespace caracole::tour {
namespace {

Option closedOption() {
    return {"closed", Option::Kind::Switch, phrase("Tour", "Closed tour"),
            phrase("Tour", "The route must end on its first square")};
}

} // namespace

std::vector<Option> Rules::options() {
    return {Option::piece(false), closedOption()};
}

Rules Rules::of(const Puzzle& puzzle) {
    return {type().men(puzzle).firstMover().piece(), closedOption().isOnIn(puzzle)};
}

} // namespace caracole::tour
