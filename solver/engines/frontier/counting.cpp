#include "solver/engines/frontier/layer.h"
#include "solver/engines/frontier/search.h"
#include "solver/search/solution_set.h"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

// A sweep that adds where the search takes the better. Every frontier knows in how many ways its
// least loss is reached. The steps are kept for as long as memory allows, and those that lead to a
// whole route become the graph from which any one route is read.

namespace caracole::frontier {
namespace {

class CountingSweep {
public:
    CountingSweep(const Web& web, const Encoding& encoding, int loss, SearchContext& context)
        : web_(web), encoding_(encoding), loss_(loss), context_(context), steps_(context.memory()) {
    }

    BigCount count() {
        Layer layer(web_, encoding_, context_);
        std::pmr::deque<BigCount> ways(1, 1, context_.memory());
        std::pmr::deque<BigCount> nextWays(context_.memory());
        BigCount total = 0;
        const auto add = [&](std::span<const Step> steps, std::span<const int> lossesBefore) {
            for (std::size_t index = 0; index < steps.size(); ++index) {
                const Step& step = steps[index];
                if (step.child == Step::finished) {
                    total += ways[step.parent];
                } else if (lossesBefore[index] == Layer::unseen) {
                    nextWays.push_back(ways[step.parent]);
                } else if (step.loss < lossesBefore[index]) {
                    nextWays[step.child] = ways[step.parent];
                } else {
                    nextWays[step.child] += ways[step.parent];
                }
            }
            if (keepsSteps_) {
                steps_.back().insert(steps_.back().end(), steps.begin(), steps.end());
            }
        };
        for (int node = 0; node < web_.size(); ++node) {
            steps_.emplace_back();
            layer.sweep(node, {loss_, {loss_, loss_, loss_}}, add);
            ways.swap(nextWays);
            nextWays.clear();
            tidySteps(layer);
        }
        return total;
    }

    bool keepsSteps() const { return keepsSteps_; }

    /// Adds a node for each frontier that lies on a whole route, from the last square back.
    void fill(SolutionSet& set) {
        MemoryLease lease(context_.memory());
        std::pmr::vector<int> later(context_.memory());
        std::pmr::vector<int> present(context_.memory());
        for (int node = web_.size() - 1; node >= 0; --node) {
            addNodes(node, later, present, set);
            later.swap(present);
            steps_.pop_back();
            lease.resize(set.bytes());
        }
    }

private:
    static constexpr int deadEnd = -1;

    /// Forgets the steps that a better one has overtaken, and all once they take half the memory.
    void tidySteps(const Layer& layer) {
        context_.poll(std::ssize(steps_.back()) / 8);
        std::erase_if(steps_.back(), [&](const Step& step) {
            return step.child != Step::finished && step.loss > layer.loss(step.child);
        });
        stepBytes_ += steps_.back().size() * sizeof(Step);
        if (keepsSteps_ && stepBytes_ > context_.memory()->available()) {
            keepsSteps_ = false;
            steps_.clear();
        }
    }

    void addNodes(int node, std::span<const int> later, std::pmr::vector<int>& present,
                  SolutionSet& set) const {
        const std::pmr::deque<Step>& steps = steps_.back();
        present.assign(steps.empty() ? 0 : steps.back().parent + 1, deadEnd);
        std::map<Choice, SolutionSet::Edge> spelt;
        std::vector<SolutionSet::Edge> edges;
        for (auto step = steps.begin(); step != steps.end(); ++step) {
            context_.poll();
            const int target = step->child == Step::finished     ? SolutionSet::finish
                               : step->child < std::ssize(later) ? later[step->child]
                                                                 : deadEnd;
            if (target != deadEnd) {
                const auto [known, isNew] = spelt.try_emplace(step->choice);
                if (isNew) {
                    known->second =
                        set.edgeTo(target, movesOf(step->choice, node, web_, encoding_));
                }
                edges.push_back(known->second);
                edges.back().target = target;
            }
            const bool isLast =
                std::next(step) == steps.end() || std::next(step)->parent != step->parent;
            if (isLast && !edges.empty()) {
                const bool isIdle = edges.size() == 1 && edges[0].moveCount == 0 && node > 0;
                present[step->parent] = isIdle ? edges[0].target : set.addNode(edges);
                edges.clear();
            }
        }
    }

    const Web& web_;
    const Encoding& encoding_;
    int loss_;
    SearchContext& context_;
    /// For each node so far, in the order of their parents.
    std::pmr::deque<std::pmr::deque<Step>> steps_;
    std::size_t stepBytes_ = 0;
    bool keepsSteps_ = true;
};

void listLoneSquares(const Task& task, Harvest& harvest) {
    for (const Square square : task.board.find(letter::empty)) {
        harvest.routes.insert({square});
    }
    if (!task.beginning.empty() || task.rules.last) {
        harvest.routes = {{task.rules.last ? *task.rules.last : task.beginning.front()}};
    }
    harvest.total = harvest.routes.size();
}

} // namespace

void count(const SearchStart& start, const RouteRules& rules, int length, Harvest& harvest,
           SearchContext& context) {
    const Task task{start.board, rules, start.played.route()};
    if (length == 1) {
        listLoneSquares(task, harvest);
        return;
    }
    const Web web = wholeWeb(task, context);
    const Encoding encoding(web, context);
    if (!encoding.fits()) {
        return;
    }
    const bool withReverses = !rules.mustClose && !rules.last && task.beginning.empty();
    CountingSweep sweep(web, encoding, web.size() - length, context);
    harvest.total = sweep.count() * (withReverses ? 2 : 1);
    if (sweep.keepsSteps()) {
        SolutionSet set(
            [board = start.board, rules, beginning = task.beginning](std::span<const Move> moves) {
                return rules.solutionAlong(Task{board, rules, beginning}.threaded(moves));
            },
            withReverses);
        sweep.fill(set);
        harvest.all = std::move(set);
    }
}

} // namespace caracole::frontier
