#pragma once

#include "solver/study/argument/checking/checker.h"
#include "solver/study/argument/checking/routes.h"

/// The search for a short argument. Nothing here is trusted: a `Brief` keeps only what the checker
/// accepts.
namespace caracole::argument {

/// The best argument so far.
class Brief {
public:
    /// `aim` is the length of the best solution known, if there is one.
    Brief(const Ground& ground, std::optional<int> aim);

    const Ground& ground() const { return ground_; }
    std::optional<int> aim() const { return aim_; }
    const Argument& argument() const { return argument_; }
    const Ruling& ruling() const { return ruling_; }
    /// Whether it shows that no solution beats the aim, or that there is none.
    bool isComplete() const;

    /// Keeps it if it proves more than the best so far, and returns `isComplete`. Throws
    /// `std::logic_error` if it does not hold, or if it rules out the known solution.
    bool offer(Argument argument);

private:
    const Ground& ground_;
    Objective objective_;
    std::optional<int> aim_;
    Argument argument_;
    Ruling ruling_;
};

/// Offers arguments of every kind that suits the puzzle, the simplest first, until one is complete.
void argue(Brief& brief);

/// The parts of `argue`.
void argueAboutGoal(Brief& brief);
void argueAboutTargets(Brief& brief);
void argueAboutRoute(Brief& brief);

/// Each of these is unset where no short claim of its kind holds.
std::optional<Parity> findParity(const Ground& ground);
std::optional<Plans> findJams(const Ground& ground, std::span<const Share> shares, int length);
/// Of the two kinds, the one that proves more.
std::optional<Legs> findLegs(const Ground& ground, const Board& position);
std::optional<Trials> findTrials(const Ground& ground, std::optional<int> bound);

/// The squares in groups that have no move between them, each in the order of its flood.
std::vector<Squares> groupsOf(const Squares& squares, const Board& board,
                              const std::function<Squares(Square)>& neighbours);
/// Colours that alternate along every step, if there are any: the board's own where they serve.
std::optional<Colouring> findTwoColours(const Ground& ground);

// The finders for a route that visits no square twice.

/// The largest first, among those that hold the given ends.
Areas findAreas(const Ground& ground);
/// The best that it finds. It gives up looking once `isEnough` says so of a bound.
std::optional<Cut> findCut(const Area& area, const std::function<bool(int)>& isEnough);
/// Shows that no route has just this length.
std::optional<Forced> findForced(const Area& area, int length, const Colouring& colours);

} // namespace caracole::argument
