#include "solver/study/argument/checking/targets.h"

#include <set>

namespace caracole::argument {
namespace {

/// One man must be left, and every move takes another. So men only stand where some began.
bool leavesOneMan(const Ground& ground) {
    return ground.traits.hasOneLength && ground.traits.everyMoveTakes;
}

bool isSealed(const std::set<Square>& inside, const Ground& ground,
              std::span<const Man* const> kinds) {
    const auto isInside = [&](Square square) { return inside.contains(square); };
    if (!leavesOneMan(ground)) { // all these men move alike in both directions
        return std::ranges::all_of(inside, [&](Square square) {
            return std::ranges::all_of(ground.stepsFrom(square, kinds), isInside);
        });
    }
    return std::ranges::all_of(ground.moversOn(ground.board), [&](Square from) {
        return std::ranges::all_of(kinds, [&](const Man* man) {
            return std::ranges::all_of(ground.movesFrom(from, *man), [&](Square to) {
                return ground.board.at(to) == letter::empty || isInside(to) == isInside(from);
            });
        });
    });
}

int shortestLeg(const Ground& ground, const Board& position, const Squares& from,
                const Squares& to) {
    int least = unreachable;
    for (const Square one : from) {
        for (const Square other : to) {
            least = one == other ? least : std::min(least, legLength(ground, position, one, other));
        }
    }
    return least;
}

bool isWayHome(const Leg& leg, const Ground& ground, const Board& position) {
    const Squares targets = ground.targetsOn(position);
    const Squares lastStops = targets.empty() ? ground.moversOn(position) : targets;
    const auto isNoNearer = [&](Square stop) {
        return legLength(ground, position, stop, leg.to) >= leg.moves;
    };
    return leg.to == ground.men.walkerOn(ground.board) &&
           std::ranges::count(lastStops, leg.from) > 0 &&
           leg.moves == legLength(ground, position, leg.from, leg.to) &&
           std::ranges::all_of(lastStops, isNoNearer);
}

} // namespace

int legLength(const Ground& ground, const Board& position, Square from, Square to) {
    ground.spend(4);
    int least = unreachable;
    for (const Man* man : ground.movers) {
        if (!ground.men.is(position.at(from), Role::Mover) || position.at(from) == man->symbol) {
            least = std::min(least, ground.distance(*man, to, from));
        }
    }
    return least;
}

std::optional<int> capturesNeeded(const Ground& ground) {
    if (leavesOneMan(ground)) {
        return std::max(0, static_cast<int>(ground.moversOn(ground.board).size()) - 1);
    }
    const auto targets = static_cast<int>(ground.targetsOn(ground.board).size());
    return targets > 0 ? std::optional(targets + (ground.traits.returnsHome ? 1 : 0))
                       : std::nullopt;
}

std::optional<bool> parityOf(const Ground& ground, const Colouring& colours) {
    const auto countOnColour = [&](const Squares& squares) {
        return std::ranges::count_if(
            squares, [&](Square square) { return colours[ground.board.index(square)] == 1; });
    };
    if (ground.traits.unit != Traits::Unit::Moves || !ground.alternates(colours)) {
        return std::nullopt;
    }
    const auto atStart = countOnColour(ground.moversOn(ground.board));
    if (ground.goal && !ground.traits.hasPartialGoal) {
        return (atStart + countOnColour(ground.moversOn(*ground.goal))) % 2 != 0;
    }
    if (ground.traits.returnsHome) {
        return false;
    }
    // The best route ends on a target.
    const Squares targets = ground.targetsOn(ground.board);
    const auto onColour = countOnColour(targets);
    if (!ground.traits.hasOneWalker || targets.empty() || onColour % std::ssize(targets) != 0) {
        return std::nullopt;
    }
    return (atStart == 1) != (onColour > 0);
}

bool isLastingAttack(const Ground& ground, Move attack) {
    const auto isPrey = [&](Square square) {
        return ground.board.contains(square) && ground.men.is(ground.board.at(square), Role::Prey);
    };
    if (!ground.traits.blackGuards || !isPrey(attack.from) || !isPrey(attack.to)) {
        return false;
    }
    const Man& guard = ground.men[ground.board.at(attack.from)];
    const std::optional<Offset> step = guard.rays.stepTowards(attack.from, attack.to);
    if (!step) {
        return false;
    }
    for (Square passed = attack.from + *step; passed != attack.to; passed = passed + *step) {
        const bool shields = !ground.isOpen(passed) ||
                             (isPrey(passed) && !ground.men[ground.board.at(passed)].isStar());
        if (shields || !ground.traits.hasOneWalker) { // or a team-mate might step in
            return false;
        }
    }
    return true;
}

bool holds(const Sealed& claim, const Ground& ground) {
    const std::set<Square> inside(claim.squares.begin(), claim.squares.end());
    const auto countInside = [&](const Squares& squares) {
        return std::ranges::count_if(squares, [&](Square at) { return inside.contains(at); });
    };
    const Man* kind = claim.lack == Sealed::Lack::Men ? ground.men.find(claim.symbol) : nullptr;
    const std::span<const Man* const> kinds =
        kind != nullptr ? std::span<const Man* const>(&kind, kind->role == Role::Mover ? 1 : 0)
                        : ground.movers;
    const bool standsStill = kinds.empty();
    if (!std::ranges::all_of(
            inside,
            [&](Square at) { return standsStill ? ground.board.exists(at) : ground.isOpen(at); }) ||
        !isSealed(inside, ground, kinds)) {
        return false;
    }
    const auto movers = countInside(ground.moversOn(ground.board));
    switch (claim.lack) {
    case Sealed::Lack::Men:
        return ground.goal && kind != nullptr &&
               countInside(ground.board.find(kind->symbol)) <
                   countInside(ground.goal->find(kind->symbol));
    case Sealed::Lack::Room:
        return ground.goal && movers == std::ssize(inside) &&
               std::ranges::any_of(inside, [&](Square at) {
                   return ground.goal->at(at) != letter::empty &&
                          ground.goal->at(at) != ground.board.at(at);
               });
    case Sealed::Lack::Mover:
        return movers == 0 && countInside(ground.targetsOn(ground.board)) > 0;
    case Sealed::Lack::Union:
        break;
    }
    return leavesOneMan(ground) && movers > 0 && movers < std::ssize(ground.moversOn(ground.board));
}

bool holds(const Legs& claim, const Ground& ground, const Board& position) {
    const Squares targets = ground.targetsOn(position);
    if (!ground.traits.seeksPrey ||
        claim.legs.size() != targets.size() + (ground.traits.returnsHome ? 1 : 0)) {
        return false;
    }
    const bool areLinks = claim.kind == Legs::Kind::Links;
    Squares sources = ground.moversOn(position);
    if (!areLinks) {
        sources.insert(sources.end(), targets.begin(), targets.end());
    }
    Squares left = targets;
    for (const Leg& leg : std::span(claim.legs).first(targets.size())) {
        // Links are laid as by Prim: always the shortest from what is joined to what is not.
        const Squares ends = areLinks ? left : Squares{leg.to};
        if (std::erase(left, leg.to) == 0 || std::ranges::count(sources, leg.from) == 0 ||
            leg.moves != legLength(ground, position, leg.from, leg.to) ||
            leg.moves != shortestLeg(ground, position, sources, ends) || leg.moves == unreachable) {
            return false;
        }
        if (areLinks) {
            sources.push_back(leg.to);
        }
    }
    return !ground.traits.returnsHome || isWayHome(claim.legs.back(), ground, position);
}

bool holds(const Guarding& claim, const Ground& ground) {
    const auto isGuarded = [&](Square square) {
        return std::ranges::count(claim.attacks, square, &Move::to) > 0;
    };
    return std::ranges::all_of(claim.attacks,
                               [&](Move attack) { return isLastingAttack(ground, attack); }) &&
           (!claim.isDeadlock || (std::ranges::all_of(claim.attacks, isGuarded, &Move::from) &&
                                  std::ranges::any_of(ground.targetsOn(ground.board), isGuarded)));
}

} // namespace caracole::argument
