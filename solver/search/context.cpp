#include "solver/search/context.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace caracole {
namespace {

constexpr std::int64_t workBetweenChecks = 4096;

/// Not a `std::exception`, so that no handler inside a search takes it for an error.
struct SearchOver {};

} // namespace

SearchContext::SearchContext(const Game& start, Objective objective, Limits limits,
                             Observer observer)
    : start_(start), objective_(objective), limits_(limits), observer_(std::move(observer)),
      memory_(limits.bytes) {}

Outcome SearchContext::run(const std::function<void()>& search) {
    try {
        search();
        finish(Ending::OutOfMethods);
    } catch (const SearchOver&) {
        // `check` has finished already.
    } catch (const std::bad_alloc&) {
        finish(Ending::MemoryLimit);
    } catch (const std::exception& error) {
        finish(Ending::Fault, error.what());
    }
    return outcome_;
}

bool SearchContext::shouldStop(std::int64_t work) {
    work_ += work;
    if (pendingEnding() == Ending::None) {
        return false;
    }
    nextCheck_ = 0;
    return true;
}

void SearchContext::offer(std::shared_ptr<const Solution> solution) {
    const auto game = start_.clone();
    if (const auto foul = game->replay(*solution)) {
        throw std::logic_error("an illegal move was offered: " + foul->why.english());
    }
    if (!game->isSolved()) {
        throw std::logic_error("an unfinished solution was offered");
    }
    const int length = game->length();
    if (!wouldImprove(length)) {
        return;
    }
    outcome_.solution = std::move(solution);
    outcome_.length = length;
    if (outcome_.isImpossible ||
        (outcome_.bound && isBetter(objective_, length, *outcome_.bound))) {
        withdrawProof("a solution beats the bound");
    }
    publish();
}

void SearchContext::proveBound(int bound, Message why) {
    if (outcome_.isImpossible ||
        (outcome_.bound && !isBetter(objective_, *outcome_.bound, bound))) {
        return;
    }
    if (outcome_.length && isBetter(objective_, *outcome_.length, bound)) {
        withdrawProof("a bound rules out a known solution");
    }
    outcome_.bound = bound;
    outcome_.proof = std::move(why);
    publish();
}

void SearchContext::proveNoBetter(Message why) {
    if (outcome_.length) {
        proveBound(*outcome_.length, std::move(why));
    } else {
        proveImpossible(std::move(why));
    }
}

void SearchContext::proveImpossible(Message why) {
    if (outcome_.length) {
        withdrawProof("a solved puzzle was called impossible");
    }
    if (outcome_.isImpossible) {
        return;
    }
    outcome_.isImpossible = true;
    outcome_.bound.reset();
    outcome_.proof = std::move(why);
    publish();
}

bool SearchContext::wouldImprove(int length) const {
    return !outcome_.length || isBetter(objective_, length, *outcome_.length);
}

void SearchContext::check() {
    if (const Ending ending = pendingEnding(); ending != Ending::None) {
        // Report before unwinding: freeing gigabytes takes longer than Stop may.
        finish(ending);
        throw SearchOver();
    }
    nextCheck_ = std::min(work_ + workBetweenChecks, limits_.work);
}

Ending SearchContext::pendingEnding() const {
    if (isSettled()) {
        return Ending::Proof;
    }
    if (observer_.stop != nullptr && observer_.stop->load(std::memory_order_relaxed)) {
        return Ending::Stopped;
    }
    if (work_ >= limits_.work) {
        return Ending::WorkLimit;
    }
    return elapsedSeconds() >= limits_.seconds ? Ending::TimeLimit : Ending::None;
}

void SearchContext::finish(Ending ending, const std::string& fault) {
    outcome_.ending = isSettled() && ending != Ending::Fault ? Ending::Proof : ending;
    outcome_.whyEnded = explainEnding(outcome_.ending, limits_, fault);
    publish();
}

Message explainEnding(Ending ending, const Limits& limits, const std::string& fault) {
    switch (ending) {
    case Ending::Stopped:
        return phrase("Search", "The search was stopped before it had a proof.");
    case Ending::TimeLimit:
        return phrase("Search", "The search reached its time limit before it had a proof.");
    case Ending::MemoryLimit:
        return phrase("Search",
                      "The search reached its memory limit of %1 MiB before it had a proof.")
            .arg(static_cast<std::int64_t>(limits.bytes / mebibyte));
    case Ending::WorkLimit:
        return phrase("Search", "The search reached its work limit before it had a proof.");
    case Ending::OutOfMethods:
        return phrase("Search", "This puzzle is too large for a proof.");
    case Ending::Fault:
        return phrase("Search", "The search failed, which is a bug in Caracole: %1").arg(fault);
    case Ending::None:
    case Ending::Proof:
        break;
    }
    return {};
}

// A replayed solution is certain, so in a contradiction it is the proof that must go.
void SearchContext::withdrawProof(const std::string& contradiction) {
    outcome_.isImpossible = false;
    outcome_.bound = objective_ == Objective::Fewest ? 0 : start_.board().area();
    outcome_.proof = {};
    throw std::logic_error(contradiction);
}

void SearchContext::publish() {
    if (isSettled()) {
        nextCheck_ = 0;
    }
    outcome_.seconds = elapsedSeconds();
    outcome_.work = work_;
    outcome_.peakBytes = memory_.peak();
    if (observer_.onProgress) {
        observer_.onProgress(outcome_);
    }
}

double SearchContext::elapsedSeconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
}

} // namespace caracole
