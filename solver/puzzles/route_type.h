#pragma once

#include "solver/model/route_rules.h"
#include "solver/puzzles/puzzle_type.h"

namespace caracole {

/// For a puzzle of a `RouteType`.
RouteRules routeRulesOf(const Puzzle& puzzle);

/// Searches another puzzle from some legal moves, for at most so much of the context's work.
Outcome searchAside(const Puzzle& puzzle, const Solution& played, std::int64_t work,
                    SearchContext& context);

/// What the types have in common whose route visits no square twice.
class RouteType : public PuzzleType {
public:
    virtual RouteRules routeRules(const Puzzle& puzzle) const = 0;

    std::unique_ptr<Game> newGame(const Puzzle& puzzle) const override;
    Convention convention(const Puzzle& puzzle) const override;

protected:
    using PuzzleType::PuzzleType;

    static Mark lastSquareMark();
    /// The generator's switches for the first and the last square.
    static std::vector<Ingredient> endsToScatter(char walker);
    static std::optional<Square> lastSquareOf(const Puzzle& puzzle);
    /// For a `Specialist`. The first suits plain tours and loops, and the second any rules but
    /// clues.
    static std::unique_ptr<StateSpace> routeSpace(const SearchStart& start, SearchContext& context);
    static void countBySweep(const SearchStart& start, int length, Harvest& harvest,
                             SearchContext& context);

    Traits ownTraits(const Puzzle& puzzle) const override;
    std::vector<Message> ownProblems(const Puzzle& puzzle) const override;
    /// "from a1", "to h8", as far as they are painted.
    std::vector<Message> endsText(const Puzzle& puzzle) const;
    /// The task, followed by where to finish.
    static Message withLastSquare(Message task, const Puzzle& puzzle);
};

} // namespace caracole
