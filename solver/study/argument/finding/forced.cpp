#include "solver/study/argument/checking/forcing.h"
#include "solver/study/argument/finding/brief.h"

namespace caracole::argument {
namespace {

/// The forced moves from a square onwards, until they end or come round. No square has too many.
Squares chainFrom(Square first, const Forcing& forcing) {
    Squares chain = {first};
    for (;;) {
        Squares onward = forcing.forcedFrom(chain.back());
        if (chain.size() > 1) {
            std::erase(onward, chain[chain.size() - 2]);
        }
        forcing.area().ground().spend(2);
        if (onward.empty() || onward.front() == first) {
            return chain;
        }
        chain.push_back(onward.front());
    }
}

/// Where a turning loop can get to from a square, or come from. Empty if that is much of the board.
Squares closureOf(Square seed, bool isForward, const Forcing& forcing) {
    constexpr std::size_t mostSquares = 4000;
    const Board& board = forcing.area().ground().board;
    Squares closure = {seed};
    std::set<Square> isIn = {seed};
    for (std::size_t next = 0; next < closure.size(); ++next) {
        for (const Square to : forcing.options(closure[next])) {
            if (runsForward({closure[next], to}, board) == isForward && isIn.insert(to).second) {
                closure.push_back(to);
            }
        }
        if (closure.size() > std::min(mostSquares, forcing.area().squares().size() * 2 / 3)) {
            return {};
        }
    }
    return closure;
}

std::optional<Forced> findSnag(const Forcing& forcing, const Squares& squares) {
    using enum Forced::Snag;
    for (const Forced::Snag snag : {TooMany, TooFew, Ring, Joined}) {
        for (const Square square : squares) {
            Squares where =
                snag == Ring || snag == Joined ? chainFrom(square, forcing) : Squares{square};
            if (forcing.shows(snag, where)) {
                return Forced{{}, snag, std::move(where)};
            }
        }
    }
    if (!forcing.area().ground().route->mustTurn) {
        return std::nullopt;
    }
    for (const Square seed : {forcing.required().front(), forcing.required().back()}) {
        for (const bool isForward : {true, false}) {
            if (Squares where = closureOf(seed, isForward, forcing); forcing.shows(OneWay, where)) {
                return Forced{{}, OneWay, std::move(where)};
            }
        }
    }
    return std::nullopt;
}

std::vector<Move> nextWave(const Forcing& forcing, const Squares& squares) {
    std::set<Move> wave;
    for (const Square from : squares) {
        for (const Square to : forcing.options(from)) {
            if (std::ranges::count(forcing.forcedFrom(from), to) == 0 &&
                forcing.isForced({from, to})) {
                wave.insert({from, to});
            }
        }
    }
    return {wave.begin(), wave.end()};
}

/// Leaves out every move that the snag can do without, in ever smaller bunches.
void trim(Forced& claim, const Forcing& start) {
    for (auto wave = std::ssize(claim.waves) - 1; wave >= 0; --wave) {
        for (auto bunch = std::ssize(claim.waves[wave]); bunch > 0; bunch /= 2) {
            for (auto end = std::ssize(claim.waves[wave]); end >= bunch; end -= bunch) {
                Forced shorter = claim;
                std::vector<Move>& moves = shorter.waves[wave];
                moves.erase(moves.begin() + end - bunch, moves.begin() + end);
                if (holds(shorter, start)) {
                    claim = std::move(shorter);
                }
            }
        }
    }
    std::erase(claim.waves, std::vector<Move>());
}

/// One wave has one reason for all its moves, however many they are.
bool isShort(const Forced& claim) {
    constexpr std::size_t mostMoves = 24;
    std::size_t moves = 0;
    for (const std::vector<Move>& wave : claim.waves) {
        moves += wave.size();
    }
    return claim.waves.size() <= 1 || moves <= mostMoves;
}

} // namespace

std::optional<Forced> findForced(const Area& area, int length, const Colouring& colours) {
    constexpr std::size_t mostWaves = 5;
    constexpr std::size_t mostSquaresToTrim = 2500;
    const Forcing start(area, length, colours);
    if (start.required().empty()) {
        return std::nullopt;
    }
    Forcing forcing = start;
    // Only a square with few moves, or beside a forced one, can force anything.
    std::set<Square> watched;
    for (const Square square : start.required()) {
        if (area.neighbours(square).size() < 4) {
            watched.insert(square);
        }
    }
    std::vector<std::vector<Move>> waves;
    for (;;) {
        const Squares squares(watched.begin(), watched.end());
        if (std::optional<Forced> claim = findSnag(forcing, squares)) {
            claim->waves = std::move(waves);
            if (area.squares().size() <= mostSquaresToTrim) {
                trim(*claim, start);
            }
            return isShort(*claim) ? claim : std::nullopt;
        }
        waves.push_back(nextWave(forcing, squares));
        if (waves.back().empty() || waves.size() > mostWaves) {
            return std::nullopt;
        }
        for (const Move move : waves.back()) {
            forcing.add(move);
            for (const Square end : {move.from, move.to}) {
                const Squares beside = area.neighbours(end);
                watched.insert(beside.begin(), beside.end());
            }
        }
    }
}

} // namespace caracole::argument
