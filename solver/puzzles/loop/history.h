#pragma once

#include "solver/search/context.h"

#include <cstdint>
#include <deque>
#include <memory_resource>
#include <vector>

namespace caracole::loop {

/// For each state of a sweep, the columns in which its strands went down from each earlier row.
/// That is enough to draw them. States share their common past, so this is a tree.
class History {
public:
    static constexpr int beginning = -1;

    explicit History(SearchContext& context) : context_(&context), rows_(context.memory()) {}

    /// Adds a row after an earlier one, and returns its number.
    int add(int earlier, std::uint64_t downwards) {
        rows_.push_back({downwards, earlier});
        return static_cast<int>(rows_.size()) - 1;
    }

    /// The rows that led to this one and itself, from the top.
    std::vector<std::uint64_t> rowsUpTo(int last) const;

    /// Whether enough has been added since the last `keepOnly` to repay another.
    bool isOvergrown() const { return rows_.size() > 4 * kept_ + smallSize; }
    /// Forgets all rows that do not lead to one of these, and renumbers them in place.
    void keepOnly(std::pmr::vector<int>& lasts);

private:
    static constexpr std::size_t smallSize = 1 << 20;

    struct Row {
        std::uint64_t downwards;
        int earlier;
        int newNumber = beginning;
    };

    SearchContext* context_;
    std::pmr::deque<Row> rows_;
    std::size_t kept_ = 0;
};

} // namespace caracole::loop
