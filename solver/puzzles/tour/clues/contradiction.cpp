#include "solver/puzzles/tour/clues/filler.h"
#include "solver/puzzles/tour/clues/search.h"

#include <algorithm>
#include <utility>

namespace caracole::tour::clues {
namespace {

using Given = std::pair<int, int>;

Message nameOf(Given given, const Task& task) {
    return phrase("Clues", "%1 on %2")
        .arg(given.first + 1)
        .arg(task.board().name(task.square(given.second)));
}

std::optional<Message> whyApart(Given one, Given other, Task& task) {
    const int moves = other.first - one.first;
    Message text;
    if (!task.reach().isWithin(one.second, other.second, moves)) {
        text =
            pluralPhrase("Clues", "The clues %1 and %2 contradict each other: without passing "
                                  "another number, the piece cannot get from one to the other in "
                                  "%n move(s).");
    } else if (task.reach().suitsSides(one.second, other.second, moves)) {
        return std::nullopt;
    } else if (moves % 2 == 0) {
        text =
            pluralPhrase("Clues", "The clues %1 and %2 contradict each other: they are %n "
                                  "move(s) apart, but every way between their squares has an odd "
                                  "number of moves.");
    } else {
        text = pluralPhrase("Clues", "The clues %1 and %2 contradict each other: they are %n "
                                     "move(s) apart, but every way between their squares has an "
                                     "even number of moves.");
    }
    return std::move(text)
        .count(moves)
        .arg(nameOf(one, task))
        .arg(nameOf(other, task))
        .about({task.square(one.second), task.square(other.second)});
}

/// Whether no open route at all meets these givens. It may fail to show that.
bool areRefuted(const Givens& givens, Reach& open, std::int64_t effort, SearchContext& context) {
    const int length = givens.empty() ? 0 : givens.rbegin()->first + 1;
    return length > 1 && Filler(open, givens, length, context).search(effort, [](auto) {
        return Filler::Reply::Enough;
    }) == Filler::Result::Exhausted;
}

Message listOf(const Givens& givens, const Task& task) {
    Message list;
    for (const Given given : givens) {
        list = list.isEmpty() ? nameOf(given, task)
                              : phrase("PuzzleType", "%1, %2").arg(list).arg(nameOf(given, task));
    }
    return list;
}

} // namespace

std::optional<Message> plainContradiction(Task& task) {
    const Givens& givens = task.givens();
    const Given highest = *givens.rbegin();
    if (const int squares = task.reach().graph().size(); highest.first >= squares) {
        return pluralPhrase("Clues", "The clue %1 cannot be met: the board has only %n square(s).")
            .count(squares)
            .arg(nameOf(highest, task))
            .about({task.square(highest.second)});
    }
    task.reach().avoid(givens);
    for (auto given = givens.begin(); std::next(given) != givens.end(); ++given) {
        if (task.square(given->second) == task.rules().last) {
            return phrase("Clues", "The clue %1 is on the last square, so the route never gets to "
                                   "the clue %2.")
                .arg(nameOf(*given, task))
                .arg(nameOf(highest, task))
                .about({task.square(given->second), task.square(highest.second)});
        }
        if (auto why = whyApart(*given, *std::next(given), task)) {
            return why;
        }
    }
    return std::nullopt;
}

// Each clue is left out in turn, and stays out if the others still contradict each other.
Message explainContradiction(Task& task, std::int64_t work, SearchContext& context) {
    constexpr std::size_t mostNamed = 6;
    const std::int64_t effort = 30'000 + work;
    const std::int64_t end = context.work() + 3'000'000 + 2 * work;
    RouteRules rules = task.rules();
    rules.mustClose = false;
    Reach open(task.board(), rules, context);
    Givens core = task.givens();
    for (auto given = task.givens().rbegin(); given != task.givens().rend(); ++given) {
        core.erase(given->first);
        if (context.work() > end || !areRefuted(core, open, effort, context)) {
            core.insert(*given);
        }
    }
    std::vector<Square> squares;
    for (const auto& [step, node] : core) {
        squares.push_back(task.square(node));
    }
    if (core.size() > mostNamed) {
        return pluralPhrase("Clues", "An exhaustive search finds no route that meets the %n marked "
                                     "clue(s).")
            .count(static_cast<int>(core.size()))
            .about(std::move(squares));
    }
    return (core.size() == 1
                ? phrase("Clues", "An exhaustive search finds no route that meets the clue %1.")
                : phrase("Clues", "An exhaustive search finds no route that meets all of these "
                                  "clues: %1."))
        .arg(listOf(core, task))
        .about(std::move(squares));
}

} // namespace caracole::tour::clues
