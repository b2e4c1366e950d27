#pragma once

#include "solver/model/solution.h"

#include <cstdint>
#include <span>
#include <vector>

namespace caracole {

/// Exactly what the rest of a solution depends on, in a fixed number of words.
using StateKey = std::span<const std::uint64_t>;

/// A stack of steps, each with the state that it leads to. A step adds 1 to a solution's length: it
/// is a move, a play, or a visit to a square. A move from a square to itself begins a route there.
class StepStack {
public:
    explicit StepStack(int wordsPerKey) : words_(wordsPerKey) {}

    void push(StateKey next, std::span<const Move> moves) {
        keys_.insert(keys_.end(), next.begin(), next.end());
        moves_.insert(moves_.end(), moves.begin(), moves.end());
        firstMove_.push_back(moves_.size());
    }
    void push(StateKey next, Move move) { push(next, {&move, 1}); }

    void truncate(std::size_t count) {
        keys_.resize(count * words_);
        firstMove_.resize(count + 1);
        moves_.resize(firstMove_.back());
    }

    std::size_t size() const { return firstMove_.size() - 1; }
    StateKey key(std::size_t step) const { return StateKey(keys_).subspan(step * words_, words_); }
    std::span<const Move> moves(std::size_t step) const {
        return std::span(moves_).subspan(firstMove_[step], firstMove_[step + 1] - firstMove_[step]);
    }
    std::size_t bytes() const {
        return (keys_.capacity() + firstMove_.capacity()) * sizeof(std::uint64_t) +
               moves_.capacity() * sizeof(Move);
    }

private:
    std::size_t words_;
    std::vector<std::uint64_t> keys_;
    std::vector<Move> moves_;
    std::vector<std::size_t> firstMove_{0};
};

/// A puzzle as states and steps, with one path for each solution that is to be counted.
class StateSpace {
public:
    StateSpace() = default;
    StateSpace(const StateSpace&) = delete;
    StateSpace& operator=(const StateSpace&) = delete;
    virtual ~StateSpace() = default;

    virtual std::vector<std::uint64_t> start() const = 0;

    /// Pushes every step that can begin a finish in exactly `left` steps, and as few others as it
    /// can cheaply tell. If `left` is 1, it pushes only steps that solve the puzzle.
    virtual void expand(StateKey state, int left, StepStack& steps) = 0;
};

} // namespace caracole
