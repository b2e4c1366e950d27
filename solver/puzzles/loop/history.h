#pragma once

#include "solver/puzzles/loop/layer.h"

#include <cstdint>
#include <deque>
#include <memory_resource>
#include <vector>

namespace caracole::loop {

/// For each partial loop of a sweep, the columns in which its strands went down from each earlier
/// row. That is enough to draw them. Common beginnings are shared, so this is a tree.
class History {
public:
    static constexpr int beginning = -1;

    explicit History(SearchContext& context) : context_(context), rows_(context.memory()) {}

    /// Records the row that a layer has just finished. Column 0 is at `firstPosition`.
    void addRow(Layer& layer, int firstPosition);

    /// The rows that led to this one and itself, from the top.
    std::vector<std::uint64_t> rowsUpTo(int last) const;

    /// Now and then, forgets the rows that lead to none of the layer's partial loops.
    void tidy(Layer& layer);

private:
    struct Row {
        std::uint64_t downwards;
        int earlier;
        int newNumber = beginning;
    };

    SearchContext& context_;
    std::pmr::deque<Row> rows_;
    std::size_t kept_ = 0;
};

} // namespace caracole::loop
