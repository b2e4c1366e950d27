#include "solver/puzzles/capture/raid/search.h"

#include "solver/engines/best_first.h"
#include "solver/puzzles/capture/raid/outlook.h"
#include "solver/puzzles/capture/reasons.h"
#include "solver/puzzles/puzzle_type.h"
#include "solver/search/scheduler.h"

#include <algorithm>

namespace caracole::capture {

namespace {

Message whyRaidNeeds(const Raid& raid, int bound) {
    if (bound - raid.position().length == raid.targetCount()) {
        return reason::oneTargetAMove(raid.targetCount());
    }
    if (bound == 1) {
        return phrase("Capture", "It is not done at the start, so it takes a move.");
    }
    Message text = phrase("Capture", "An exhaustive search proves that %1 is too few.");
    if (raid.hasGuards()) {
        text = phrase("Capture", "An exhaustive search of the ways that keep off guarded squares "
                                 "proves that %1 is too few.");
    } else if (raid.movers().size() > 1 && !raid.king()) {
        text = phrase("Capture", "However the pieces share the work, an exhaustive search proves "
                                 "that %1 is too few.");
    }
    return std::move(text).arg(bound - 1);
}

class RaidSpace final : public GuidedSpace {
public:
    explicit RaidSpace(std::unique_ptr<Raid> raid)
        : GuidedSpace(raid->context()), raid_(std::move(raid)), outlook_(*raid_) {}

    std::vector<std::uint64_t> start() const override { return raid_->startKey(); }

    void open(Successors& found) override {
        raid_->load(raid_->startKey());
        outlook_.update();
        found.push(raid_->startKey(), std::span<const Move>(), outlook_.now());
    }

    void follow(StateKey state, Successors& found) override {
        raid_->load(state);
        outlook_.update();
        wanted_.clear();
        raid_->forEachMove([&](int mover, int to) {
            context().poll();
            if (const int estimate = outlook_.after(mover, to); found.wants(estimate)) {
                wanted_.push_back(
                    {raid_->rules().chain ? waysOnFrom(mover, to) : 0, mover, to, estimate});
            }
        });
        std::ranges::sort(wanted_, std::greater());
        for (const auto [waysOn, mover, to, estimate] : wanted_) {
            found.push(raid_->keyAfter(mover, to),
                       raid_->mailbox().move(raid_->movers()[mover], to), estimate);
        }
    }

    std::optional<std::int64_t> costOfSharpening() const override {
        return outlook_.costOfSharpening();
    }
    void sharpen() override { outlook_.sharpen(); }
    bool hasOneLength() const override {
        return raid_->rules().chain && raid_->rules().aim == Aim::All;
    }

    Message whyAtLeast(int bound) const override { return whyRaidNeeds(*raid_, bound); }

    Message whyImpossible() const override {
        if (raid_->rules().chain) {
            return phrase("Capture", "An exhaustive search finds that every chain of captures "
                                     "breaks off too soon.");
        }
        return raid_->hasGuards()
                   ? phrase("Capture", "An exhaustive search finds no solution that keeps every "
                                       "white piece off the guarded squares.")
                   : phrase("Search", "An exhaustive search of the positions finds no solution.");
    }

private:
    struct Candidate {
        int waysOn;
        int mover;
        int to;
        int estimate;

        auto operator<=>(const Candidate&) const = default;
    };

    /// Warnsdorff's rule: a chain goes first where it has the fewest ways on.
    int waysOnFrom(int mover, int cell) const {
        int count = 0;
        forEachReach(
            raid_->gait(raid_->kindOf(mover)), cell, [&](int next) { return raid_->isBare(next); },
            [&](int next) { count += raid_->preyAt(next) != Raid::noPrey ? 1 : 0; });
        return count;
    }

    std::unique_ptr<Raid> raid_;
    Outlook outlook_;
    std::vector<Candidate> wanted_;
};

/// Each target is entered from another, or from where a mover stands. The outlook knows better on
/// all but the largest boards.
void proveCheapestEntries(const Raid& raid) {
    Gait anyKind;
    for (int kind = 0; kind < raid.kindCount(); ++kind) {
        anyKind.insert(anyKind.end(), raid.gait(kind).begin(), raid.gait(kind).end());
    }
    const auto isOpen = [&](int cell) { return raid.isOpen(cell); };
    const auto isStop = [&](int cell) { return raid.hasMover(cell) || raid.hasTarget(cell); };
    Wave wave(raid.mailbox(), raid.context());
    int bound = raid.position().length;
    for (const Raid::Prey& target : std::span(raid.prey()).first(raid.targetCount())) {
        const std::optional<int> stop =
            wave.spread(anyKind, {&target.cell, 1}, isOpen, isOpen, isStop);
        bound += stop ? wave.movesTo(*stop) : 1;
    }
    Message reason =
        raid.targetCount() == 1
            ? phrase("Capture", "Even with no piece in the way, it takes %1 to get there.")
            : phrase("Capture", "Even the shortest way to each piece or star, from any other or "
                                "from a white piece, adds up to %1.");
    const bool isOneEach = bound - raid.position().length == raid.targetCount();
    raid.context().proveBound(bound, isOneEach ? whyRaidNeeds(raid, bound)
                                               : std::move(reason).arg(movesText(bound)));
}

} // namespace

void searchRaid(const SearchStart& position, SearchContext& context) {
    auto raid = std::make_unique<Raid>(position, context);
    proveCheapestEntries(*raid);
    runMethod(men_method::construction, context, [&] { raidNearestFirst(*raid); });
    raid->load(raid->startKey());
    if (!context.best()) {
        runMethod(men_method::obstacles, context, [&] {
            if (std::optional<Message> standoff = findStandoff(*raid)) {
                context.proveImpossible(std::move(*standoff));
            }
        });
        raid->load(raid->startKey());
    }
    context.poll();
    RaidSpace space(std::move(raid));
    searchBestFirst(space, position, context);
}

std::unique_ptr<StateSpace> raidSpace(const SearchStart& start, SearchContext& context) {
    return std::make_unique<RaidSpace>(std::make_unique<Raid>(start, context));
}

} // namespace caracole::capture
