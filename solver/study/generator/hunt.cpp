// A local search over boards: change one or two squares, solve, and keep the change unless it takes
// the board further from the request. Where the boards are few, all of them are tried in the end,
// which turns "not found" into a proof.

#include "solver/study/generator/hunt.h"

#include "solver/puzzles/registry.h"
#include "solver/study/generator/boards.h"

#include <algorithm>

namespace caracole::generator {

Hunt::Hunt(const Request& request, const Options& options)
    : request_(request), options_(options), judge_(request, options), random_(request.seed) {}

std::optional<Generated> Hunt::next() {
    constexpr double fewBoards = 150'000;
    spentBefore_ += spent();
    const bool canTryAll = countBoards(request_) <= fewBoards;
    if (auto found = climb(canTryAll ? options_.effort / 16 : options_.effort)) {
        return found;
    }
    return canTryAll ? tryEveryBoard() : std::nullopt;
}

std::optional<Generated> Hunt::climb(std::int64_t workLimit) {
    constexpr int percentDownhill = 3;
    const int patience = 200 + 8 * request_.rows * request_.columns;
    Board current;
    std::vector<Square> detours;
    int miss = Judgement::hopeless;
    int leastMiss = miss;
    int stepsLeft = 0;
    while (spent() < workLimit && !isStopped()) {
        Board board = current;
        if (stepsLeft-- == 0 || miss == Judgement::hopeless) {
            board = randomBoard(request_, random_);
            miss = leastMiss = Judgement::hopeless;
            stepsLeft = patience;
        } else {
            change(board, detours);
        }
        Judgement verdict = noted(judge_.assess(board, leastInterestingLength(), true));
        if (claim(verdict)) {
            return std::move(verdict.candidate);
        }
        if (verdict.miss == 0) {
            stepsLeft = 0; // an earlier puzzle again
        } else if (verdict.miss <= miss ||
                   (verdict.miss <= leastMiss + 2 * Judgement::missPerUnit &&
                    random_.percent(percentDownhill))) {
            current = std::move(board);
            detours = std::move(verdict.detours);
            miss = verdict.miss;
        }
        if (miss < leastMiss) {
            leastMiss = miss;
            stepsLeft = patience;
        }
    }
    return std::nullopt;
}

void Hunt::change(Board& board, const std::vector<Square>& detours) {
    if (!detours.empty() && random_.percent(50) &&
        dig(board, random_.pick(detours), request_, random_)) {
        return;
    }
    mutate(board, request_, random_);
    while (random_.percent(25)) {
        mutate(board, request_, random_);
    }
}

std::optional<Generated> Hunt::tryEveryBoard() {
    std::optional<Generated> found;
    bool isCertain = true;
    const bool hasTriedAll = forEachBoard(request_, [&](const Board& board) {
        ownWork_ += board.area();
        if (std::string shape = shapeOf(board);
            shape == board.letters() && !settled_.contains(shape)) {
            Judgement verdict = noted(judge_.assess(board, 1, false));
            if (verdict.isCertain) {
                settled_.insert(std::move(shape));
            }
            isCertain = isCertain && verdict.isCertain;
            if (claim(verdict)) {
                found = std::move(verdict.candidate);
            }
        }
        return !found && spent() < options_.effort && !isStopped();
    });
    hasRuledOutAll_ = hasTriedAll && isCertain;
    return found;
}

/// A longest route should cover much of its board. The demand fades as the effort is spent.
int Hunt::leastInterestingLength() const {
    if (typeOf(request_.rules).description().objective == Objective::Fewest) {
        return 1;
    }
    const std::int64_t squares = request_.rows * request_.columns - request_.holes.value_or(0);
    const std::int64_t span = std::max<std::int64_t>(options_.effort / 16, 1);
    return static_cast<int>(std::max<std::int64_t>(1, squares * 3 / 5 * (span - spent()) / span));
}

Judgement Hunt::noted(Judgement verdict) {
    const bool isOnlyDull = !request_.length && verdict.miss >= Judgement::missPerUnit;
    if (verdict.miss > 0 && verdict.miss < closest_.miss && !isOnlyDull) {
        closest_ = verdict;
    }
    if (options_.onProgress) {
        options_.onProgress(
            {static_cast<int>(found_.size()), judge_.boardsTried(),
             static_cast<int>(std::min<std::int64_t>(100, 100 * spent() / options_.effort))});
    }
    return verdict;
}

/// Whether the board meets the request and is new. From then on it is no longer new.
bool Hunt::claim(const Judgement& verdict) {
    return verdict.miss == 0 && found_.insert(shapeOf(verdict.candidate.puzzle.board)).second;
}

} // namespace caracole::generator
