#pragma once

#include "solver/model/game.h"
#include "solver/model/option.h"
#include "solver/model/puzzle.h"

#include <memory>
#include <optional>
#include <vector>

namespace caracole::capture {

enum class Aim {
    All,   ///< take every black man and star
    Stars, ///< collect the stars; black men may be taken on the way
    Check, ///< attack the black king
};

struct Rules {
    Men men;
    Aim aim = Aim::All;
    /// After each move, no black man attacks a white one.
    bool safe = false;
    /// Every move takes a man or a star.
    bool chain = false;
    /// The route ends on its first square.
    bool closed = false;
    /// The moves allowed. It changes what is said about the optimum, not the search.
    std::optional<int> limit;

    static std::vector<Option> options();
    static Rules of(const Puzzle& puzzle);

    const Piece& piece() const { return men.firstMover().piece(); }
    /// Whether the aim is to take this man.
    bool isTarget(const Man& man) const {
        return man.role == Role::Prey && (aim == Aim::All || (aim == Aim::Stars && man.isStar()));
    }
    std::string targets() const {
        return men.symbolsWhere([&](const Man& man) { return isTarget(man); });
    }
    int targetCount(const Board& board) const { return board.count(targets()); }
};

std::unique_ptr<Game> newGame(const Puzzle& puzzle);

} // namespace caracole::capture
