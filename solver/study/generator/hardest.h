#pragma once

#include "solver/study/generator/generator.h"

#include <memory>

namespace caracole::generator {

/// What a `PlacementSearch` has found so far.
struct Ranking {
    static constexpr std::size_t places = 10;

    /// The largest optimum first. No two are the same puzzle turned, mirrored or recoloured.
    std::vector<Generated> best{};
    std::int64_t tried = 0;
    /// Those that might belong among the best, but have no proof yet.
    std::int64_t unproved = 0;
    /// From 0 to 1, where the placements are few enough to go through.
    std::optional<double> shareDone{};
    /// Every placement is settled, so these are the best of all.
    bool hasTriedAll = false;
};

/// Keeps a puzzle's outline, rules and men, and seeks the placements with the largest optimum. Its
/// marks are placed too, and a painted goal and clues stay where they are.
class PlacementSearch {
public:
    static constexpr int mostSquares = 10'000;

    /// Why there is nothing to search for.
    static std::optional<Message> whyPointless(const Puzzle& puzzle);

    /// The limits' memory is for all threads together. Each search has one thread.
    PlacementSearch(const Puzzle& puzzle, Limits limits, std::uint64_t seed);
    ~PlacementSearch();
    PlacementSearch(const PlacementSearch&) = delete;
    PlacementSearch& operator=(const PlacementSearch&) = delete;

    /// Until it has tried them all, is stopped or has used the limits' time. Another call goes on.
    void run(const std::atomic<bool>& stop);
    /// Any thread may ask.
    Ranking latest() const;

private:
    class Work;
    std::unique_ptr<Work> work_;
};

/// How far it has got, in a sentence or two.
Message progressText(const Ranking& ranking);

} // namespace caracole::generator
