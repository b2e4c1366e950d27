#include "solver/engines/best_first.h"

#include "solver/engines/key_table.h"
#include "solver/search/scheduler.h"

#include <deque>
#include <map>
#include <memory>

namespace caracole {

namespace {

/// A* with partial expansion (Yoshizumi, Miura and Ishida, 2000): a state gives only the steps that
/// are due, and waits in the queue for the rest. Most steps are never due, and never stored.
///
/// A state's rank is twice its length so far, plus its estimate times the eagerness. With 2, ranks
/// are bounds. With more, solutions come sooner and may be longer.
class BestFirst {
public:
    static constexpr int exact = 2;

    BestFirst(GuidedSpace& space, int eagerness, const SearchStart& position,
              SearchContext& context)
        : space_(space), eagerness_(eagerness), position_(position), context_(context),
          steps_(wordCount()), keys_(wordCount(), context), nodes_(context.memory()),
          queue_(context.memory()), record_{{}, MemoryLease(context.memory())} {
        Successors found = collector(0, Successors::hopeless);
        space_.open(found);
        adopt(noParent, position.length);
    }

    /// Returns whether there is more to do.
    bool advance(std::int64_t work) {
        for (const std::int64_t end = context_.work() + work; context_.work() < end;) {
            if (queue_.empty()) {
                context_.proveNoBetter(context_.best() ? space_.whyAtLeast(*context_.best())
                                                       : space_.whyImpossible());
                return false;
            }
            const auto first = queue_.begin();
            const int rank = first->first;
            if (eagerness_ == exact) {
                prove(rank / exact);
            }
            const int node = first->second.back();
            first->second.pop_back();
            if (first->second.empty()) {
                queue_.erase(first);
            }
            context_.poll();
            if (nodes_[node].rank == rank) { // otherwise a shorter way has led to it since
                expand(node);
            }
        }
        return true;
    }

private:
    static constexpr int noParent = -1;
    static constexpr int finished = -1;

    struct Node {
        int parent;
        int length;
        int rank = finished;
        /// It has given its steps with smaller estimates than this.
        int least = 0;
    };

    int wordCount() const { return static_cast<int>(space_.start().size()); }

    Successors collector(int least, int most, std::optional<StateKey> sought = {}) {
        steps_.truncate(0);
        record_.estimates.clear();
        record_.sought = sought;
        return {steps_, least, most, &record_};
    }

    void prove(int bound) {
        bound = std::min(bound, context_.best().value_or(bound));
        if (bound > context_.bound()) {
            context_.proveBound(bound, space_.whyAtLeast(bound));
        }
    }

    void enqueue(int node, int length, int estimate) {
        nodes_[node].rank = finished;
        if (estimate < Successors::hopeless && context_.wouldImprove(length + estimate)) {
            nodes_[node].rank = exact * length + eagerness_ * estimate;
            queue_[nodes_[node].rank].push_back(node);
        }
    }

    void expand(int node) {
        const int length = nodes_[node].length + 1;
        const int due = (nodes_[node].rank - exact * length) / eagerness_;
        Successors found = collector(nodes_[node].least, due);
        space_.follow(keys_.key(node), found);
        nodes_[node].least = std::max(due + 1, nodes_[node].least);
        enqueue(node, length, found.leastLeftOut());
        adopt(node, length);
    }

    /// Takes in the steps that have just been collected.
    void adopt(int parent, int length) {
        std::optional<int> finish;
        for (std::size_t step = 0; step < steps_.size(); ++step) {
            context_.poll(3 + std::ssize(steps_.key(step)) / 2);
            if (!context_.wouldImprove(length + record_.estimates[step])) {
                continue;
            }
            const auto [node, isNew] = keys_.insert(steps_.key(step));
            if (isNew) {
                nodes_.push_back({parent, length});
            } else if (length < nodes_[node].length) {
                nodes_[node] = {parent, length};
            } else {
                continue;
            }
            enqueue(node, length, record_.estimates[step]);
            finish = record_.estimates[step] == 0 ? node : finish;
        }
        if (finish) {
            offerWayTo(*finish);
        }
    }

    // Nodes keep no moves, so each step of the way is looked for again.
    void offerWayTo(int finish) {
        std::vector<Move> backwards;
        for (int node = finish; node != noParent; node = nodes_[node].parent) {
            Successors found = collector(0, Successors::hopeless, keys_.key(node));
            if (const int parent = nodes_[node].parent; parent == noParent) {
                space_.open(found);
            } else {
                space_.follow(keys_.key(parent), found);
            }
            backwards.insert(backwards.end(), steps_.moves(0).rbegin(), steps_.moves(0).rend());
        }
        Solution solution = position_.played;
        solution.moves.insert(solution.moves.end(), backwards.rbegin(), backwards.rend());
        context_.offer(std::move(solution));
    }

    GuidedSpace& space_;
    int eagerness_;
    const SearchStart& position_;
    SearchContext& context_;
    StepStack steps_;
    KeyTable keys_;
    std::pmr::deque<Node> nodes_;
    /// By rank. Among equals the latest comes first, which leads deep.
    std::pmr::map<int, std::pmr::vector<int>> queue_;
    Successors::Record record_;
};

} // namespace

void GuidedSpace::expand(StateKey state, int left, StepStack& steps) {
    if (isWorthSharpening()) {
        sharpenNow();
    }
    Successors found(steps, 0, left - 1);
    follow(state, found);
}

bool GuidedSpace::isWorthSharpening() const {
    const std::optional<std::int64_t> cost = costOfSharpening();
    return cost && context_.work() - sharpened_ > *cost / 2 && context_.isOn(men_method::tables);
}

void GuidedSpace::sharpenNow() {
    runMethod(men_method::tables, context_, [&] { sharpen(); });
    sharpened_ = context_.work();
}

void searchBestFirst(GuidedSpace& space, const SearchStart& position, SearchContext& context) {
    const auto turnsWith = [&](int eagerness) {
        return [&, eagerness, search = std::shared_ptr<BestFirst>()](std::int64_t work) mutable {
            if (!search) {
                search = std::make_shared<BestFirst>(space, eagerness, position, context);
            }
            return search->advance(work);
        };
    };
    // Ranks by two estimates do not mix, so the searches begin again after each sharpening.
    for (;; space.sharpenNow()) {
        Scheduler scheduler(context);
        scheduler.add({.method = {"men-exact"}, .weight = 12}, turnsWith(BestFirst::exact));
        if (!space.hasOneLength()) {
            scheduler.add({.method = men_method::eager, .delay = 1000}, turnsWith(3));
            scheduler.add({.method = men_method::eager, .delay = 1000}, turnsWith(12));
        }
        while (scheduler.hasMethodsLeft() && !space.isWorthSharpening()) {
            scheduler.runNext();
            context.poll();
        }
        if (!scheduler.hasMethodsLeft()) {
            throw OverBudget();
        }
    }
}

} // namespace caracole
