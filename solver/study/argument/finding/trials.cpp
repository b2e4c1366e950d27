#include "solver/study/argument/checking/trials.h"

#include "solver/study/argument/finding/brief.h"

#include <set>

namespace caracole::argument {

std::optional<Trials> findTrials(const Ground& ground, std::optional<int> bound) {
    // More would not be read.
    constexpr int mostLines = 24;
    constexpr int mostPositions = 80;
    const Objective objective = ground.type.description().objective;
    const auto isWorthALook = [&](int length) {
        return !bound || objective == Objective::Most || length < *bound;
    };
    const std::optional<Reached> start = reach(ground, {});
    if (!start) {
        return std::nullopt;
    }

    // The shortest first, so that each position is listed with its best line.
    struct Lead {
        Reached position;
        int parent;
    };
    std::multimap<int, Lead> leads = {{0, {*start, -1}}};
    std::set<std::vector<std::uint64_t>> listed;
    std::set<int> parents;
    Trials claim{{}, bound};
    while (!leads.empty()) {
        const auto [position, parent] = leads.extract(leads.begin()).mapped();
        if (!listed.insert(position.state()).second) {
            continue;
        }
        const Game& game = *position.game;
        const auto index = static_cast<int>(claim.trials.size());
        parents.insert(parent);
        if (index >= mostPositions || index + 2 - std::ssize(parents) > mostLines ||
            (game.isSolved() && (!bound || isBetter(objective, game.length(), *bound)))) {
            return std::nullopt;
        }
        std::optional<Legs> rest =
            bound && ground.traits.seeksPrey ? findLegs(ground, game.board()) : std::nullopt;
        if (rest && !isWorthALook(game.length() + rest->total())) {
            claim.trials.push_back({position.line, std::move(rest)});
            continue;
        }
        if (!ground.hasLoneHunter() && std::ssize(game.legalMoves()) > 2 * mostPositions) {
            return std::nullopt;
        }
        claim.trials.push_back({position.line});
        for (Reached& way : waysOn(ground, position)) {
            if (const int length = way.game->length(); isWorthALook(length)) {
                leads.emplace(length, Lead{std::move(way), index});
            }
        }
    }
    return claim;
}

} // namespace caracole::argument
