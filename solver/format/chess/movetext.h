#pragma once

#include "solver/format/chess/pgn_scanner.h"
#include "solver/model/men.h"

#include <vector>

namespace caracole {

/// The main line of a game of PGN.
class Movetext {
public:
    /// Nothing unless all of the lines are one game's moves, without tags.
    static std::optional<Movetext> of(const LineReader& lines);

    /// Takes a number, a null move or a word.
    void add(const PgnToken& token);

    bool isEmpty() const { return text_.empty(); }
    bool isNumbered() const { return isNumbered_; }
    /// The moves alone, each on its own line and column.
    LineReader lines() const { return LineReader(text_, linesBefore_); }
    /// Who makes each move. Empty unless the numbers tell.
    std::vector<Side> sides() const { return tellsSides() ? sides_ : std::vector<Side>(); }
    /// The first move of the side that did not begin, or empty.
    std::string_view reply() const { return tellsSides() ? reply_ : std::string_view(); }

private:
    bool tellsSides() const { return isNumbered_ && !isOvercrowded_; }
    void keep(const Line& word);
    Side takeTurn();

    std::string text_;
    int linesBefore_ = 0;
    Line latest_;
    std::vector<Side> sides_;
    std::string_view reply_;
    /// How many of the two turns under the latest number have gone.
    int turnsGone_ = 0;
    bool isNumbered_ = false;
    bool isOvercrowded_ = false;
};

/// Whether a word is a move that names its piece, as "Nxe4+" does.
bool namesItsPiece(std::string_view word);

} // namespace caracole
