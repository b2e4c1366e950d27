#pragma once

#include "solver/search/context.h"

#include <cstddef>
#include <memory_resource>
#include <span>
#include <vector>

namespace caracole::circuit {

/// The cost between every two nodes, the same in both directions.
class CostMatrix {
public:
    /// All zero.
    CostMatrix(int size, SearchContext& context) : size_(size), costs_(context.memory()) {
        costs_.reserve(static_cast<std::size_t>(size) * size);
        for (int row = 0; row < size; ++row) {
            context.poll(1 + size / 64);
            costs_.resize(costs_.size() + size);
        }
    }

    int size() const { return size_; }
    int operator()(int from, int to) const { return costs_[from * size_ + to]; }
    std::span<const int> row(int from) const {
        return std::span(costs_).subspan(from * size_, size_);
    }

    void set(int one, int other, int cost) {
        costs_[one * size_ + other] = cost;
        costs_[other * size_ + one] = cost;
    }

private:
    int size_;
    std::pmr::vector<int> costs_;
};

} // namespace caracole::circuit
