#pragma once

#include "solver/study/argument/checking/ground.h"

/// The claims about a route that visits no square twice. The ground must have such a route.
namespace caracole::argument {

/// The squares to which a route keeps.
class Area {
public:
    /// They are open, and must outlive this.
    Area(const Ground& ground, const Squares& squares);

    const Ground& ground() const { return ground_; }
    const Squares& squares() const { return squares_; }
    bool has(Square square) const { return isInside_[square]; }
    Squares neighbours(Square square) const;
    /// How many of its squares have each colour.
    std::vector<int> tally(const Colouring& colours) const;
    /// Those in every second row and every second column, counted from this one.
    Squares stationsLike(Square one) const;

    /// These two are unset for a claim that does not hold.
    std::optional<int> longestBy(const Colours& claim, int most) const;
    std::optional<int> longestBy(const Cut& claim) const;
    /// Whether the claim shows that no loop has just so many squares.
    bool refutes(const Stations& claim, int length) const;

private:
    bool isRotation(const Colouring& colours) const;

    const Ground& ground_;
    const Squares& squares_;
    SquareMap<bool> isInside_;
};

/// The squares whose numbers are given, by number.
std::map<int, Square> numberedSquares(const Ground& ground);
/// The first and the last square of an open route, as far as they are given.
Squares givenEnds(const Ground& ground);
/// The fewest squares that a solution can have.
int shortestRoute(const Ground& ground);
/// Whether it has the first and the last square, where those are given.
bool holdsTheEnds(const Squares& part, const Ground& ground);
/// Whether a route, with a move from its last square to its first if both are given, is a cycle.
bool makesACycle(const Ground& ground);
/// A turning loop can be walked so that it leaves each dark square along its row, and each light
/// one along its column.
bool runsForward(Move move, const Board& board);
/// The five squares from a station to the next one diagonally, in each direction that has them all.
std::vector<Walk> diagonalHops(Square station, const Area& area);
/// The station beside such a hop, two squares along its first move.
inline Square stationBeside(const Walk& hop) {
    return hop[1] + (hop[1] - hop[0]);
}
/// Stations are chequered too.
inline int shadeOfStation(Square station) {
    return (station.row / 2 + station.column / 2) % 2;
}

/// What decides whether a route can visit one part of a cut.
struct CutPart {
    int size = 0;
    /// Only one removed square leads to it, or none.
    bool isDeadEnd = false;
    int givenEnds = 0;
};
/// The parts that the longest route visits, by their places in the list.
std::vector<int> partsToVisit(std::span<const CutPart> parts, int removed, const Ground& ground);

bool holds(const Areas& claim, const Ground& ground);
bool holds(const Gap& claim, const Ground& ground);

} // namespace caracole::argument
