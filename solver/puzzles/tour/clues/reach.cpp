#include "solver/puzzles/tour/clues/reach.h"

#include "solver/puzzles/tour/terrain.h"

#include <algorithm>
#include <utility>

namespace caracole::tour::clues {
namespace {

constexpr int unreached = -1;

} // namespace

Reach::Reach(const Board& board, const RouteRules& rules, SearchContext& context)
    : rules_(rules), context_(context), graph_(board, rules.piece, context),
      sides_(sidesOf(graph_, rules.piece, context)), stride_(sides_.empty() ? 1 : 2),
      isGiven_(context.memory()), ahead_{Vector<int>(context.memory()),
                                         Vector<int>(graph_.size(), unreached, context.memory())},
      behind_{Vector<int>(context.memory()),
              Vector<int>(graph_.size(), unreached, context.memory())} {}

bool Reach::suitsSides(int from, int to, int moves) const {
    return sides_.empty() || (sides_[from] + sides_[to] + moves) % 2 == 0;
}

void Reach::avoid(const Givens& givens) {
    context_.poll(std::ssize(givens) + graph_.size() / 256);
    isGiven_.assign(graph_.size(), false);
    for (const auto& [step, node] : givens) {
        isGiven_[node] = true;
    }
}

void Reach::flood(int source, int most, Flood& flood, std::optional<int> goal) {
    for (const int node : flood.nodes) {
        flood.distances[node] = unreached;
    }
    flood.nodes.assign(1, source);
    flood.distances[source] = 0;
    for (std::size_t next = 0; next < flood.nodes.size(); ++next) {
        context_.poll();
        const int node = flood.nodes[next];
        if (node == goal.value_or(unreached)) {
            return;
        }
        if (flood.distances[node] == most || (isGiven_[node] && next > 0)) {
            continue;
        }
        for (const int onward : graph_.neighbours(node)) {
            if (flood.distances[onward] == unreached) {
                flood.distances[onward] = flood.distances[node] + 1;
                flood.nodes.push_back(onward);
            }
        }
    }
}

bool Reach::isWithin(int from, int to, int moves) {
    flood(from, moves, ahead_, to);
    return ahead_.distances[to] != unreached;
}

std::pmr::vector<Reach::Run> Reach::runs(const Givens& givens, int length) {
    avoid(givens);
    Vector<Run> found(context_.memory());
    const auto add = [&](int node, int first, int last) {
        if (!isGiven_[node] && first <= last) {
            found.push_back({node, first, last});
        }
    };
    const auto [firstStep, firstNode] = *givens.begin();
    for (auto given = givens.begin(); given != givens.end(); ++given) {
        const auto [step, node] = *given;
        found.push_back({node, step, step});
        const bool isLast = std::next(given) == givens.end();
        const bool isOpenEnded = isLast && !rules_.mustClose;
        const auto [nextStep, nextNode] =
            isLast ? std::pair<const int, int>(length + (isOpenEnded ? 0 : firstStep), firstNode)
                   : *std::next(given);
        flood(node, nextStep - step - 1, ahead_);
        if (!isOpenEnded) {
            flood(nextNode, nextStep - step - 1, behind_);
        }
        for (const int between : ahead_.nodes) {
            if (const int rest = isOpenEnded ? 1 : behind_.distances[between]; rest != unreached) {
                add(between, step + ahead_.distances[between], nextStep - rest);
            }
        }
    }
    flood(firstNode, rules_.mustClose ? 0 : firstStep, behind_);
    for (const int before : behind_.nodes) {
        const int last = firstStep - behind_.distances[before];
        add(before, last % stride_, last);
    }
    return found;
}

} // namespace caracole::tour::clues
