#pragma once

#include "solver/model/game.h"
#include "solver/model/option.h"
#include "solver/model/puzzle.h"

#include <memory>
#include <vector>

namespace caracole::solitaire {

constexpr int mostMen = 256;
/// How often a man may move under the solo rules.
constexpr int soloMoves = 2;

struct Rules {
    Men men;
    /// No man moves more than twice, and a king is never taken.
    bool solo = false;

    static std::vector<Option> options();
    static Rules of(const Puzzle& puzzle);

    bool isImmune(const Man& man) const { return solo && man.is(Piece::Kind::King); }
};

std::unique_ptr<Game> newGame(const Puzzle& puzzle);

} // namespace caracole::solitaire
