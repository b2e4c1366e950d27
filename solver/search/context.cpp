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

Outcome SearchContext::runAside(const Game& start, std::int64_t work,
                                const std::function<void(SearchContext&)>& search) {
    const Limits left{limits_.seconds - elapsedSeconds(), memory_.available(),
                      std::min(work, workLeft()), limits_.threads};
    SearchContext aside(start, objective_, left, {observer_.stop});
    Outcome outcome = aside.run([&] { search(aside); });
    if (outcome.ending == Ending::Fault) {
        throw std::logic_error(outcome.whyEnded.english());
    }
    work_ += outcome.work;
    return outcome;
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
    if (wouldImprove(game->length())) {
        learn({std::move(solution), game->length()}, "a solution beats the bound");
    }
}

void SearchContext::consider(const Solution& moves) {
    const auto game = start_.clone();
    if (!game->replay(moves) && game->isSolved() && wouldImprove(game->length())) {
        learn({std::make_shared<const Solution>(moves), game->length()},
              "a solution beats the bound");
    }
}

void SearchContext::proveBound(int bound, Message why) {
    if (!outcome_.isImpossible &&
        (!outcome_.bound || isBetter(objective_, *outcome_.bound, bound))) {
        learn({.bound = bound, .proof = std::move(why)}, "a bound rules out a known solution");
    }
}

void SearchContext::proveNoBetter(Message why) {
    if (outcome_.length) {
        proveBound(*outcome_.length, std::move(why));
    } else {
        proveImpossible(std::move(why));
    }
}

void SearchContext::proveImpossible(Message why) {
    learn({.isImpossible = true, .proof = std::move(why)}, "a solved puzzle was called impossible");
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
    if ((observer_.stop != nullptr && observer_.stop->load(std::memory_order_relaxed)) ||
        (observer_.isEnough && observer_.isEnough(outcome_))) {
        return Ending::Stopped;
    }
    if (work_ >= limits_.work) {
        return Ending::WorkLimit;
    }
    return elapsedSeconds() >= limits_.seconds ? Ending::TimeLimit : Ending::None;
}

void SearchContext::finish(Ending ending, const std::string& fault) {
    if (ending == Ending::Fault) {
        // Nothing that it proved is believed. This bound needs no proof.
        outcome_.isImpossible = false;
        outcome_.bound = objective_ == Objective::Fewest ? 0 : start_.board().area();
        outcome_.proof = {};
    }
    outcome_.ending = isSettled() && ending != Ending::Fault ? Ending::Proof : ending;
    outcome_.whyEnded = explainEnding(outcome_.ending, limits_, fault);
    publish();
}

void SearchContext::learn(const Verdict& news, const char* contradiction) {
    if (!outcome_.merge(news, objective_)) {
        throw std::logic_error(contradiction);
    }
    publish();
}

void SearchContext::publish() {
    if (isSettled() || (observer_.isEnough && observer_.isEnough(outcome_))) {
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
