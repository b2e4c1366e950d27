#include "solver/search/scheduler.h"

#include "solver/search/threads.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cassert>
#include <utility>

namespace caracole {
namespace {

/// Adds the work of its lifetime to a total. Most searches end by an exception within a turn.
class WorkMeter {
public:
    WorkMeter(std::int64_t& total, const SearchContext& context)
        : total_(total), context_(context), began_(context.work()) {}
    WorkMeter(const WorkMeter&) = delete;
    WorkMeter& operator=(const WorkMeter&) = delete;
    ~WorkMeter() { total_ += reading(); }

    std::int64_t reading() const { return context_.work() - began_; }

private:
    std::int64_t& total_;
    const SearchContext& context_;
    std::int64_t began_;
};

} // namespace

bool runMethod(Method method, SearchContext& context, const std::function<void()>& turn) {
    if (!context.isOn(method)) {
        return false;
    }
    MethodUse unrecorded;
    MethodUse& use = context.statistics() != nullptr ? (*context.statistics())[method] : unrecorded;
    ++use.turns;
    const WorkMeter meter(use.work, context);
    turn();
    return true;
}

void Scheduler::add(Share share, Turn turn) {
    assert(share.weight > 0);
    if (context_.isOn(share.method)) {
        entries_.push_back(std::make_unique<Entry>(Entry{.share = share, .turn = std::move(turn)}));
    }
}

void Scheduler::addApart(Share share, MakeTurn makeTurn) {
    assert(share.weight > 0);
    if (context_.isOn(share.method)) {
        entries_.push_back(std::make_unique<Entry>(
            Entry{share, std::move(makeTurn), std::make_unique<Branch>(context_)}));
    }
}

void Scheduler::runNext() {
    assert(hasMethodsLeft());
    constexpr std::int64_t shortTurn = 2000;
    Entry& next = **std::ranges::min_element(entries_, {}, [](const auto& entry) {
        return std::pair(entry->turns >= entry->share.openingTurns, entry->lead());
    });
    if (isTimeToPart()) {
        runApart(legsToNextMeeting());
    } else if (next.branch) {
        runApart(std::array{Leg{&next, shortTurn}});
    } else {
        try {
            run(next, shortTurn);
        } catch (const OverBudget&) {
            wasStarved_ = true;
            next.isFinished = true;
        }
    }
    dropFinished();
}

void Scheduler::runRound(std::int64_t effort, const std::function<bool()>& isDone) {
    for (const auto& entry : entries_) {
        assert(!entry->branch);
        if (!isDone()) {
            run(*entry, effort * entry->share.weight);
        }
    }
    dropFinished();
}

void Scheduler::Entry::takeTurn(std::int64_t work, SearchContext& context) {
    const std::int64_t began = context.work();
    runMethod(share.method, context, [&] {
        if (!turn) {
            turn = makeTurn(context);
        }
        isFinished = !turn(work);
    });
    ++turns;
    spent += (context.work() - began) / share.weight;
}

void Scheduler::run(Entry& entry, std::int64_t work) {
    const WorkMeter meter(work_, context_);
    entry.takeTurn(work, context_);
}

bool Scheduler::isTimeToPart() const {
    return context_.work() >= workAlone && std::ranges::all_of(entries_, [](const auto& entry) {
               return entry->branch && entry->turns >= entry->share.openingTurns;
           });
}

// Meetings grow rarer, from every 3 ms to every 30. The longest legs come first, so that the
// threads finish together.
std::vector<Scheduler::Leg> Scheduler::legsToNextMeeting() const {
    const std::int64_t usual = std::clamp<std::int64_t>(context_.work() / 16, 100'000, 1'000'000);
    const std::int64_t work = std::clamp<std::int64_t>(context_.workLeft(), 0, usual);
    std::int64_t weights = 0;
    std::int64_t leastLead = entries_.front()->lead();
    for (const auto& entry : entries_) {
        weights += entry->share.weight;
        leastLead = std::min(leastLead, entry->lead());
    }
    const std::int64_t meeting = leastLead + 1 + work / weights;
    std::vector<Leg> legs;
    for (const auto& entry : entries_) {
        if (entry->lead() < meeting) {
            legs.push_back({entry.get(), (meeting - entry->lead()) * entry->share.weight});
        }
    }
    std::ranges::stable_sort(legs, std::greater(), &Leg::work);
    return legs;
}

void Scheduler::runApart(std::span<const Leg> legs) {
    const WorkMeter meter(work_, context_);
    shareMemory(legs);
    meet(legs.first(runOnThreads(legs)));
    context_.poll(0);
}

// No method's memory may depend on how fast another runs. So each gets a part of what is left,
// the larger the more it holds, since tables grow by doubling.
void Scheduler::shareMemory(std::span<const Leg> legs) {
    const std::size_t available = context_.memory()->available();
    const std::size_t base = 1 + available / 4;
    const auto claimOf = [&](const Leg& leg) {
        return static_cast<double>(leg.entry->branch->bytesHeld() + base);
    };
    double claims = 0;
    for (const Leg& leg : legs) {
        claims += claimOf(leg);
    }
    std::size_t left = available;
    for (const Leg& leg : legs.subspan(1)) {
        const auto part =
            static_cast<std::size_t>(static_cast<double>(available) * claimOf(leg) / claims);
        leg.entry->branch->catchUp(part);
        left -= part;
    }
    legs.front().entry->branch->catchUp(left);
}

// Returns how many legs count: those up to the first that settles the puzzle, which are all that a
// single thread would run. Cores that a map or a generator is using are left to it.
std::size_t Scheduler::runOnThreads(std::span<const Leg> legs) const {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> isSettled = false;
    const int threads =
        std::clamp(context_.threads() - busyThreads(), 1, static_cast<int>(legs.size()));
    repeatOnThreads(threads, isSettled, [&] {
        const std::size_t index = next++;
        if (index >= legs.size()) {
            return false;
        }
        const Leg& leg = legs[index];
        Branch& branch = *leg.entry->branch;
        if (branch.run([&] { leg.entry->takeTurn(leg.work, branch.context()); })) {
            isSettled = true;
            for (const Leg& later : legs.subspan(index + 1)) {
                later.entry->branch->callOff();
            }
        }
        return true;
    });
    const auto settling = std::ranges::find_if(
        legs, [](const Leg& leg) { return leg.entry->branch->context().isSettled(); });
    return settling == legs.end() ? legs.size() : settling - legs.begin() + 1;
}

void Scheduler::meet(std::span<const Leg> legs) {
    for (const Leg& leg : legs) {
        const Ending ending = leg.entry->branch->report();
        leg.entry->isFinished |= ending != Ending::None;
        wasStarved_ |= ending == Ending::MemoryLimit;
    }
    for (const Leg& leg : legs) {
        leg.entry->branch->releasePeak();
    }
}

void Scheduler::dropFinished() {
    std::erase_if(entries_, [](const auto& entry) { return entry->isFinished; });
}

} // namespace caracole
