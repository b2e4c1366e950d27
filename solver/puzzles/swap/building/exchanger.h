#pragma once

#include "solver/puzzles/swap/building/shunter.h"

namespace caracole::swapping {

/// Lets two or three pieces change places anywhere on the board, and leaves all others as they
/// stand. Either may fail, and then changes nothing.
class Exchanger {
public:
    Exchanger(const Task& task, Shunter& shunter) : task_(task), shunter_(shunter), flood_(task) {}

    /// Needs two empty squares.
    bool exchange(int one, int other);
    /// The piece on `second` goes to `first`, the one on `third` to `second`, and the one on
    /// `first` to `third`. Needs one empty square.
    bool rotate(int first, int second, int third);

    /// After many failures the board is taken to be too narrow for these manoeuvres.
    bool hasGivenUp() const { return triesLeft_ <= 0; }

private:
    /// Pieces take the seats, the gaps are cleared, and then the moves permute those seated.
    struct Manoeuvre {
        std::vector<int> seats;
        std::vector<int> gaps;
        std::vector<Step> moves;
    };

    std::vector<int> junctionsNear(int node);
    std::vector<Manoeuvre> exchangesAt(int junction) const;
    std::vector<Manoeuvre> rotationsAt(int corner) const;
    bool perform(const Manoeuvre& manoeuvre, const std::vector<int>& nodes);
    bool prepare(const Manoeuvre& manoeuvre, const std::vector<int>& nodes);

    const Task& task_;
    Shunter& shunter_;
    Flood flood_;
    int triesLeft_ = 4000;
};

} // namespace caracole::swapping
