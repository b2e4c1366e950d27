#include "solver/puzzles/swap/words/coder.h"

#include <algorithm>
#include <utility>

namespace caracole::swapping::words {
namespace {

/// The image of each cell, or of each kind.
using Mapping = std::vector<int>;

/// The eight ways to turn and reflect the cells, less those that change the board or its moves.
std::vector<Mapping> cellMappings(const WordBoard& board) {
    Square least = board.square(0);
    Square most = least;
    for (int cell = 0; cell < board.size(); ++cell) {
        const Square square = board.square(cell);
        least.column = std::min(least.column, square.column);
        most = {square.row, std::max(most.column, square.column)};
    }
    std::vector<Mapping> mappings;
    for (int way = 0; way < 8; ++way) {
        Mapping mapping;
        for (int cell = 0; cell < board.size(); ++cell) {
            const Square square = board.square(cell);
            Offset offset{(way & 1) != 0 ? most.row - square.row : square.row - least.row,
                          (way & 2) != 0 ? most.column - square.column
                                         : square.column - least.column};
            if ((way & 4) != 0) {
                std::swap(offset.rows, offset.columns);
            }
            if (const auto image = board.cellAt(least + offset)) {
                mapping.push_back(*image);
            }
        }
        // Every piece that a task takes moves alike in all eight ways.
        if (std::ssize(mapping) == board.size()) {
            mappings.push_back(std::move(mapping));
        }
    }
    return mappings;
}

/// The renaming that, with the cells' mapping, takes each end to itself or to the other.
std::optional<Mapping> kindMapping(const WordBoard& board, const Mapping& cells, bool reverses) {
    const auto imageOf = [&](End end, int kind) {
        Cells image = 0;
        forEachCell(board.at(reverses ? opposite(end) : end)[kind],
                    [&](int cell) { image |= only(cells[cell]); });
        return image;
    };
    Mapping kinds;
    for (int kind = 0; kind < board.task().kindCount(); ++kind) {
        const Position& start = board.at(Start);
        const auto heir = std::ranges::find(start, imageOf(Start, kind)) - start.begin();
        if (heir == std::ssize(start) || board.at(Goal)[heir] != imageOf(Goal, kind)) {
            return std::nullopt;
        }
        kinds.push_back(static_cast<int>(heir));
    }
    return kinds;
}

} // namespace

Coder::Coder(const WordBoard& board)
    : board_(board), planeCount_(static_cast<int>(std::bit_width(board.at(Start).size()))) {
    addImages(false);
    symmetryCount_ = images_.size();
    addImages(true);
}

Key Coder::codeOf(int kind, int cell) const {
    Key code{};
    forEachCell(kind + 1,
                [&](int plane) { code[plane % 2] |= only(plane / 2 * board_.size() + cell); });
    return code;
}

void Coder::addImages(bool areReversals) {
    const Task& task = board_.task();
    for (const Mapping& cells : cellMappings(board_)) {
        const std::optional<Mapping> kinds = kindMapping(board_, cells, areReversals);
        if (!kinds ||
            (task.hasTurns() &&
             (*kinds)[board_.firstMover(areReversals ? Goal : Start)] != task.firstMover())) {
            continue;
        }
        Image& image = images_.emplace_back();
        image.codes.resize(task.kindCount());
        for (int kind = 0; kind < task.kindCount(); ++kind) {
            for (int cell = 0; cell < board_.size(); ++cell) {
                image.codes[kind][cell] = codeOf((*kinds)[kind], cells[cell]);
            }
        }
    }
}

void Coder::decode(Key key, Position& position) const {
    const Cells all = ~Cells{0} >> (mostCells - board_.size());
    for (int kind = 0; kind < std::ssize(position); ++kind) {
        position[kind] = all;
        for (int plane = 0; plane < planeCount_; ++plane) {
            const Cells cells = key[plane % 2] >> (plane / 2 * board_.size());
            position[kind] &= has(kind + 1, plane) ? cells : ~cells;
        }
    }
}

void Coder::encode(const Position& position) {
    for (Image& image : images_) {
        Key key{};
        for (int kind = 0; kind < std::ssize(position); ++kind) {
            forEachCell(position[kind], [&](int cell) {
                key[0] ^= image.codes[kind][cell][0];
                key[1] ^= image.codes[kind][cell][1];
            });
        }
        image.key = key;
    }
}

Key Coder::leastKey(std::size_t first, std::size_t last, WordStep step) const {
    Key least{~Cells{0}, ~Cells{0}};
    for (std::size_t index = first; index < last; ++index) {
        const Image& image = images_[index];
        const Key& left = image.codes[step.kind][step.from];
        const Key& entered = image.codes[step.kind][step.to];
        const Key key{image.key[0] ^ left[0] ^ entered[0], image.key[1] ^ left[1] ^ entered[1]};
        if (key[0] < least[0] || (key[0] == least[0] && key[1] < least[1])) {
            least = key;
        }
    }
    return least;
}

} // namespace caracole::swapping::words
