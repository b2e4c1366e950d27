#pragma once

#include "solver/puzzles/solitaire/rules.h"
#include "solver/search/context.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

namespace caracole::solitaire {

/// Some of the posts, by their numbers.
class PostSet {
public:
    void add(int post) { words_[post / 64] |= std::uint64_t{1} << (post % 64); }
    void remove(int post) { words_[post / 64] &= ~(std::uint64_t{1} << (post % 64)); }
    bool has(int post) const { return ((words_[post / 64] >> (post % 64)) & 1) != 0; }
    bool isEmpty() const { return *this == PostSet(); }
    int size() const {
        return std::transform_reduce(words_.begin(), words_.end(), 0, std::plus(),
                                     std::popcount<std::uint64_t>);
    }
    bool meets(const PostSet& other) const { return !(*this & other).isEmpty(); }

    PostSet operator&(const PostSet& other) const { return combined(other, std::bit_and()); }
    PostSet operator|(const PostSet& other) const { return combined(other, std::bit_or()); }
    PostSet operator-(const PostSet& other) const {
        return combined(other, [](std::uint64_t own, std::uint64_t gone) { return own & ~gone; });
    }
    friend bool operator==(const PostSet&, const PostSet&) = default;

    template <typename Visit> void forEach(const Visit& visit) const {
        for (int word = 0; word < std::ssize(words_); ++word) {
            for (std::uint64_t left = words_[word]; left != 0; left &= left - 1) {
                visit(64 * word + std::countr_zero(left));
            }
        }
    }

private:
    template <typename Combine> PostSet combined(const PostSet& other, Combine combine) const {
        PostSet result;
        std::ranges::transform(words_, other.words_, result.words_.begin(), combine);
        return result;
    }

    std::array<std::uint64_t, mostMen / 64> words_{};
};

/// A post is a square with a man on it when the search begins. Since every move takes, no man ever
/// stands anywhere else. Men that move alike are one kind, whatever their colours.
class Posts {
public:
    Posts(const SearchStart& position, SearchContext& context);

    const Rules& rules() const { return rules_; }
    int count() const { return static_cast<int>(squares_.size()); }
    int kindCount() const { return static_cast<int>(kinds_.size()); }
    Square square(int post) const { return squares_[post]; }
    const Man& manOf(int kind) const { return *kinds_[kind]; }
    int firstKindOn(int post) const { return firstKinds_[post]; }

    /// Where a kind could move if no man were in the way.
    const PostSet& reach(int kind, int from) const { return reach_[kind * count() + from]; }
    /// For a move within that reach.
    bool isBlocked(int kind, int from, int to, const PostSet& held) const {
        return !leaps_[kind * count() + from].has(to) && between_[from * count() + to].meets(held);
    }

private:
    /// Returns the posts that no hole hides from this one.
    PostSet traceLines(int from, const Board& board);

    Rules rules_;
    std::vector<Square> squares_;
    std::vector<const Man*> kinds_;
    std::vector<int> firstKinds_;
    std::pmr::vector<PostSet> reach_;
    std::pmr::vector<PostSet> leaps_;
    std::pmr::vector<PostSet> between_;
};

} // namespace caracole::solitaire
