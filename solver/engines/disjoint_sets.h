#pragma once

#include <memory_resource>
#include <utility>
#include <vector>

namespace caracole {

/// Union-find over the numbers 0 to `size` - 1.
class DisjointSets {
public:
    DisjointSets(int size, std::pmr::memory_resource* memory) : links_(size, -1, memory) {}

    int find(int member) {
        while (links_[member] >= 0) {
            const int parent = links_[member];
            if (links_[parent] >= 0) {
                links_[member] = links_[parent];
            }
            member = links_[member];
        }
        return member;
    }

    /// Returns false if the two were in one set already.
    bool unite(int one, int other) {
        int larger = find(one);
        int smaller = find(other);
        if (larger == smaller) {
            return false;
        }
        if (sizeOf(larger) < sizeOf(smaller)) {
            std::swap(larger, smaller);
        }
        links_[larger] += links_[smaller];
        links_[smaller] = larger;
        return true;
    }

    int sizeOf(int member) { return -links_[find(member)]; }

private:
    /// A member's parent, or for a root its set's size, negated.
    std::pmr::vector<int> links_;
};

} // namespace caracole
