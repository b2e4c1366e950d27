#include "solver/engines/frontier/longest.h"

#include "solver/engines/frontier/layer.h"

#include <algorithm>
#include <array>
#include <deque>
#include <utility>

namespace caracole::frontier {
namespace {

/// The choices that led to each frontier. Common beginnings are shared, so this is a tree.
class History {
public:
    static constexpr int beginning = -1;

    explicit History(SearchContext& context) : context_(context), entries_(context.memory()) {}

    int add(int earlier, int node, Choice choice) {
        if (choice.isEmpty()) {
            return earlier;
        }
        entries_.push_back({earlier, node, choice});
        return static_cast<int>(entries_.size()) - 1;
    }

    std::vector<Move> movesUpTo(int last, const Web& web, const Encoding& encoding) const {
        std::vector<Move> moves;
        for (; last != beginning; last = entries_[last].earlier) {
            const auto [earlier, node, choice] = entries_[last];
            std::ranges::copy(movesOf(choice, node, web, encoding), std::back_inserter(moves));
        }
        return moves;
    }

    /// Now and then, forgets the entries that lead to none of these, and renumbers them.
    void tidy(std::span<int> latest) {
        constexpr std::size_t smallSize = 1 << 16;
        constexpr int needed = 0;
        if (entries_.size() < 3 * kept_ + smallSize) {
            return;
        }
        std::pmr::vector<int> numbers(entries_.size() + 1, beginning, context_.memory());
        const auto numberOf = [&](int entry) -> int& { return numbers[entry + 1]; };
        for (const int entry : latest) {
            numberOf(entry) = needed;
        }
        for (int entry = static_cast<int>(entries_.size()) - 1; entry >= 0; --entry) {
            context_.poll(entry % 4 / 3);
            if (numberOf(entry) == needed) {
                numberOf(entries_[entry].earlier) = needed;
            }
        }
        numberOf(beginning) = beginning;
        kept_ = 0;
        for (int entry = 0; entry < std::ssize(entries_); ++entry) {
            context_.poll(entry % 4 / 3);
            if (numberOf(entry) == needed) {
                entries_[entry].earlier = numberOf(entries_[entry].earlier);
                numberOf(entry) = static_cast<int>(kept_);
                entries_[kept_++] = entries_[entry];
            }
        }
        entries_.resize(kept_);
        std::ranges::transform(latest, latest.begin(), numberOf);
    }

private:
    struct Entry {
        int earlier;
        int node;
        Choice choice;
    };

    SearchContext& context_;
    std::pmr::deque<Entry> entries_;
    std::size_t kept_ = 0;
};

class LongestSweep {
public:
    LongestSweep(const Web& web, const Encoding& encoding, const Goal& goal, SearchContext& context)
        : web_(web), encoding_(encoding), goal_(goal), context_(context),
          layer_(web, encoding, context), history_(context),
          latest_(1, History::beginning, context.memory()), nextLatest_(context.memory()),
          fixedEnds_(terminalsOf(0)) {
        constexpr std::size_t bytesOfHistory = 120;
        const std::size_t affordable =
            context.memory()->available() / (layer_.bytesEach() + bytesOfHistory);
        result_.isCramped = affordable < static_cast<std::size_t>(goal.width);
        goal_.width = static_cast<int>(std::clamp<std::size_t>(affordable, 1, goal.width));
    }

    SweepResult run() {
        result_.leastLosses.emplace_back();
        for (int node = 0; node < web_.size(); ++node) {
            if (layer_.size() > 0) {
                sweep(node);
            }
            noteLeastLoss();
            if (layer_.size() > goal_.width) {
                thin(node);
            }
            history_.tidy(latest_);
        }
        result_.leastLoss = std::min(droppedInAll_, goal_.mostLoss + 1);
        return std::move(result_);
    }

private:
    int terminalsOf(int index) const { return layer_.cells(index)[place::terminals]; }

    /// An end that is not fixed lies either among the swept nodes or among the rest.
    int leastLossAfter(int node, int terminals) const {
        if (goal_.leastLossesBehind.empty() || terminals < fixedEnds_) {
            return 0;
        }
        const int behind = web_.rules->mustClose ? 0 : 2 + fixedEnds_ - terminals;
        return goal_.leastLossesBehind[web_.size() - node - 1][behind];
    }

    void sweep(int node) {
        nextLatest_.clear();
        Allowance allowance{goal_.mostLoss};
        for (int terminals = 0; terminals < std::ssize(allowance.soFar); ++terminals) {
            allowance.soFar[terminals] = goal_.mostLoss - leastLossAfter(node, terminals);
        }
        layer_.sweep(node, allowance,
                     [&](std::span<const Step> steps, std::span<const int> lossesBefore) {
                         for (std::size_t index = 0; index < steps.size(); ++index) {
                             if (steps[index].loss < lossesBefore[index]) {
                                 record(node, steps[index]);
                             }
                         }
                     });
        latest_.swap(nextLatest_);
    }

    void record(int node, const Step& step) {
        const int entry = history_.add(latest_[step.parent], node, step.choice);
        if (step.child == std::ssize(nextLatest_)) {
            nextLatest_.push_back(entry);
        } else if (step.child != Step::finished) {
            nextLatest_[step.child] = entry;
        } else if (step.loss <= goal_.mostLoss) {
            goal_.mostLoss = step.loss - 1;
            result_.moves = history_.movesUpTo(entry, web_, encoding_);
        }
    }

    void noteLeastLoss() {
        Losses least{};
        std::ranges::transform(droppedSoFar_, least.begin(),
                               [&](int loss) { return std::min(loss, goal_.mostLoss + 1); });
        for (int index = 0; index < layer_.size(); ++index) {
            least[terminalsOf(index)] = std::min(least[terminalsOf(index)], layer_.loss(index));
        }
        result_.leastLosses.push_back(least);
    }

    /// Lower is more promising: little is lost, and much ahead is visited already. Ends that are
    /// used up early look like a gain and are a handicap, so a frontier competes only with those
    /// that have as many.
    std::pmr::vector<int> gradeAll() const {
        std::pmr::vector<int> grades(context_.memory());
        Losses best{Layer::unseen, Layer::unseen, Layer::unseen};
        for (int index = 0; index < layer_.size(); ++index) {
            context_.poll();
            const auto cells =
                layer_.cells(index).first(encoding_.endOfPlaces()).subspan(place::firstNode);
            grades.push_back(2 * layer_.loss(index) -
                             static_cast<int>(std::ranges::count(cells, cell::full)));
            best[terminalsOf(index)] = std::min(best[terminalsOf(index)], grades.back());
        }
        for (int index = 0; index < layer_.size(); ++index) {
            grades[index] -= best[terminalsOf(index)];
        }
        return grades;
    }

    /// It might have gone on to place more ends.
    void drop(int index, int node) {
        const int loss = layer_.loss(index);
        for (int& least : std::span(droppedSoFar_).subspan(terminalsOf(index))) {
            least = std::min(least, loss);
        }
        droppedInAll_ = std::min(droppedInAll_, loss + leastLossAfter(node, terminalsOf(index)));
    }

    void thin(int node) {
        const std::pmr::vector<int> grades = gradeAll();
        const auto [best, worst] = std::ranges::minmax(grades);
        std::vector<int> counts(worst - best + 1);
        for (const int grade : grades) {
            ++counts[grade - best];
        }
        int threshold = best;
        int room = goal_.width;
        for (; counts[threshold - best] < room; ++threshold) {
            room -= counts[threshold - best];
        }
        // Neighbours in a layer are much alike, so the last places are spread over all of it.
        const int rivals = counts[threshold - best];
        std::pmr::vector<int> kept(context_.memory());
        for (int index = 0, claim = 0; index < layer_.size(); ++index) {
            claim += grades[index] == threshold ? room : 0;
            if (grades[index] < threshold || claim >= rivals) {
                claim %= rivals;
                latest_[kept.size()] = latest_[index];
                kept.push_back(index);
            } else {
                drop(index, node);
            }
        }
        latest_.resize(kept.size());
        layer_.keep(kept);
    }

    const Web& web_;
    const Encoding& encoding_;
    Goal goal_;
    SearchContext& context_;
    Layer layer_;
    History history_;
    /// For each frontier of the layer, and of the one in the making: its entry in the history.
    std::pmr::vector<int> latest_;
    std::pmr::vector<int> nextLatest_;
    int fixedEnds_;
    /// The least that a dropped frontier has lost, and the least that it would have lost in all.
    Losses droppedSoFar_{Layer::unseen, Layer::unseen, Layer::unseen};
    int droppedInAll_ = Layer::unseen;
    SweepResult result_;
};

} // namespace

SweepResult sweepForLongest(const Web& web, const Encoding& encoding, const Goal& goal,
                            SearchContext& context) {
    return LongestSweep(web, encoding, goal, context).run();
}

} // namespace caracole::frontier
