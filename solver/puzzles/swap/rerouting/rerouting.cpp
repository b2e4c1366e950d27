// Large neighbourhood search: a few pieces that pass near each other are taken out of a solution,
// and threaded back one by one. Like pieces may trade their goal squares. The result is kept unless
// it is longer, and now and then even so. Turns are ignored here, and restored for each solution
// that is offered.

#include "solver/puzzles/swap/search.h"

#include "solver/puzzles/swap/lineup.h"
#include "solver/puzzles/swap/rerouting/router.h"

#include <limits>

namespace caracole::swapping {
namespace {

class Rerouting final : public Engine {
public:
    Rerouting(const Task& task, Distances& distances)
        : task_(task), distances_(distances),
          router_(task, distances, random_), plan_{std::pmr::vector<Plan::Entry>(task.memory()),
                                                   {}},
          trial_{std::pmr::vector<Plan::Entry>(task.memory()), {}} {}

    bool advance() override {
        if (task_.context().best() && task_.lengthToBeat() < shortest_) {
            adopt(task_.bestMoves());
        }
        if (!plan_.entries.empty() && reroute(choosePieces())) {
            offerIfDue();
        }
        return true;
    }

private:
    void adopt(const Steps& moves) {
        Lineup lineup(task_);
        plan_.entries.clear();
        for (const Step move : moves) {
            plan_.entries.push_back({lineup.pieceOn(move.from), move});
            lineup.play(move);
        }
        plan_.isOnBoard.assign(task_.pieceCount(), true);
        targets_ = lineup.placement();
        shortest_ = plan_.length();
        task_.context().poll(plan_.length());
    }

    /// The piece of a random move, which favours those with long routes, and some from nearby.
    std::vector<int> choosePieces() {
        constexpr int mostPieces = 6;
        const int sampleSize = 4 + task_.pieceCount() / 4;
        const Plan::Entry focus = random_.pick(plan_.entries);
        std::vector<int> pieces = {focus.piece};
        for (int more = random_.below(mostPieces); more > 0; --more) {
            const int anyPiece = random_.below(task_.pieceCount());
            Plan::Entry nearest{anyPiece, {.to = targets_[anyPiece]}};
            for (int draws = 0; draws < sampleSize; ++draws) {
                const Plan::Entry& drawn = random_.pick(plan_.entries);
                if (std::ranges::count(pieces, drawn.piece) == 0 &&
                    task_.squaredGap(drawn.move.to, focus.move.to) <
                        task_.squaredGap(nearest.move.to, focus.move.to)) {
                    nearest = drawn;
                }
            }
            if (std::ranges::count(pieces, nearest.piece) == 0) {
                pieces.push_back(nearest.piece);
            }
        }
        random_.shuffle(pieces);
        return pieces;
    }

    bool reroute(const std::vector<int>& pieces) {
        trial_ = plan_;
        for (const int piece : pieces) {
            trial_.isOnBoard[piece] = false;
        }
        std::erase_if(trial_.entries,
                      [&](const auto& entry) { return !trial_.isOnBoard[entry.piece]; });
        task_.context().poll(20 + task_.pieceCount() + plan_.length() / 8);

        Placement targets = targets_;
        const int longest = plan_.length() + leeway();
        for (std::span<const int> left = pieces; !left.empty(); left = left.subspan(1)) {
            if (!insertFirstOf(left, longest, targets)) {
                return false;
            }
        }
        std::swap(plan_, trial_);
        targets_ = targets;
        ++triesSinceGain_;
        if (plan_.length() < shortest_) {
            shortest_ = plan_.length();
            triesSinceGain_ = 0;
        }
        return true;
    }

    /// Once it is stuck, a plan may sometimes grow by the least possible, up to three times.
    int leeway() {
        const int least = task_.lengthStep();
        const bool isStuck = triesSinceGain_ > 20 * task_.pieceCount();
        return isStuck && plan_.length() < shortest_ + 3 * least && random_.percent(7) ? least : 0;
    }

    /// The piece may take the target of any like piece that is left, which then gets its own.
    bool insertFirstOf(std::span<const int> left, int longest, Placement& targets) {
        int mostMoves = longest - trial_.length();
        for (const int later : left.subspan(1)) {
            int fewest = task_.graph().size();
            for (const int target : targetsOpenTo(later, left, targets)) {
                fewest = std::min(fewest, distances_.to(target)[task_.start()[later]]);
            }
            mostMoves -= fewest;
        }
        const int piece = left.front();
        const std::optional<int> taken =
            router_.insert(trial_, piece, targetsOpenTo(piece, left, targets), mostMoves);
        if (taken) {
            std::swap(targets[piece], *std::ranges::find(targets, *taken));
        }
        return taken.has_value();
    }

    std::vector<int> targetsOpenTo(int piece, std::span<const int> left,
                                   const Placement& targets) const {
        std::vector<int> open;
        for (const int other : left) {
            if (task_.kindOf(other) == task_.kindOf(piece)) {
                open.push_back(targets[other]);
            }
        }
        task_.context().poll(std::ssize(left));
        return open;
    }

    /// An offer can cost much more than a rerouting, so offers get only a part of the work.
    void offerIfDue() {
        SearchContext& context = task_.context();
        const std::int64_t before = context.work();
        if (plan_.length() >= task_.lengthToBeat() || before < nextOffer_) {
            return;
        }
        Steps moves(task_.memory());
        for (const Plan::Entry& entry : plan_.entries) {
            moves.push_back(entry.move);
        }
        if (task_.hasTurns()) {
            offerFittedToRules(task_, moves, random_);
        } else {
            task_.offer(moves);
        }
        nextOffer_ = context.work() + 20 * (context.work() - before);
    }

    const Task& task_;
    Distances& distances_;
    Random random_{1};
    Router router_;
    Plan plan_;
    /// Where each piece ends in `plan_`.
    Placement targets_;
    Plan trial_;
    int shortest_ = std::numeric_limits<int>::max();
    std::int64_t triesSinceGain_ = 0;
    std::int64_t nextOffer_ = 0;
};

} // namespace

bool canReroute(const Task& task) {
    return !task.countsPlays() && !(task.mustStaySafe() && task.slides()) && !startsUnsafe(task);
}

std::unique_ptr<Engine> rerouting(const Task& task, Distances& distances) {
    return std::make_unique<Rerouting>(task, distances);
}

} // namespace caracole::swapping
