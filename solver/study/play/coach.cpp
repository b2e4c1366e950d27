#include "solver/study/play/coach.h"

#include "solver/puzzles/registry.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace caracole {
namespace {

int lastSharedStep(const Solution& one, const Solution& other) {
    if (one.first != other.first) {
        return beforeFirstSquare;
    }
    const auto parting =
        std::mismatch(one.moves.begin(), one.moves.end(), other.moves.begin(), other.moves.end());
    return static_cast<int>(parting.first - one.moves.begin());
}

/// Between two outcomes that are not impossible.
Loss lossBetween(const Outcome& earlier, const Outcome& later, Objective objective) {
    if (earlier.length && later.bound && isBetter(objective, *earlier.length, *later.bound)) {
        return {std::abs(*later.bound - *earlier.length), earlier.isProved() && later.isProved()};
    }
    return {0, later.length && later.length == earlier.bound};
}

} // namespace

Coach::Coach(const Puzzle& puzzle)
    : objective_(typeOf(puzzle).description().objective), firstChoice_(Attempt(puzzle).step() + 1) {
}

void Coach::follow(std::shared_ptr<const Solution> line) {
    searches_.erase(searches_.upper_bound(lastSharedStep(*line_, *line)), searches_.end());
    line_ = std::move(line);
    for (KnownSolution& known : solutions_) {
        known.lastShared = lastSharedStep(*known.verdict.solution, *line_);
    }
}

void Coach::learn(int step, const Outcome& outcome) {
    Outcome& search = searches_[step];
    const std::shared_ptr<const Solution> earlier = search.solution;
    search.advanceTo(outcome, objective_);
    if (search.solution != earlier) {
        // An anytime search hands in many. Only those from further back can outlast a better one.
        const int lastShared = lastSharedStep(*outcome.solution, *line_);
        std::erase_if(solutions_, [&](const KnownSolution& known) {
            return known.lastShared <= lastShared &&
                   isBetter(objective_, *outcome.length, *known.verdict.length);
        });
        solutions_.push_back({outcome.solutionAlone(), lastShared});
    }
}

Standing Coach::standingAt(int step) const {
    Standing standing{.here = outlookAt(step), .whole = outlookAt(beforeFirstSquare)};
    standing.kind = kindOf(standing.here, standing.whole);
    if (standing.kind == Standing::Kind::Behind) {
        standing.inAll = lossBetween(standing.whole, standing.here, objective_);
        standing.byLastStep = lossBetween(outlookAt(step - 1), standing.here, objective_);
    }
    if (const auto bracket = bracketSlip(step);
        bracket && bracket->offRoute == bracket->onRoute + 1) {
        standing.slip = bracket->offRoute;
    }
    return standing;
}

std::optional<int> Coach::questionAbout(int step) const {
    if (isWorthAsking(step)) {
        return step;
    }
    const std::optional<Bracket> bracket = bracketSlip(step);
    if (!bracket) {
        return std::nullopt;
    }
    // Nobody is told what the last move of a whole solution cost.
    const std::shared_ptr<const Solution> finish = outlookAt(step).solution;
    const bool isFinished = finish && std::ssize(finish->moves) == step;
    if (!isFinished && isWorthAsking(step - 1)) {
        return step - 1;
    }
    // The best finish never improves along a line, so halving finds where it first got worse. A
    // long line is entered from its start in doubling strides, since each search replays it so far.
    constexpr int firstStride = 64;
    const int middle = bracket->onRoute + std::min((bracket->offRoute - bracket->onRoute) / 2,
                                                   std::max(bracket->onRoute, firstStride));
    return middle > bracket->onRoute && isWorthAsking(middle) ? std::optional(middle)
                                                              : std::nullopt;
}

Outcome Coach::outlookAt(int step) const {
    Outcome outlook;
    for (const KnownSolution& known : solutions_) {
        // Of equal solutions the earliest stays, so that a hint does not change under the player.
        if (known.lastShared >= step) {
            outlook.merge(known.verdict, objective_);
        }
    }
    for (auto search = searches_.begin(); search != searches_.upper_bound(step); ++search) {
        outlook.merge(search->second.proofAlone(), objective_);
    }
    const auto own = searches_.find(step < firstChoice_ ? beforeFirstSquare : step);
    if (outlook.isProved()) {
        outlook.ending = Ending::Proof;
    } else if (own != searches_.end()) {
        outlook.ending = own->second.ending;
        outlook.whyEnded = own->second.whyEnded;
    }
    return outlook;
}

Standing::Kind Coach::kindOf(const Outcome& here, const Outcome& whole) const {
    if (here.isImpossible) {
        return Standing::Kind::DeadEnd;
    }
    const Loss loss = lossBetween(whole, here, objective_);
    if (loss.atLeast > 0) {
        return Standing::Kind::Behind;
    }
    return loss.isExact ? Standing::Kind::OnBestRoute : Standing::Kind::Undecided;
}

std::optional<Coach::Bracket> Coach::bracketSlip(int step) const {
    const Outcome whole = outlookAt(beforeFirstSquare);
    if (whole.status() != Status::Optimal) {
        return std::nullopt;
    }
    const auto isOffRoute = [&](const auto& search) {
        const Standing::Kind kind = kindOf(search.second, whole);
        return kind == Standing::Kind::Behind || kind == Standing::Kind::DeadEnd;
    };
    const auto off = std::find_if(searches_.begin(), searches_.end(), isOffRoute);
    if (off == searches_.end() || off->first > step) {
        return std::nullopt;
    }
    Bracket bracket{firstChoice_ - 1, off->first};
    for (const KnownSolution& known : solutions_) {
        if (known.verdict.length == whole.length) {
            bracket.onRoute = std::max(bracket.onRoute, known.lastShared);
        }
    }
    return bracket;
}

bool Coach::isWorthAsking(int step) const {
    return step >= firstChoice_ && outlookAt(step).ending == Ending::None;
}

} // namespace caracole
