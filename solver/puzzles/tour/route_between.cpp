// A route between two given squares passes the same chain of blocks whichever way it goes, and
// enters and leaves each by the same nodes. So the blocks are searched alone, and their lengths
// add.

#include "solver/puzzles/tour/leg.h"
#include "solver/puzzles/tour/reasons.h"
#include "solver/puzzles/tour/search.h"

#include <algorithm>
#include <numeric>

namespace caracole::tour {
namespace {

class ChainSearch {
public:
    ChainSearch(const Partition& partition, SearchContext& context)
        : partition_(partition), context_(context), stages_(context.memory()),
          legs_(context.memory()) {
        for (const int exit : partition.exitsTowardsLast()) {
            const int block = partition.blocks().of(exit);
            const bool isBridge = partition.blocks().size(block) == 2;
            stages_.push_back({exit, isBridge ? none : static_cast<int>(legs_.size())});
            if (!isBridge) {
                legs_.emplace_back(Leg::Shape::FromTop, block, partition, context).endOn(exit);
            }
        }
    }

    // The largest block comes last, so that each gain there makes a whole route to show.
    void run() {
        Vector<int> order(legs_.size(), context_.memory());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {},
                                 [&](int leg) { return legs_[leg].bounds().tightest(); });
        const Leg* main = order.empty() ? nullptr : &legs_[order.back()];
        report(main);
        for (int round = 0; !context_.isSettled(); ++round) {
            for (const int leg : order) {
                legs_[leg].improve(round, 0, [&] {
                    if (&legs_[leg] == main) {
                        report(main);
                    }
                });
            }
            report(main);
        }
    }

private:
    struct Stage {
        int exit;
        /// `none` for a single move.
        int leg;
    };

    void report(const Leg* main) const {
        context_.poll(std::ssize(stages_));
        int length = 1;
        Bounds bounds(1);
        for (const Stage stage : stages_) {
            length += stage.leg == none ? 1 : legs_[stage.leg].length() - 1;
            bounds = bounds + (stage.leg == none ? Bounds(1) : legs_[stage.leg].bounds() - 1);
        }
        if (context_.wouldImprove(length) &&
            std::ranges::none_of(legs_, [](const Leg& leg) { return leg.route().empty(); })) {
            offer();
        }
        if (main == nullptr) {
            proveBounds(bounds, none, {}, partition_, context_);
        } else {
            proveBounds(bounds, main->block(), main->crowded(), partition_, context_);
        }
    }

    void offer() const {
        Vector<int> route({partition_.terrain().first()}, context_.memory());
        for (const Stage& stage : stages_) {
            const std::span<const int> nodes =
                stage.leg == none ? std::span(&stage.exit, 1) : legs_[stage.leg].route().subspan(1);
            route.insert(route.end(), nodes.begin(), nodes.end());
        }
        partition_.terrain().offer(route);
    }

    const Partition& partition_;
    SearchContext& context_;
    Vector<Stage> stages_;
    Vector<Leg> legs_;
};

} // namespace

void searchBetween(const Partition& partition, SearchContext& context) {
    ChainSearch(partition, context).run();
}

} // namespace caracole::tour
