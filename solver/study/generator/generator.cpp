#include "solver/study/generator/generator.h"

#include "solver/study/generator/alike.h"
#include "solver/study/generator/boards.h"
#include "solver/study/generator/cases.h"

#include <algorithm>
#include <set>

namespace caracole::generator {
namespace {

/// Puzzles that each draw their own numbers from the request's ranges.
class Series {
public:
    Series(const Request& request, const Options& options)
        : request_(request), options_(options), random_(request.seed) {}

    Result run() {
        while (std::ssize(result_.puzzles) < request_.count) {
            if (!addNext()) {
                explainShortfall();
                break;
            }
        }
        return std::move(result_);
    }

private:
    int found() const { return static_cast<int>(result_.puzzles.size()); }

    /// Some numbers of a range make no puzzle, as no pawns do, and then others are drawn.
    bool addNext() {
        constexpr int mostDraws = 200;
        constexpr int mostSearchesInVain = 4;
        const bool takesAnyBoard = request_.isForJudge && !request_.length && !request_.isUnique &&
                                   !request_.levelAfter(found());
        searchesInVain_ = 0;
        for (int draws = 0; draws < mostDraws && searchesInVain_ < mostSearchesInVain; ++draws) {
            if (options_.isStopped()) {
                return false;
            }
            std::optional<Generated> next = takesAnyBoard ? nextCase() : nextPuzzle();
            if (next) {
                result_.puzzles.push_back(std::move(*next));
                return true;
            }
        }
        return false;
    }

    std::optional<Generated> nextCase() {
        report(0);
        std::optional<Generated> next = drawCase(request_, found(), random_, options_);
        searchesInVain_ += next ? 0 : 1;
        return next;
    }

    std::optional<Generated> nextPuzzle() {
        Request one =
            request_.narrowed([this](int least, int most) { return random_.between(least, most); });
        one.level = request_.levelAfter(found());
        one.rises = false;
        one.count = 1;
        one.seed = random_.next();
        if (whyInvalid(one)) {
            return std::nullopt;
        }
        Options own = options_;
        own.onProgress = [this](const Headway& now) { report(now.percentSpent); };
        latest_ = generateAlike(one, own);
        if (latest_.puzzles.empty()) {
            searchesInVain_ += latest_.kind == Result::Kind::NotFound ? 1 : 0;
            return std::nullopt;
        }
        const Puzzle& puzzle = latest_.puzzles.front().puzzle;
        const Board board = boardWithMarks(puzzle);
        const bool isTurned = one.rows > one.columns && !hasForward(puzzle);
        const bool isNew =
            shapes_
                .emplace(isTurned ? one.columns : one.rows,
                         shapeOf(isTurned ? board.rotatedClockwise() : board, hasForward(puzzle)))
                .second;
        return isNew ? std::optional(std::move(latest_.puzzles.front())) : std::nullopt;
    }

    void report(int percentSpent) {
        ++boardsTried_;
        if (options_.onProgress) {
            options_.onProgress({found(), boardsTried_, percentSpent});
        }
    }

    void explainShortfall() {
        if (options_.isStopped()) {
            endAsStopped(result_);
            return;
        }
        endAsNotFound(result_, boardsTried_);
        if (found() == 0) {
            result_.closest = latest_.closest;
        }
    }

    const Request& request_;
    const Options& options_;
    Random random_;
    Result result_;
    Result latest_;
    /// Each with its number of rows.
    std::set<std::pair<int, std::string>> shapes_;
    std::int64_t boardsTried_ = 0;
    int searchesInVain_ = 0;
};

} // namespace

Result generate(const Request& request, const Options& options) {
    if (auto why = whyInvalid(request)) {
        return {.kind = Result::Kind::Invalid, .why = {std::move(*why)}};
    }
    Result result = request.upTo.empty() && !request.isForJudge ? generateAlike(request, options)
                                                                : Series(request, options).run();
    if (request.rises) {
        std::ranges::stable_sort(result.puzzles, {}, [](const Generated& one) {
            return std::pair(one.difficulty->slips, one.outcome.length);
        });
    }
    // A lot of its own, so that the boards are the same with any limit.
    Random lot(~request.seed);
    for (Generated& found : result.puzzles) {
        if (request.hasTightLimit) {
            tightenLimit(found, lot);
        }
    }
    return result;
}

} // namespace caracole::generator
