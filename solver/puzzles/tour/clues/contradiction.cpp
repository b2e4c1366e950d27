#include "solver/puzzles/tour/clues/filler.h"
#include "solver/puzzles/tour/clues/search.h"

#include <algorithm>
#include <utility>

namespace caracole::tour::clues {
namespace {

/// An entry of `Givens`.
struct Given {
    int step;
    int node;

    Given(const Givens::value_type& entry) : step(entry.first), node(entry.second) {}
};

Message nameOf(Given given, const Task& task) {
    return phrase("Clues", "%1 on %2")
        .arg(given.step + 1)
        .arg(task.board().name(task.square(given.node)));
}

std::optional<Message> whyApart(Given one, Given other, Task& task) {
    const int moves = other.step - one.step;
    const bool isNear = task.reach().isWithin(one.node, other.node, moves);
    if (isNear && task.reach().suitsSides(one.node, other.node, moves)) {
        return std::nullopt;
    }
    if (one.step < task.playedCount()) {
        return pluralPhrase("Clues",
                            "From here the piece cannot reach the clue %1 in just %n move(s).")
            .count(moves)
            .arg(nameOf(other, task))
            .about({task.square(other.node)});
    }
    if (moves == 1) {
        return phrase("Clues", "The clues %1 and %2 contradict each other: their squares are not "
                               "one move apart.")
            .arg(nameOf(one, task))
            .arg(nameOf(other, task))
            .about({task.square(one.node), task.square(other.node)});
    }
    Message text;
    if (!isNear) {
        text =
            pluralPhrase("Clues", "The clues %1 and %2 contradict each other: without passing "
                                  "another number, the piece cannot get from one to the other in "
                                  "%n move(s).");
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
        .about({task.square(one.node), task.square(other.node)});
}

/// Whether no open route at all meets these givens. It may fail to show that.
bool areRefuted(const Givens& givens, Reach& open, std::int64_t effort, SearchContext& context) {
    const int length = givens.empty() ? 0 : givens.rbegin()->first + 1;
    return length > 1 && Filler(open, givens, length, context).search(effort, [](auto) {
        return Filler::Reply::Enough;
    }) == Filler::Result::Exhausted;
}

/// Some clues that no route meets, wherever it ends. Each is left out in turn, and stays out if the
/// others still contradict each other. Unset if the route's end may be to blame.
std::optional<Givens> coreOf(Task& task, std::int64_t work, SearchContext& context) {
    const std::int64_t effort = 30'000 + work;
    const std::int64_t end = context.work() + 3'000'000 + 2 * work;
    RouteRules rules = task.rules();
    rules.mustClose = false;
    Reach open(task.board(), rules, context);
    Givens core = task.givens();
    if ((task.rules().mustClose || rules.last) && !areRefuted(core, open, effort, context)) {
        return std::nullopt;
    }
    const std::map<int, int, std::greater<>> highestFirst(core.lower_bound(task.playedCount()),
                                                          core.end());
    for (const Given given : highestFirst) {
        core.erase(given.step);
        if (context.work() > end || !areRefuted(core, open, effort, context)) {
            core.emplace(given.step, given.node);
        }
    }
    core.erase(core.begin(), core.lower_bound(task.playedCount()));
    return core;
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
    if (const int squares = task.reach().graph().size(); highest.step >= squares) {
        return pluralPhrase("Clues", "The clue %1 cannot be met: the board has only %n square(s).")
            .count(squares)
            .arg(nameOf(highest, task))
            .about({task.square(highest.node)});
    }
    task.reach().avoid(givens);
    for (auto given = givens.begin(); std::next(given) != givens.end(); ++given) {
        if (task.square(given->second) == task.rules().last) {
            return phrase("Clues", "The clue %1 is on the last square, so the route never gets to "
                                   "the clue %2.")
                .arg(nameOf(*given, task))
                .arg(nameOf(highest, task))
                .about({task.square(given->second), task.square(highest.node)});
        }
        if (auto why = whyApart(*given, *std::next(given), task)) {
            return why;
        }
    }
    return std::nullopt;
}

Message explainContradiction(Task& task, std::int64_t work, SearchContext& context) {
    constexpr std::size_t mostNamed = 12;
    const std::optional<Givens> core = coreOf(task, work, context);
    if (!core) {
        const std::optional<Square> last = task.rules().last;
        return last
                   ? phrase(
                         "Clues",
                         "An exhaustive search finds no route that meets the clues and ends on %1.")
                         .arg(task.board().name(*last))
                         .about({*last})
                   : phrase("Clues",
                            "An exhaustive search finds no closed route that meets the clues.");
    }
    std::vector<Square> squares;
    for (const auto& [step, node] : *core) {
        squares.push_back(task.square(node));
    }
    if (core->empty() || core->size() > mostNamed) {
        return phrase("Clues", "An exhaustive search finds no route that meets all the clues.")
            .about(std::move(squares));
    }
    Message text =
        task.playedCount() > 0 ? phrase("Clues", "From here no route can meet these clues: %1.")
        : core->size() == 1
            ? phrase("Clues", "An exhaustive search finds no route that meets the clue %1.")
            : phrase("Clues",
                     "An exhaustive search finds no route that meets all of these clues: %1.");
    return std::move(text).arg(listOf(*core, task)).about(std::move(squares));
}

} // namespace caracole::tour::clues
