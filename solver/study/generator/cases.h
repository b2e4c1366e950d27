#pragma once

#include "solver/search/random.h"
#include "solver/study/generator/generator.h"

/// Test cases for programs that answer UVa 11405. Unlike puzzles they are made to catch bugs, so
/// they may have no solution, or nothing to take.
namespace caracole::generator {

/// The contest's own: its board, its range of pawns, and tight limits. Unset unless the type has a
/// limit to ask about.
std::optional<Request> usualCases(const PuzzleType& type);

/// Each of the contest's boards has one.
inline bool isOwnKing(const Man& man) {
    return man.role == Role::Obstacle && man.isSingle;
}

/// What the request asks for that the contest's input cannot say.
std::optional<Message> whyNotForJudge(const Request& request);

/// The case with this index, for a valid request. Unset if its answer was not proved.
std::optional<Generated> drawCase(const Request& request, int index, Random& random,
                                  const Options& options);

/// The optimum or one less, by lot. A puzzle with no solution gets a generous limit, so that only
/// noticing that gives a No.
void tightenLimit(Generated& found, Random& random);

} // namespace caracole::generator
