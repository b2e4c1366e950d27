#pragma once

#include "solver/puzzles/swap/words/word_board.h"

namespace caracole::swapping::words {

/// A bound for rooks and bishops, which cannot pass each other on a line.
///
/// The pieces that never leave a line keep their order, so they are a common subsequence of its
/// kinds now and at the end. Each of the others makes an *exit*. Every cell lies on two lines, and
/// a move along one is an exit from the other, so there are at least as many moves as exits.
class Lines {
public:
    /// Whether moves are counted, of two kinds that slide along two axes.
    static bool suit(const WordBoard& board);

    explicit Lines(const WordBoard& board);

    void arrange(const Position& position);
    int exitsTo(End end) const { return whole_[0].exits[end] + whole_[1].exits[end]; }

    Prospect prospectOf(int kind, int from, End end) const {
        Prospect prospect;
        for (const int axis : {0, 1}) {
            const Cells along = lines_[seats_[from][axis].line].cells;
            const Survey& across = whole_[1 - axis];
            const Cells welcoming = along & across.welcoming[kind][end];
            const bool isRelief = has(across.spare[end], from);
            prospect.nearer |= isRelief ? welcoming : 0;
            prospect.noFarther |= isRelief ? along : welcoming;
        }
        return prospect;
    }

private:
    /// What holds on one line, or on all those along an axis.
    struct Survey {
        ByEnd<int> exits{};
        /// The pieces that are each one exit fewer once they have left.
        ByEnd<Cells> spare{};
        /// For each kind, the cells where a further piece is no further exit.
        std::array<ByEnd<Cells>, 2> welcoming{};
    };
    struct Line {
        Cells cells = 0;
        int axis = 0;
        /// Where its patterns begin in `surveyOfPattern_`.
        int offset = 0;
    };
    /// A cell's line along one axis. The kinds on a line, counted from 1, are the digits of its
    /// pattern in base 3.
    struct Seat {
        int line = 0;
        int worth = 0;
    };

    void addLine(Cells cells, int axis);
    Survey survey(Cells line, const Position& position) const;
    int countExits(Cells line, Cells first, Cells second, End end) const;

    const WordBoard& board_;
    std::vector<Line> lines_;
    std::array<std::array<Seat, 2>, mostCells> seats_{};
    /// Surveys are made on first use, and numbered from 1.
    std::pmr::vector<int> surveyOfPattern_;
    std::pmr::vector<Survey> surveys_;
    std::vector<int> patterns_;
    std::array<Survey, 2> whole_;
};

} // namespace caracole::swapping::words
