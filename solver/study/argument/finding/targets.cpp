#include "solver/study/argument/checking/targets.h"

#include "solver/study/argument/finding/brief.h"

namespace caracole::argument {
namespace {

Leg nearestOf(const Squares& from, const Squares& to, const Ground& ground, const Board& position) {
    Leg nearest{.from = {}, .to = {}, .moves = unreachable};
    for (const Square one : from) {
        for (const Square other : to) {
            if (const int moves = legLength(ground, position, one, other);
                one != other && moves < nearest.moves) {
                nearest = {one, other, moves};
            }
        }
    }
    return nearest;
}

Legs approachesOf(const Ground& ground, const Board& position) {
    const Squares targets = ground.targetsOn(position);
    Squares stops = ground.moversOn(position);
    stops.insert(stops.end(), targets.begin(), targets.end());
    Legs legs{Legs::Kind::Approaches};
    for (const Square target : targets) {
        legs.legs.push_back(nearestOf(stops, {target}, ground, position));
    }
    return legs;
}

Legs linksOf(const Ground& ground, const Board& position) {
    Squares left = ground.targetsOn(position);
    Squares joined = ground.moversOn(position);
    Legs legs{Legs::Kind::Links};
    while (!left.empty() && legs.total() < unreachable) {
        legs.legs.push_back(nearestOf(joined, left, ground, position));
        std::erase(left, legs.legs.back().to);
        joined.push_back(legs.legs.back().to);
    }
    return legs;
}

Leg wayHomeOf(const Ground& ground, const Board& position) {
    const Square home = *ground.men.walkerOn(ground.board);
    const Squares targets = ground.targetsOn(position);
    const Squares lastStops = targets.empty() ? ground.moversOn(position) : targets;
    return lastStops.front() == home ? Leg{home, home, 0}
                                     : nearestOf(lastStops, {home}, ground, position);
}

std::vector<Move> lastingAttacks(const Ground& ground) {
    std::vector<Move> attacks;
    for (const Square guard : ground.board.find(ground.men.symbols(Role::Prey))) {
        for (const Square ward : ground.movesFrom(guard, ground.men[ground.board.at(guard)])) {
            if (isLastingAttack(ground, {guard, ward})) {
                attacks.push_back({guard, ward});
            }
        }
    }
    return attacks;
}

/// From a target to its guard, to that one's guard and so on, until one comes again.
std::optional<Guarding> findDeadlock(std::vector<Move> attacks, const Ground& ground) {
    const auto attackOn = [](const std::vector<Move>& among, Square ward) {
        return std::ranges::find(among, ward, &Move::to);
    };
    for (std::vector<Move> before; before != attacks;) {
        ground.spend(std::ssize(attacks) * std::ssize(attacks) / 8);
        before = attacks;
        std::erase_if(attacks,
                      [&](Move attack) { return attackOn(before, attack.from) == before.end(); });
    }
    std::optional<Guarding> shortest;
    for (const Square target : ground.targetsOn(ground.board)) {
        std::vector<Move> chain;
        for (Square ward = target;
             attackOn(attacks, ward) != attacks.end() && attackOn(chain, ward) == chain.end();
             ward = chain.back().from) {
            ground.spend(std::ssize(attacks) / 4);
            chain.push_back(*attackOn(attacks, ward));
        }
        if (!chain.empty() && (!shortest || chain.size() < shortest->attacks.size())) {
            shortest = {chain, true};
        }
    }
    return shortest;
}

} // namespace

std::optional<Legs> findLegs(const Ground& ground, const Board& position) {
    constexpr int mostLinks = 120;
    Legs legs = approachesOf(ground, position);
    if (std::ranges::count(legs.legs, unreachable, &Leg::moves) > 0) {
        return std::nullopt;
    }
    if (std::ssize(legs.legs) <= mostLinks) {
        legs = std::ranges::max(legs, linksOf(ground, position), {}, &Legs::total);
    }
    if (ground.traits.returnsHome) {
        legs.legs.push_back(wayHomeOf(ground, position));
    }
    return !legs.legs.empty() && legs.total() < unreachable ? std::optional(legs) : std::nullopt;
}

void argueAboutTargets(Brief& brief) {
    constexpr std::size_t mostAttacksToTell = 12;
    const Ground& ground = brief.ground();
    const std::optional<int> captures = capturesNeeded(ground);
    if ((captures && brief.offer({OneEach{*captures}})) || !ground.traits.seeksPrey) {
        return;
    }
    const std::vector<Move> attacks = lastingAttacks(ground);
    if (const auto deadlock = brief.aim() ? std::nullopt : findDeadlock(attacks, ground)) {
        brief.offer({*deadlock});
        return;
    }
    const std::optional<Parity> parity = brief.aim() ? findParity(ground) : std::nullopt;
    if (const std::optional<Legs> legs = findLegs(ground, ground.board);
        legs && (brief.offer({*legs}) || (parity && brief.offer({*legs, *parity})))) {
        return;
    }
    Argument argument;
    if (!attacks.empty() && attacks.size() <= mostAttacksToTell) {
        argument.emplace_back(Guarding{attacks});
    }
    // Parity is worth its step only where the trials are too many without it.
    std::optional<Trials> trials = findTrials(ground, brief.aim());
    if (!trials && parity) {
        argument.emplace_back(*parity);
        trials = findTrials(ground, *brief.aim() - 1);
    }
    if (trials) {
        argument.emplace_back(*trials);
        brief.offer(std::move(argument));
    }
}

} // namespace caracole::argument
