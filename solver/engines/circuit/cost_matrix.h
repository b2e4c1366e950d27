#pragma once

#include <cstddef>
#include <memory_resource>
#include <span>
#include <vector>

namespace caracole::circuit {

/// The cost between every two nodes, the same in both directions.
class CostMatrix {
public:
    CostMatrix(int size, std::pmr::memory_resource* memory)
        : size_(size), costs_(static_cast<std::size_t>(size) * size, memory) {}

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
