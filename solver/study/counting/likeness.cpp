#include "solver/study/counting/count.h"

#include "solver/search/random.h"

#include <algorithm>
#include <map>
#include <set>

namespace caracole {
namespace {

Move endsOf(std::span<const Move> step) {
    return {step.front().from, step.back().to};
}

/// Which different bags of steps lead from each node of a set to its finish.
class BagSorter {
public:
    /// It keeps so many bags a node, and gives up once it holds so many steps.
    BagSorter(const SolutionSet& solutions, std::size_t mostBags, std::size_t mostSteps)
        : solutions_(solutions), mostBags_(mostBags), stepsLeft_(mostSteps), bags_{{Entry()}} {}

    /// Adds the next node. Returns false if it has given up, or if there is none.
    bool advance() {
        const auto node = static_cast<int>(bags_.size());
        if (node > solutions_.root() || stepsLeft_ == 0) {
            return false;
        }
        std::vector<Entry> entries;
        for (const SolutionSet::Edge& edge : solutions_.edges(node)) {
            const char32_t step = numberOf(endsOf(solutions_.moves(edge)));
            for (int rest = 0; rest < std::ssize(bags_[edge.target]); ++rest) {
                Bag bag = bags_[edge.target][rest].bag;
                bag.insert(std::ranges::upper_bound(bag, step), step);
                entries.push_back({std::move(bag), &edge, rest});
            }
        }
        keepOneOfEach(entries);
        hasDropped_ = hasDropped_ || entries.size() > mostBags_;
        entries.resize(std::min(entries.size(), mostBags_));
        entries.shrink_to_fit();
        stepsLeft_ -= std::min(stepsLeft_, entries.size() * (entries.front().bag.size() + 8));
        bags_.push_back(std::move(entries));
        return true;
    }

    bool hasReachedRoot() const { return std::ssize(bags_) > solutions_.root(); }
    /// Every node lies on a path from the root, so the root then has more bags than are kept.
    bool hasDropped() const { return hasDropped_; }

    /// Once it has reached the root: a solution for each of its bags.
    std::vector<Solution> samples(bool allowsReversal) {
        std::vector<Entry> whole = bags_.back();
        for (Entry& entry : whole) {
            entry.bag = allowsReversal ? std::min(entry.bag, takenBack(entry.bag)) : entry.bag;
        }
        keepOneOfEach(whole);
        std::vector<Solution> samples;
        for (const Entry& first : whole) {
            Solution& sample = samples.emplace_back(Solution{solutions_.first(), {}});
            for (const Entry* entry = &first; entry->edge != nullptr;
                 entry = &bags_[entry->edge->target][entry->rest]) {
                std::ranges::copy(solutions_.moves(*entry->edge), std::back_inserter(sample.moves));
            }
        }
        return samples;
    }

    /// Solutions with different bags, from walks at random. It needs no node to be added.
    std::vector<Solution> randomSamples(std::size_t most, bool allowsReversal) {
        constexpr std::size_t mostSteps = 500'000;
        Random random(1);
        std::set<Bag> seen;
        std::vector<Solution> samples;
        for (std::size_t steps = 0; samples.size() < most && steps < mostSteps;) {
            Solution sample{solutions_.first(), {}};
            Bag bag;
            for (int node = solutions_.root(); node != 0;) {
                const auto edges = solutions_.edges(node);
                const SolutionSet::Edge& edge = edges[random.below(static_cast<int>(edges.size()))];
                bag += numberOf(endsOf(solutions_.moves(edge)));
                std::ranges::copy(solutions_.moves(edge), std::back_inserter(sample.moves));
                node = edge.target;
            }
            steps += 1 + bag.size();
            std::ranges::sort(bag);
            if (seen.insert(allowsReversal ? std::min(bag, takenBack(bag)) : bag).second) {
                samples.push_back(std::move(sample));
            }
        }
        return samples;
    }

private:
    /// The numbers of some steps in ascending order, with their repeats.
    using Bag = std::u32string;
    /// A bag, with a first step that has it and the place of what is left among the next node's.
    struct Entry {
        Bag bag;
        const SolutionSet::Edge* edge = nullptr;
        int rest = 0;
    };

    static void keepOneOfEach(std::vector<Entry>& entries) {
        std::ranges::stable_sort(entries, {}, &Entry::bag);
        entries.erase(std::ranges::unique(entries, {}, &Entry::bag).begin(), entries.end());
    }

    /// A step and its reverse differ only in the last bit.
    char32_t numberOf(Move step) {
        const auto pair = numbers_.try_emplace(std::minmax(step.from, step.to), numbers_.size());
        return static_cast<char32_t>(2 * pair.first->second + (step.from < step.to ? 0 : 1));
    }

    static Bag takenBack(Bag bag) {
        std::ranges::for_each(bag, [](char32_t& step) { step ^= 1U; });
        std::ranges::sort(bag);
        return bag;
    }

    const SolutionSet& solutions_;
    std::size_t mostBags_;
    std::size_t stepsLeft_;
    std::map<std::pair<Square, Square>, std::size_t> numbers_;
    std::vector<std::vector<Entry>> bags_;
    bool hasDropped_ = false;
};

std::optional<bool> haveOneBag(const SolutionSet& solutions, bool allowsReversal) {
    BagSorter sorter(solutions, 2, 4'000'000);
    while (!sorter.hasDropped() && sorter.advance()) {
    }
    if (!sorter.hasDropped() && !sorter.hasReachedRoot()) {
        return std::nullopt;
    }
    return !sorter.hasDropped() && sorter.samples(allowsReversal).size() == 1;
}

bool areRouteAndReverse(const SolutionSet& solutions) {
    if (solutions.size() != 2) {
        return false;
    }
    std::vector<Square> route = solutions.at(0).route();
    std::reverse(route.begin(), route.end());
    return route == solutions.at(1).route();
}

} // namespace

Kinds kindsAmong(const SolutionSet& solutions, Likeness likeness, std::int64_t bytes,
                 const std::atomic<bool>* stop) {
    constexpr std::int64_t mostSteps = 12'000'000;
    constexpr std::int64_t bytesToAStep = 16;
    const bool allowsReversal = likeness == Likeness::ReorderingOrReversal;
    BagSorter sorter(solutions, 2 * Kinds::most, std::min(mostSteps, bytes / bytesToAStep));
    while ((stop == nullptr || !*stop) && !sorter.hasDropped() && sorter.advance()) {
    }
    if (sorter.hasReachedRoot() && !sorter.hasDropped()) {
        return {sorter.samples(allowsReversal), true};
    }
    return {sorter.randomSamples(Kinds::most, allowsReversal), false};
}

std::optional<bool> isUnique(const Count& count, Likeness likeness) {
    std::optional<bool> areAlike = count.total == 1;
    if (likeness == Likeness::Reversal && count.total == 2 && areRouteAndReverse(count.solutions)) {
        areAlike = true;
    } else if (likeness >= Likeness::Reordering && count.solutions.size() > 1) {
        areAlike = haveOneBag(count.solutions, likeness == Likeness::ReorderingOrReversal);
    }
    return areAlike == true && !count.isExact ? std::nullopt : areAlike;
}

std::vector<Move> distinctSteps(const SolutionSet& solutions) {
    std::set<Move> steps;
    for (int node = 1; node <= solutions.root(); ++node) {
        for (const SolutionSet::Edge& edge : solutions.edges(node)) {
            if (edge.moveCount > 0) {
                const Move step = endsOf(solutions.moves(edge));
                steps.insert(std::min(step, Move{step.to, step.from}));
            }
        }
    }
    return {steps.begin(), steps.end()};
}

} // namespace caracole
