#pragma once

#include "solver/format/lines.h"

#include <vector>

namespace caracole {

/// Two numbers that may be a square.
struct NumberPair {
    int first = 0;
    int second = 0;
    /// Whether an arrow or the like ties it to the pair before.
    bool isJoined = false;
    std::string_view word;
};

struct NumberPairs {
    std::vector<NumberPair> pairs;
    /// Whether round brackets or arrows mark them. Otherwise they could be the rows of a grid.
    bool areMarked = false;
};

/// Reads "[(0, 0), (2, 1)]", "1. (3, 0) -> (2, 2)", "0,0 2,1" or lines such as "3 0 2 2". Gives no
/// pairs if the text has anything else but words, move numbers and a count above them.
NumberPairs numberPairsIn(LineReader lines);

} // namespace caracole
