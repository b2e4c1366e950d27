#pragma once

#include "solver/puzzles/swap/lineup.h"

namespace caracole::swapping {

/// Shunts pieces about with no regard for `turns` and `safe`, and records the moves. Its
/// manoeuvres keep off locked squares. One that fails may have made moves: see `rollBack`.
class Shunter {
public:
    explicit Shunter(const Task& task);

    const Lineup& lineup() const { return lineup_; }
    int moveCount() const { return static_cast<int>(moves_.size()); }

    void play(Step move);
    /// Takes back and forgets every move after the first `count`.
    void rollBack(int count);
    /// Plays the moves from number `first` up to `last` backwards, whichever pieces they now move.
    void retrace(int first, int last);

    void lock(int node);
    bool isLocked(int node) const { return isLocked_[node]; }
    void unlockAll();

    /// Empties a square by pushing pieces towards the nearest empty one.
    bool clear(int node);

    /// Brings the nearest piece whose node `isWanted` to the target, pushing others aside.
    template <typename IsWanted> bool fetch(int target, IsWanted isWanted) {
        const auto isOpen = [&](int node) { return !isLocked_[node]; };
        const std::optional<int> source = flood_.find(target, isOpen, isWanted);
        return source && carry(flood_.wayBack(*source));
    }

    /// Brings one particular piece, without looking for the shortest way.
    bool fetchFromAfar(int target, int source);

    /// Fills an empty target and empties the nearest square that `isSpare`, whatever is locked.
    /// Each piece on the way between them moves up to the place of the next.
    template <typename IsSpare> bool shift(int target, IsSpare isSpare) {
        const auto source = flood_.find(target, Flood::anywhere, isSpare);
        if (source) {
            moveUp(flood_.wayBack(*source));
        }
        return source.has_value();
    }

    /// The moves, without those taken back at once, and with a slider's steps joined.
    Steps tidyMoves() const;

private:
    bool carry(const Steps& way);
    void moveUp(const Steps& way);

    const Task& task_;
    Lineup lineup_;
    Flood flood_;
    Steps moves_;
    std::pmr::vector<bool> isLocked_;
    std::vector<int> locks_;
};

} // namespace caracole::swapping
