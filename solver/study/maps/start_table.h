#pragma once

#include "solver/study/maps/square_table.h"

#include <optional>
#include <vector>

namespace caracole {

/// What is known of the solutions that begin on one square.
struct Prospect {
    /// The best so far. Unset until the square is proved, or has had a search of its own.
    std::optional<int> length;
    bool isImpossible = false;
    bool isProved = false;
    /// It is proved that no other first square does better.
    bool isBest = false;
};

/// The optimum from each square on which the one walker could begin. The plain puzzle has no
/// walker, so it is searched only where a route may choose its own first square.
class StartTable : public SquareTable {
public:
    static bool appliesTo(const Puzzle& puzzle);
    /// The puzzle must also fit, and have no problems.
    explicit StartTable(const Puzzle& given);

    /// The variant that is the puzzle as it was given, or a mirror image of it.
    int givenVariant() const { return givenVariant_; }
    bool isSettled(int variant) const;
    Question question(int variant) const;
    /// Also draws every conclusion that it allows about the other variants.
    void learn(int variant, const Outcome& outcome);

    /// Unset for a hole, and for a square with another man on it.
    std::optional<Prospect> prospectOf(Square square) const;
    int provedCount() const;
    /// No first square does better than this. Unset while one has no bound, or none has a solution.
    std::optional<int> bestBound() const { return bestBound_; }
    /// How many first squares reach that bound. Unset while that is open for any square.
    std::optional<int> bestCount() const;

private:
    bool choosesStart() const { return traits().countsSquares(); }
    void shareRoute(const std::vector<Square>& route, int length);
    void findBestBound();

    char walker_;
    int givenVariant_ = plain;
    std::vector<bool> isSearched_;
    std::optional<int> bestBound_;
};

} // namespace caracole
