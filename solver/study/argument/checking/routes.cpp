#include "solver/study/argument/checking/routes.h"

#include <numeric>
#include <set>

namespace caracole::argument {
namespace {

constexpr int noPart = -1;

/// Unset if a square is not open, or comes twice.
std::optional<SquareMap<int>> numberTheParts(const std::vector<Squares>& parts,
                                             const Ground& ground) {
    SquareMap<int> partOf(ground.board, noPart);
    for (int part = 0; part < std::ssize(parts); ++part) {
        for (const Square square : parts[part]) {
            if (!ground.isOpen(square) || partOf[square] != noPart) {
                return std::nullopt;
            }
            partOf.set(square, part);
        }
    }
    return partOf;
}

/// Whether every square has a part, and no move leaves it.
bool areApart(const std::vector<Squares>& parts, const Ground& ground) {
    const std::optional<SquareMap<int>> partOf = numberTheParts(parts, ground);
    return partOf && std::ranges::all_of(ground.openSquares(), [&](Square from) {
               return (*partOf)[from] != noPart &&
                      std::ranges::all_of(ground.stepsFrom(from), [&](Square to) {
                          return (*partOf)[to] == (*partOf)[from];
                      });
           });
}

/// Whether nothing is left of a graph once nodes with at most `few` arcs into them are taken away,
/// again and again.
bool peelsAway(const std::vector<std::vector<int>>& arcs, int few) {
    std::vector<int> arcsInto(arcs.size());
    for (const std::vector<int>& targets : arcs) {
        for (const int target : targets) {
            ++arcsInto[target];
        }
    }
    std::vector<int> peeled;
    for (int node = 0; node < std::ssize(arcs); ++node) {
        if (arcsInto[node] <= few) {
            peeled.push_back(node);
        }
    }
    for (std::size_t next = 0; next < peeled.size(); ++next) {
        for (const int target : arcs[peeled[next]]) {
            if (--arcsInto[target] == few) {
                peeled.push_back(target);
            }
        }
    }
    return peeled.size() == arcs.size();
}

/// Whether no turning loop is left once each part is shrunk to a point.
bool holdEveryLoop(const std::vector<Squares>& parts, const Ground& ground) {
    const std::optional<SquareMap<int>> partOf = numberTheParts(parts, ground);
    if (!partOf) {
        return false;
    }
    const auto nodeOf = [&](Square square) {
        const int part = (*partOf)[square];
        return part == noPart ? ground.board.index(square) : ground.board.area() + part;
    };
    std::vector<std::vector<int>> arcs(ground.board.area() + parts.size());
    for (const Square from : ground.openSquares()) {
        for (const Square to : ground.stepsFrom(from)) {
            if (runsForward({from, to}, ground.board) && nodeOf(from) != nodeOf(to)) {
                arcs[nodeOf(from)].push_back(nodeOf(to));
            }
        }
    }
    return peelsAway(arcs, 0);
}

/// Whether no cycle is left once the moves within each part give way to a hub for its squares.
bool holdEveryCycle(const std::vector<Squares>& parts, const Ground& ground) {
    const Board& board = ground.board;
    std::vector<std::vector<int>> arcs(board.area() + parts.size());
    const auto join = [&](int one, int other) {
        arcs[one].push_back(other);
        arcs[other].push_back(one);
    };
    for (int part = 0; part < std::ssize(parts); ++part) {
        for (const Square square : parts[part]) {
            if (!ground.isOpen(square)) {
                return false;
            }
            join(board.index(square), board.area() + part);
        }
    }
    const auto addMove = [&](Square from, Square to) {
        const auto isHubOfBoth = [&](int node) {
            return node >= board.area() && std::ranges::count(arcs[board.index(to)], node) > 0;
        };
        if (std::ranges::none_of(arcs[board.index(from)], isHubOfBoth)) {
            join(board.index(from), board.index(to));
        }
    };
    for (const Square from : ground.openSquares()) {
        for (const Square to : ground.stepsFrom(from)) {
            if (from < to) {
                addMove(from, to);
            }
        }
    }
    if (const Squares ends = givenEnds(ground); ends.size() == 2) {
        addMove(ends[0], ends[1]);
    }
    return peelsAway(arcs, 1);
}

/// Whether a route of this length can take the colours in turn, from `first` on.
bool fitsTheColours(int length, int first, int direction, const std::vector<int>& tally) {
    const auto count = static_cast<int>(tally.size());
    for (int step = 0; step < count; ++step) {
        if ((length - step + count - 1) / count > tally[(first + step * direction) % count]) {
            return false;
        }
    }
    return true;
}

} // namespace

Area::Area(const Ground& ground, const Squares& squares)
    : ground_(ground), squares_(squares), isInside_(ground.board) {
    for (const Square square : squares) {
        isInside_.set(square, true);
    }
}

Squares Area::neighbours(Square square) const {
    Squares steps = ground_.stepsFrom(square);
    std::erase_if(steps, [&](Square other) { return !has(other); });
    return steps;
}

std::vector<int> Area::tally(const Colouring& colours) const {
    std::vector<int> counts(ground_.route->mustTurn ? 4 : 2);
    for (const Square square : squares_) {
        ++counts[colours[ground_.board.index(square)]];
    }
    return counts;
}

Squares Area::stationsLike(Square one) const {
    Squares stations;
    std::ranges::copy_if(squares_, std::back_inserter(stations), [&](Square square) {
        return (square.row - one.row) % 2 == 0 && (square.column - one.column) % 2 == 0;
    });
    return stations;
}

// Moves along a row pair the colours 0 and 1, and 2 and 3. Those along a column pair 1 and 2, and 3
// and 0. A route that makes them by turns goes round the four.
bool Area::isRotation(const Colouring& colours) const {
    const Board& board = ground_.board;
    const int count = ground_.route->mustTurn ? 4 : 2;
    const auto follows = [&](Square from) {
        const int colour = colours[board.index(from)];
        return colour < count && std::ranges::all_of(neighbours(from), [&](Square to) {
                   const bool isAlongRow = count == 4 && from.row == to.row;
                   return colours[board.index(to)] ==
                          (isAlongRow ? colour ^ 1 : count - 1 - colour);
               });
    };
    return std::ssize(colours) == board.area() && std::ranges::all_of(squares_, follows);
}

std::optional<int> Area::longestBy(const Colours& claim, int most) const {
    if (!isRotation(claim.colours)) {
        return std::nullopt;
    }
    const RouteRules& rules = *ground_.route;
    std::vector<int> counts = tally(claim.colours);
    const auto count = static_cast<int>(counts.size());
    if (claim.isRounding) {
        counts.assign(count, most);
    }
    const std::map<int, Square> numbered = numberedSquares(ground_);
    const auto mayBe = [&](std::optional<Square> given, int colour) {
        return !given || claim.colours[ground_.board.index(*given)] == colour % count;
    };
    const auto first = numbered.contains(1) ? std::optional(numbered.at(1)) : std::nullopt;
    const auto isPossible = [&](int length) {
        for (int colour = 0; colour < count; ++colour) {
            for (const int direction : {1, count - 1}) {
                if (mayBe(first, colour) && mayBe(rules.last, colour + (length - 1) * direction) &&
                    fitsTheColours(length, colour, direction, counts)) {
                    return !rules.mustClose || length % count == 0;
                }
            }
        }
        return false;
    };
    while (most > 0 && !isPossible(most)) {
        --most;
    }
    return most;
}

std::optional<int> Area::longestBy(const Cut& claim) const {
    std::vector<Squares> groups = claim.parts;
    groups.push_back(claim.removed);
    const int removed = static_cast<int>(claim.parts.size());
    const std::optional<SquareMap<int>> partOf = numberTheParts(groups, ground_);
    if (!partOf || claim.removed.empty()) {
        return std::nullopt;
    }
    std::vector<CutPart> parts(groups.size());
    std::vector<std::set<Square>> doors(groups.size());
    const Squares ends = givenEnds(ground_);
    for (const Square from : squares_) {
        const int part = (*partOf)[from];
        if (part == noPart) {
            return std::nullopt;
        }
        for (const Square to : part == removed ? Squares() : neighbours(from)) {
            if ((*partOf)[to] == removed) {
                doors[part].insert(to);
            } else if ((*partOf)[to] != part) {
                return std::nullopt;
            }
        }
        parts[part] = {static_cast<int>(groups[part].size()), doors[part].size() < 2,
                       parts[part].givenEnds + static_cast<int>(std::ranges::count(ends, from))};
    }
    parts.pop_back();
    // A loop could keep to a dead end and its door.
    if (ground_.route->mustClose && std::ranges::any_of(parts, &CutPart::isDeadEnd)) {
        return std::nullopt;
    }
    const auto size = static_cast<int>(claim.removed.size());
    const std::vector<int> visited = partsToVisit(parts, size, ground_);
    int most = size;
    for (const int part : visited) {
        most += parts[part].size;
    }
    const bool areListedFirst =
        std::ssize(visited) == claim.visited &&
        std::ranges::all_of(visited, [&](int part) { return part < claim.visited; });
    return areListedFirst ? std::optional(most) : std::nullopt;
}

bool Area::refutes(const Stations& claim, int length) const {
    const Squares stations = stationsLike(claim.one);
    const auto passesAStation = [&](const Walk& hop) { return has(stationBeside(hop)); };
    const auto hopsStraight = [&](Square station) {
        return std::ranges::all_of(diagonalHops(station, *this), passesAStation);
    };
    return ground_.route->mustTurn && ground_.route->mustClose && stations.size() > 1 &&
           4 * std::ssize(stations) == length && std::ranges::all_of(stations, hopsStraight) &&
           2 * std::ranges::count(stations, 0, shadeOfStation) != std::ssize(stations);
}

std::map<int, Square> numberedSquares(const Ground& ground) {
    std::map<int, Square> numbered;
    if (const std::optional<Square> first = ground.men.walkerOn(ground.board)) {
        numbered[1] = *first;
    }
    for (const auto& [square, number] : ground.route->clues) {
        numbered[number] = square;
    }
    return numbered;
}

Squares givenEnds(const Ground& ground) {
    Squares ends;
    if (const std::map<int, Square> numbered = numberedSquares(ground);
        numbered.contains(1) && !ground.route->mustClose) {
        ends.push_back(numbered.at(1));
    }
    if (ground.route->last && ends != Squares{*ground.route->last}) {
        ends.push_back(*ground.route->last);
    }
    return ends;
}

int shortestRoute(const Ground& ground) {
    int least = ground.route->mustClose ? (ground.route->mustTurn ? 4 : 3) : 1;
    for (const auto& [square, number] : ground.route->clues) {
        least = std::max(least, number);
    }
    return least;
}

bool holdsTheEnds(const Squares& part, const Ground& ground) {
    const auto has = [&](std::optional<Square> end) {
        return !end || std::ranges::count(part, *end) > 0;
    };
    return has(ground.men.walkerOn(ground.board)) && has(ground.route->last) &&
           std::ranges::all_of(givenEnds(ground), has);
}

bool makesACycle(const Ground& ground) {
    return ground.route->mustClose || givenEnds(ground).size() == 2;
}

bool runsForward(Move move, const Board& board) {
    return board.isDark(move.from) == (move.from.row == move.to.row);
}

std::vector<Walk> diagonalHops(Square station, const Area& area) {
    std::vector<Walk> hops;
    for (const Offset along : {Offset{0, 1}, Offset{0, -1}}) {
        for (const Offset across : {Offset{-1, 0}, Offset{1, 0}}) {
            Walk hop = {station};
            for (const Offset step : {along, across, along, across}) {
                hop.push_back(hop.back() + step);
            }
            if (std::ranges::all_of(hop, [&](Square square) { return area.has(square); })) {
                hops.push_back(std::move(hop));
            }
        }
    }
    return hops;
}

// Between two removed squares a route makes one stretch, which stays in a part that has two doors.
// An open route makes one more at each end.
std::vector<int> partsToVisit(std::span<const CutPart> parts, int removed, const Ground& ground) {
    const bool isClosed = ground.route->mustClose;
    int freeEnds = isClosed ? 0 : 2 - static_cast<int>(givenEnds(ground).size());
    int stretches = (isClosed ? removed : removed - 1) + freeEnds;
    std::vector<int> bySize(parts.size());
    std::iota(bySize.begin(), bySize.end(), 0);
    std::ranges::stable_sort(bySize, std::greater(), [&](int part) { return parts[part].size; });
    std::vector<int> visited;
    for (const int part : bySize) {
        if (parts[part].givenEnds > 0) {
            visited.push_back(part);
        } else if (stretches > 0 && (!parts[part].isDeadEnd || freeEnds > 0)) {
            visited.push_back(part);
            --stretches;
            freeEnds -= parts[part].isDeadEnd ? 1 : 0;
        }
    }
    return visited;
}

bool holds(const Areas& claim, const Ground& ground) {
    if (ground.route->mustTurn && ground.route->mustClose) {
        return holdEveryLoop(claim.parts, ground);
    }
    return makesACycle(ground) ? holdEveryCycle(claim.parts, ground)
                               : areApart(claim.parts, ground);
}

bool holds(const Gap& claim, const Ground& ground) {
    std::map<Square, int> numbers;
    for (const auto& [number, square] : numberedSquares(ground)) {
        numbers[square] = number;
    }
    if (!numbers.contains(claim.from) || !numbers.contains(claim.to)) {
        return false;
    }
    const int moves = ground.distance(*ground.men.walker(), claim.from, claim.to);
    const int allowed = numbers[claim.to] - numbers[claim.from];
    const bool isOnWrongColour = ground.route->piece.changesColour() && (allowed - moves) % 2 != 0;
    return allowed > 0 && moves == claim.moves.value_or(unreachable) &&
           (moves > allowed || isOnWrongColour);
}

} // namespace caracole::argument
