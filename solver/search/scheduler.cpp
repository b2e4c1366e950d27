#include "solver/search/scheduler.h"

#include <algorithm>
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
        entries_.push_back({share, std::move(turn)});
    }
}

void Scheduler::runNext() {
    assert(hasMethodsLeft());
    constexpr std::int64_t shortTurn = 2000;
    Entry& next = *std::ranges::min_element(entries_, {}, [](const Entry& entry) {
        const bool hasOpened = entry.turns >= entry.share.openingTurns;
        return std::pair(hasOpened, entry.share.delay + entry.spent);
    });
    try {
        run(next, shortTurn);
    } catch (const OverBudget&) {
        wasStarved_ = true;
        next.isFinished = true;
    }
    dropFinished();
}

void Scheduler::runRound(std::int64_t effort, const std::function<bool()>& isDone) {
    for (Entry& entry : entries_) {
        if (!isDone()) {
            run(entry, effort * entry.share.weight);
        }
    }
    dropFinished();
}

void Scheduler::run(Entry& entry, std::int64_t work) {
    const WorkMeter meter(work_, context_);
    runMethod(entry.share.method, context_, [&] { entry.isFinished = !entry.turn(work); });
    ++entry.turns;
    entry.spent += meter.reading() / entry.share.weight;
}

void Scheduler::dropFinished() {
    std::erase_if(entries_, [](const Entry& entry) { return entry.isFinished; });
}

} // namespace caracole
