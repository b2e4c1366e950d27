#pragma once

#include "solver/puzzles/swap/words/word_board.h"

namespace caracole::swapping::words {

/// A whole position: the number of each cell's kind, from 1, with one plane for each of its bits.
using Key = std::array<std::uint64_t, 2>;

struct WordStep {
    int kind = 0;
    int from = 0;
    int to = 0;
};

/// Gives one key to all the positions that are images of each other.
///
/// A *symmetry* turns or reflects the board and renames the kinds, and leaves the start and the
/// goal as they are. A *reversal* is the same but exchanges the two, as when the colours change
/// places. It turns a way from the goal into a way from the start.
class Coder {
public:
    explicit Coder(const WordBoard& board);

    bool hasReversal() const { return images_.size() > symmetryCount_; }

    void decode(Key key, Position& position) const;
    /// Makes this the position that the next two start from.
    void encode(const Position& position);
    /// The least key among the images by symmetries. A step that stays in place is no step.
    Key keyAfter(WordStep step) const { return leastKey(0, symmetryCount_, step); }
    /// The key by which a search from the other end knows the position. With a reversal, that
    /// search is this one.
    Key oppositeKeyAfter(WordStep step) const {
        return hasReversal() ? leastKey(symmetryCount_, images_.size(), step) : keyAfter(step);
    }

private:
    struct Image {
        /// What a piece adds to the image's key, for each kind and cell.
        std::vector<std::array<Key, mostCells>> codes;
        Key key{};
    };

    Key codeOf(int kind, int cell) const;
    void addImages(bool areReversals);
    Key leastKey(std::size_t first, std::size_t last, WordStep step) const;

    const WordBoard& board_;
    int planeCount_;
    /// The symmetries, and then the reversals.
    std::vector<Image> images_;
    std::size_t symmetryCount_ = 0;
};

} // namespace caracole::swapping::words
