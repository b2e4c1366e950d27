#pragma once

#include <span>
#include <utility>
#include <vector>

namespace caracole::circuit {

/// A cycle through the nodes 0 to `size` - 1, as an array and its inverse.
class Ring {
public:
    explicit Ring(std::span<const int> nodes)
        : nodes_(nodes.begin(), nodes.end()), places_(nodes.size()) {
        for (int place = 0; place < size(); ++place) {
            places_[nodes_[place]] = place;
        }
    }

    int size() const { return static_cast<int>(nodes_.size()); }
    std::span<const int> nodes() const { return nodes_; }
    int place(int node) const { return places_[node]; }

    /// The neighbour in a direction, which is 1 or -1.
    int next(int node, int direction = 1) const { return nodes_[wrap(places_[node] + direction)]; }

    /// Whether the way from `first` to `last` in this direction passes `node`, its ends included.
    bool isBetween(int first, int node, int last, int direction) const {
        return wrap((places_[node] - places_[first]) * direction) <=
               wrap((places_[last] - places_[first]) * direction);
    }

    /// Turns "before, first … last" into "before, last … first". It may reverse the rest of the
    /// ring instead, which gives the same cycle in the other direction.
    void reverse(int before, int first, int last) {
        if (next(before) != first) {
            std::swap(first, last);
        }
        int left = places_[first];
        int right = places_[last];
        int length = wrap(right - left) + 1;
        if (2 * length > size()) {
            left = wrap(std::exchange(right, wrap(left - 1)) + 1);
            length = size() - length;
        }
        for (; length > 1; length -= 2) {
            std::swap(nodes_[left], nodes_[right]);
            places_[nodes_[left]] = left;
            places_[nodes_[right]] = right;
            left = left + 1 == size() ? 0 : left + 1;
            right = (right == 0 ? size() : right) - 1;
        }
    }

private:
    int wrap(int place) const {
        return place + (place < 0 ? size() : 0) - (place >= size() ? size() : 0);
    }

    std::vector<int> nodes_;
    std::vector<int> places_;
};

} // namespace caracole::circuit
