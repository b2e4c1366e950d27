#include "solver/puzzles/swap/reasons.h"

#include "solver/puzzles/puzzle_type.h"

#include <numeric>

namespace caracole::swapping::reason {
namespace {

int total(const Needs& needs) {
    return std::accumulate(needs.begin(), needs.end(), 0);
}

std::vector<Square> straysOf(const Task& task) {
    std::vector<int> strays;
    for (int kind = 0; kind < task.kindCount(); ++kind) {
        std::ranges::set_difference(task.nodesOf(kind, task.start()),
                                    task.nodesOf(kind, task.goal()), std::back_inserter(strays));
    }
    return task.squaresOf(strays);
}

/// What the pieces would need if they were never in each other's way.
Message needsText(const Task& task, const Needs& needs) {
    if (task.countsPlays()) {
        return pluralPhrase("Swap", "%n piece(s) must move, and each needs a play.")
            .count(static_cast<int>(straysOf(task).size()));
    }
    if (task.kindCount() != 2 || task.manOf(0).side != Side::White ||
        task.manOf(1).side != Side::Black) {
        return phrase("Swap", "Even with nothing in their way, the pieces need %1.")
            .arg(movesText(total(needs)));
    }
    if (needs[0] == needs[1]) {
        return phrase("Swap", "Each side needs at least %1.").arg(movesText(needs[0]));
    }
    return phrase("Swap", "White needs at least %1, and Black at least %2.")
        .arg(movesText(needs[0]))
        .arg(movesText(needs[1]));
}

Message withNeeds(const Task& task, const Needs& needs, Message conclusion) {
    Message text =
        conclusion.isEmpty()
            ? needsText(task, needs)
            : phrase("Reason", "%1 %2").arg(needsText(task, needs)).arg(std::move(conclusion));
    return task.countsPlays() ? std::move(text).about(straysOf(task)) : text;
}

} // namespace

Message estimate(const Task& task, const Needs& needs, int length) {
    if (task.isUnderWay()) {
        return phrase("Swap", "The pieces need that much more even with nothing in their way.");
    }
    Message conclusion;
    if (task.countsPlays() && length > std::ssize(straysOf(task))) {
        conclusion = phrase("Swap", "No square of the goal is free, so one more play must first "
                                    "make room.");
    } else if (!task.countsPlays() && length > total(needs)) {
        conclusion = phrase("Swap", "In turns, that takes at least %1.").arg(movesText(length));
    }
    return withNeeds(task, needs, std::move(conclusion));
}

Message exhaustion(const Task& task, const Needs& needs, int length) {
    if (task.isUnderWay()) {
        return phrase("Swap", "An exhaustive search rules out every shorter solution.");
    }
    if (!task.hasParity() || (length - total(needs)) % 2 != 0) {
        return withNeeds(
            task, needs,
            phrase("Swap", "An exhaustive search proves that %1 is too few.").arg(length - 1));
    }
    Message text = length % 2 == 0
                       ? phrase("Swap", "An exhaustive search proves that %1 is too few, and the "
                                        "total is always even.")
                       : phrase("Swap", "An exhaustive search proves that %1 is too few, and the "
                                        "total is always odd.");
    return withNeeds(task, needs, std::move(text).arg(length - 2));
}

Message noWay() {
    return phrase("Swap", "An exhaustive search shows that no series of legal moves leads from the "
                          "start to the goal.");
}

} // namespace caracole::swapping::reason
