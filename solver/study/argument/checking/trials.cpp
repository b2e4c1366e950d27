#include "solver/study/argument/checking/trials.h"

#include "solver/study/argument/checking/targets.h"

#include <set>

namespace caracole::argument {

std::vector<std::uint64_t> Reached::state() const {
    std::vector<std::uint64_t> words;
    game->describeState(words);
    return words;
}

std::optional<Reached> reach(const Ground& ground, const Solution& line) {
    std::unique_ptr<Game> game = ground.type.newGame(ground.puzzle);
    ground.spend(200 + ground.board.area());
    if ((ground.traits.hasOneWalker && !ground.men.walkerOn(ground.board)) || game->replay(line)) {
        return std::nullopt;
    }
    return Reached{line, std::move(game)};
}

std::vector<Reached> waysOn(const Ground& ground, const Reached& from) {
    const bool foldsQuietMoves = ground.hasLoneHunter();
    std::vector<Reached> ways;
    std::vector<Reached> queue = {from};
    std::set<Square> landings; // between captures, a lone hunter's square is the whole position
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Reached here = std::move(queue[next]);
        ground.spend(20 + ground.board.area() / 8);
        for (const Move move : here.game->legalMoves()) {
            if (foldsQuietMoves && !landings.insert(move.to).second) {
                continue;
            }
            ground.spend(20 + ground.board.area() / 16 + std::ssize(here.line.moves) / 4);
            std::unique_ptr<Game> game = here.game->clone();
            const bool takes = game->make(move).taken != letter::empty;
            const bool goesOn = foldsQuietMoves && !takes && !game->isSolved();
            Solution line = here.line;
            line.moves.push_back(move);
            (goesOn ? queue : ways).push_back({std::move(line), std::move(game)});
        }
    }
    return ways;
}

bool holds(const Trials& claim, const Ground& ground) {
    const Objective objective = ground.type.description().objective;
    const auto beatsTheBound = [&](int length) {
        return !claim.bound || isBetter(objective, length, *claim.bound);
    };
    std::vector<Reached> positions;
    std::map<std::vector<std::uint64_t>, int> lengths;
    for (const Trial& trial : claim.trials) {
        const std::optional<Reached> position = reach(ground, trial.line);
        if (!position || !lengths.emplace(position->state(), position->game->length()).second) {
            return false;
        }
        positions.push_back(*position);
    }
    const auto isCovered = [&](const Reached& way) {
        const auto listed = lengths.find(way.state());
        const int length = way.game->length();
        // Where any solution at all would refute the claim, it is no matter how soon it comes.
        return (objective == Objective::Fewest && !beatsTheBound(length)) ||
               (listed != lengths.end() &&
                (!claim.bound || !isBetter(objective, length, listed->second)));
    };
    for (std::size_t index = 0; index < positions.size(); ++index) {
        const Game& game = *positions[index].game;
        const std::optional<Legs>& rest = claim.trials[index].rest;
        const bool isClosed =
            rest ? holds(*rest, ground, game.board()) &&
                       !beatsTheBound(game.length() + rest->total())
                 : std::ranges::all_of(waysOn(ground, positions[index]), isCovered);
        if (!isClosed || (game.isSolved() && beatsTheBound(game.length()))) {
            return false;
        }
    }
    return !claim.trials.empty() && claim.trials.front().line.moves.empty();
}

} // namespace caracole::argument
