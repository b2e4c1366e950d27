#include "solver/puzzles/swap/words/direct_plays.h"

#include <array>

namespace caracole::swapping::words {
namespace {

class DirectPlays {
public:
    DirectPlays(const WordBoard& board, const Position& position, End end) : board_(board) {
        const Position& wanted = board.at(end);
        Cells occupied = 0;
        for (std::size_t kind = 0; kind < position.size(); ++kind) {
            occupied |= position[kind];
            strays_ |= position[kind] & ~wanted[kind];
            unfilled_ |= wanted[kind] & ~position[kind];
            lanes_ &= ~wanted[kind];
        }
        gaps_ = unfilled_ & ~occupied;
        // With one gap, the piece that is on no target goes last: after it nothing could move.
        lanes_ &= std::has_single_bit(gaps_) ? ~occupied : allCells;
        for (std::size_t kind = 0; kind < position.size(); ++kind) {
            forEachCell(position[kind] & strays_, [&](int from) {
                options_[from] = reachOfPlay(from) & wanted[kind] & unfilled_;
            });
        }
    }

    bool freesEveryPiece() const {
        Cells freed = gaps_;
        for (Cells before = 0; before != freed;) {
            before = freed;
            forEachCell(strays_ & ~freed,
                        [&](int from) { freed |= (options_[from] & freed) != 0 ? only(from) : 0; });
        }
        return (strays_ & ~freed) == 0;
    }

    bool givesEachPieceATarget() {
        bool isMatched = true;
        forEachCell(strays_, [&](int from) {
            Cells untried = allCells;
            isMatched = isMatched && findTarget(from, untried);
        });
        return isMatched;
    }

    /// A piece can take another's target only if a ring of pieces gives way back to it.
    void dropOptionsOfNoMatching() {
        std::array<Cells, mostCells> givesWay{};
        forEachCell(unfilled_, [&](int target) { givesWay[target] = options_[takers_[target]]; });
        forEachCell(unfilled_, [&](int via) {
            forEachCell(unfilled_, [&](int target) {
                givesWay[target] |= givesWay[via] & (0 - (givesWay[target] >> via & 1));
            });
        });
        forEachCell(unfilled_, [&](int own) {
            Cells& options = options_[takers_[own]];
            forEachCell(options,
                        [&](int other) { options ^= has(givesWay[other], own) ? 0 : only(other); });
        });
    }

private:
    Cells reachOfPlay(int from) {
        Cells reached = 0;
        Cells passed = 0;
        Cells fresh = only(from);
        for (Cells gapsLeft = gaps_; gapsLeft != 0 && fresh != 0; gapsLeft &= gapsLeft - 1) {
            passed |= fresh;
            forEachCell(fresh, [&](int cell) { reached |= reachByLanes(cell); });
            fresh = reached & unfilled_ & ~passed;
        }
        return reached;
    }

    /// Where a piece can go if it passes no target.
    Cells reachByLanes(int from) {
        if (!has(measured_, from)) {
            const Cells next = board_.reach(from, ~lanes_);
            Cells reached = next;
            for (Cells left = next & lanes_; left != 0;) {
                const int lane = std::countr_zero(left);
                const Cells district = districtOf(lane);
                reached |= district;
                left &= ~district & ~only(lane);
            }
            byLanes_[from] = reached;
            measured_ |= only(from);
        }
        return byLanes_[from];
    }

    /// The lanes that are joined to this one, and the cells that they lead to.
    Cells districtOf(int lane) {
        if (!has(mapped_, lane)) {
            Cells district = only(lane);
            for (Cells fresh = district; fresh != 0;) {
                const Cells next = board_.reachOfAll(fresh, ~lanes_);
                fresh = next & lanes_ & ~district;
                district |= next;
            }
            forEachCell(district & lanes_, [&](int cell) { districts_[cell] = district; });
            mapped_ |= district & lanes_;
        }
        return districts_[lane];
    }

    /// An augmenting path, by Kuhn's method.
    bool findTarget(int from, Cells& untried) {
        for (Cells choices = options_[from]; (choices &= untried) != 0;) {
            const int target =
                std::countr_zero((choices & ~taken_) != 0 ? choices & ~taken_ : choices);
            untried ^= only(target);
            if (!has(taken_, target) || findTarget(takers_[target], untried)) {
                taken_ |= only(target);
                takers_[target] = from;
                return true;
            }
        }
        return false;
    }

    const WordBoard& board_;
    Cells strays_ = 0;
    /// The targets without a piece of their kind, and those of them without any.
    Cells unfilled_ = 0;
    Cells gaps_ = 0;
    /// The cells that are no target, and that a play may pass.
    Cells lanes_ = allCells;

    Cells measured_ = 0;
    std::array<Cells, mostCells> byLanes_{};
    Cells mapped_ = 0;
    std::array<Cells, mostCells> districts_{};
    /// For each stray, the targets in its reach.
    std::array<Cells, mostCells> options_{};
    Cells taken_ = 0;
    std::array<int, mostCells> takers_{};
};

} // namespace

bool mayFinishDirectly(const WordBoard& board, const Position& position, End end) {
    board.task().context().poll(4 + 2 * board.task().pieceCount());
    DirectPlays plays(board, position, end);
    if (!plays.givesEachPieceATarget()) {
        return false;
    }
    plays.dropOptionsOfNoMatching();
    return plays.freesEveryPiece();
}

} // namespace caracole::swapping::words
