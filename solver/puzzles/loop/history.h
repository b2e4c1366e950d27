#pragma once

#include "solver/puzzles/loop/patch.h"
#include "solver/search/context.h"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory_resource>
#include <vector>

namespace caracole::loop {

/// For each row from the top, the columns in which a loop goes down from it.
using Descents = std::vector<std::uint64_t>;

/// Replaces the patch's loop.
void drawLoop(Patch& patch, const Descents& descents);

/// The descents of each partial loop of a sweep. Common beginnings are shared, so this is a tree.
class History {
public:
    static constexpr int beginning = -1;

    explicit History(SearchContext& context) : context_(context), rows_(context.memory()) {}

    /// Records the row that these partial loops have just finished. Column 0 is at `firstPosition`.
    template <typename Partials> void addRow(Partials& partials, int firstPosition) {
        int number = static_cast<int>(rows_.size());
        partials.forEach([&](auto& partial) {
            rows_.push_back({partial.frontier.ends >> firstPosition, partial.history});
            partial.history = number++;
        });
        if (isUntidy()) {
            partials.forEach([&](const auto& partial) { markAsNeeded(partial.history); });
            std::pmr::deque<Row> kept = neededRows();
            partials.forEach([&](auto& partial) { partial.history = renumbered(partial.history); });
            rows_.swap(kept);
            kept_ = rows_.size();
        }
    }

    /// The rows that led to this one, and itself.
    Descents upTo(int last) const;

private:
    struct Row {
        std::uint64_t downwards;
        int earlier;
        int newNumber = beginning;
    };

    /// Whether it is time to forget the rows that lead to no partial loop.
    bool isUntidy() const;
    void markAsNeeded(int last);
    std::pmr::deque<Row> neededRows();
    int renumbered(int number) const {
        return number == beginning ? beginning : rows_[number].newNumber;
    }

    SearchContext& context_;
    std::pmr::deque<Row> rows_;
    std::size_t kept_ = 0;
};

} // namespace caracole::loop
