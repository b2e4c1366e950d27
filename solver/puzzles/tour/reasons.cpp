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

Message explainDeadEnds(int mainBlock, const Partition& partition) {
    const Terrain& terrain = partition.terrain();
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
    const bool beginsOnScarce =
        terrain.first() != none && isDark(terrain.first()) == (dark < light);
    const bool isEven = terrain.rules().mustClose || dark == light || beginsOnScarce;
    const int bound = 2 * std::min(dark, light) + (isEven ? 0 : 1);
    if (!isNews(bound, context)) {
        return;
    }
    Message text = phrase("Tour", "%1 and %2: every move changes colour, so a route must miss %3.");
    if (terrain.rules().mustClose) {
        text =
            phrase("Tour", "%1 and %2: every move changes colour, so a closed route must miss %3.");
    } else if (beginsOnScarce) {
        text = phrase("Tour", "%1 and %2: every move changes colour, so a route that begins on the "
                              "rarer one must miss %3.");
    }
    const auto isPlentiful = [&](int node) { return isDark(node) == (dark > light); };
    context.proveBound(bound,
                       std::move(text)
                           .arg(pluralPhrase("Tour", "%n dark square(s)").count(dark))
                           .arg(pluralPhrase("Tour", "%n light square(s)").count(light))
                           .arg(dark + light - bound)
                           .about(dark + light <= mostMarked ? squaresWhere(terrain, isPlentiful)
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
