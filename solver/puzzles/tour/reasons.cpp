#include "solver/puzzles/tour/reasons.h"

namespace caracole::tour {
namespace {

/// A whole colour of a larger board is too much to take in.
constexpr int mostMarked = 10'000;

Message squaresText(int count) {
    return pluralPhrase("Tour", "%n square(s)").count(count);
}

bool isNews(int bound, const SearchContext& context) {
    return !context.bound() || bound < *context.bound();
}

template <typename IsChosen>
std::vector<Square> squaresWhere(const Terrain& terrain, IsChosen isChosen) {
    std::vector<Square> squares;
    for (int node = 0; node < terrain.graph().size(); ++node) {
        if (isChosen(node)) {
            squares.push_back(terrain.square(node));
        }
    }
    return squares;
}

/// Which nodes lie on some route between the two fixed ends.
std::vector<bool> nodesBetweenEnds(const Partition& partition) {
    std::vector<bool> isBetween(partition.terrain().graph().size());
    isBetween[partition.terrain().first()] = true;
    for (const int exit : partition.exitsTowardsLast()) {
        for (const int node : partition.blocks().members(partition.blocks().of(exit))) {
            isBetween[node] = true;
        }
    }
    return isBetween;
}

Message explainDeadEnds(int mainBlock, const Partition& partition) {
    const Terrain& terrain = partition.terrain();
    if (terrain.last() != none) {
        const std::vector<bool> isBetween = nodesBetweenEnds(partition);
        return phrase("Tour", "A route with both ends given cannot use a dead end, which has only "
                              "one square to get in and out by. That leaves at most %1.")
            .about(squaresWhere(terrain, [&](int node) { return !isBetween[node]; }));
    }
    Message text =
        terrain.rules().mustClose
            ? phrase("Tour", "A closed route cannot use a dead end, which has only one square to "
                             "get in and out by. That leaves at most %1.")
            : phrase("Tour", "A route can only begin or finish in a dead end, which has just one "
                             "square to get in and out by. That leaves at most %1.");
    const std::span<const int> beginning = terrain.beginning();
    std::vector<bool> isPlayed(terrain.graph().size());
    for (const int node : beginning) {
        isPlayed[node] = true;
    }
    return std::move(text).about(squaresWhere(terrain, [&](int node) {
        return !isPlayed[node] && !partition.blocks().contains(mainBlock, node);
    }));
}

Message explainSides(int mainBlock, const Partition& partition) {
    const Terrain& terrain = partition.terrain();
    const auto onSide = [&](int side) {
        return squaresWhere(terrain, [&](int node) {
            return terrain.graph().side(node) == side &&
                   partition.blocks().contains(mainBlock, node);
        });
    };
    std::vector<Square> scarce = onSide(0);
    if (2 * std::ssize(scarce) > partition.blocks().size(mainBlock)) {
        scarce = onSide(1);
    }
    Message text =
        terrain.rules().piece.changesColour()
            ? phrase("Tour", "Every move changes colour, and without the squares in dead ends or "
                             "out of reach, one colour runs out. No solution has more than %1.")
            : phrase("Tour", "Outside dead ends, every second move lands on one of the marked "
                             "squares, and they run out. No solution has more than %1.");
    return std::move(text).about(std::move(scarce));
}

Message explainCrowding(std::span<const int> crowded, const Terrain& terrain) {
    std::vector<Square> squares;
    squares.reserve(crowded.size());
    for (const int node : crowded) {
        squares.push_back(terrain.square(node));
    }
    return phrase("Tour", "Some squares compete for the same few neighbours, and a route can pass "
                          "each neighbour only once. No solution has more than %1.")
        .about(std::move(squares));
}

Message explain(Argument argument, int mainBlock, std::span<const int> crowded,
                const Partition& partition) {
    switch (argument) {
    case Argument::DeadEnds:
        return explainDeadEnds(mainBlock, partition);
    case Argument::Colours:
        return explainSides(mainBlock, partition);
    case Argument::Crowding:
        return explainCrowding(crowded, partition.terrain());
    case Argument::Search:
        break;
    }
    return phrase("Tour", "An exhaustive search shows that no solution has more than %1.");
}

/// Ends of one colour leave a route with one more square of that colour than of the other.
int mostBetween(bool isFirstDark, bool isLastDark, int dark, int light) {
    if (isFirstDark != isLastDark) {
        return 2 * std::min(dark, light);
    }
    return 2 * (isFirstDark ? std::min(dark - 1, light) : std::min(dark, light - 1)) + 1;
}

Message explainEndColours(bool isFirstDark, bool isLastDark) {
    if (isFirstDark != isLastDark) {
        return phrase("Tour", "%1 and %2: every move changes colour, so a route whose ends differ "
                              "in colour has as many of each, and must miss %3.");
    }
    return isFirstDark
               ? phrase("Tour", "Both ends are dark and every move changes colour, so a route has "
                                "one more dark square than light. With %1 and %2, it must miss %3.")
               : phrase("Tour",
                        "Both ends are light and every move changes colour, so a route has one "
                        "more light square than dark. With %1 and %2, it must miss %3.");
}

} // namespace

void proveColourBound(const Terrain& terrain, SearchContext& context) {
    if (!terrain.rules().piece.changesColour()) {
        return;
    }
    const auto isDark = [&](int node) { return terrain.board().isDark(terrain.square(node)); };
    int dark = 0;
    for (int node = 0; node < terrain.graph().size(); ++node) {
        dark += isDark(node) ? 1 : 0;
    }
    const int light = terrain.graph().size() - dark;
    const auto isScarce = [&](int node) { return node != none && isDark(node) == (dark < light); };
    const int fewer = std::min(dark, light);
    int bound = 2 * fewer + (terrain.rules().mustClose || dark == light ? 0 : 1);
    Message text =
        terrain.rules().mustClose
            ? phrase("Tour",
                     "%1 and %2: every move changes colour, so a closed route must miss %3.")
            : phrase("Tour", "%1 and %2: every move changes colour, so a route must miss %3.");
    if (const int most = terrain.last() == none ? bound
                                                : mostBetween(isDark(terrain.first()),
                                                              isDark(terrain.last()), dark, light);
        most < bound) {
        bound = most;
        text = explainEndColours(isDark(terrain.first()), isDark(terrain.last()));
    } else if (dark != light && !terrain.rules().mustClose && isScarce(terrain.first())) {
        bound = 2 * fewer;
        text = terrain.isBackwards()
                   ? phrase("Tour", "%1 and %2: every move changes colour, so a route that ends on "
                                    "the rarer one must miss %3.")
                   : phrase("Tour", "%1 and %2: every move changes colour, so a route that begins "
                                    "on the rarer one must miss %3.");
    }
    if (!isNews(bound, context)) {
        return;
    }
    // With as many of each colour, it is the ends that are to blame.
    const auto isToBlame = [&](int node) {
        return dark == light ? node == terrain.first() || node == terrain.last() : !isScarce(node);
    };
    context.proveBound(bound,
                       std::move(text)
                           .arg(pluralPhrase("Tour", "%n dark square(s)").count(dark))
                           .arg(pluralPhrase("Tour", "%n light square(s)").count(light))
                           .arg(dark + light - bound)
                           .about(dark + light <= mostMarked ? squaresWhere(terrain, isToBlame)
                                                             : std::vector<Square>()));
}

void proveSplitBound(const Partition& partition, SearchContext& context) {
    if (partition.parts().empty()) {
        context.proveBound(1, phrase("Tour", "No move is possible from any square."));
        return;
    }
    const Terrain& terrain = partition.terrain();
    const Part& part = partition.parts().front();
    if (!isNews(part.size, context)) {
        return;
    }
    Message text =
        terrain.first() == none
            ? phrase("Tour", "The board splits into parts with no move between them, and the "
                             "largest has %1.")
            : phrase("Tour", "The board is split: some squares are out of reach, which leaves %1.");
    context.proveBound(
        part.size,
        std::move(text).arg(squaresText(part.size)).about(squaresWhere(terrain, [&](int node) {
            return !part.contains(node, partition.blocks());
        })));
}

void proveLastOutOfReach(const Terrain& terrain, SearchContext& context) {
    const Square last = terrain.square(terrain.last());
    context.proveImpossible(
        phrase("Tour", "No route leads from %1 to %2.")
            .arg(terrain.board().name(terrain.square(terrain.beginning().back())))
            .arg(terrain.board().name(last))
            .about({last}));
}

void proveNoCycle(const Terrain& terrain, SearchContext& context) {
    if (terrain.first() == none) {
        context.proveImpossible(phrase(
            "Tour", "Every route on this board runs into a dead end, so none of them can close."));
        return;
    }
    const Square first = terrain.square(terrain.first());
    context.proveImpossible(phrase("Tour", "No route leads back to %1 over new squares.")
                                .arg(terrain.board().name(first))
                                .about({first}));
}

void proveBounds(Bounds bounds, int mainBlock, std::span<const int> crowded,
                 const Partition& partition, SearchContext& context) {
    for (const Argument argument : arguments) {
        // The bounds leave out what cannot beat the best route.
        const int bound = std::max(bounds.by(argument), context.best().value_or(0));
        if (isNews(bound, context)) {
            context.poll(partition.terrain().graph().size());
            Message why = explain(argument, mainBlock, crowded, partition).arg(squaresText(bound));
            // The best route may lie in another part, of which the argument says nothing.
            const bool hasRival =
                partition.parts().size() > 1 && partition.parts()[1].size >= bound;
            if (hasRival && argument != Argument::Search) {
                why = phrase("Tour", "The board splits into parts with no move between them. This "
                                     "is what limits one of the largest; the route may use "
                                     "another, which does no better. %1")
                          .arg(why)
                          .about(why.squares());
            }
            context.proveBound(bound, std::move(why));
        }
    }
}

} // namespace caracole::tour
