#include "solver/study/generator/alike.h"

#include "solver/puzzles/registry.h"
#include "solver/search/random.h"
#include "solver/study/generator/boards.h"
#include "solver/study/generator/judge.h"

#include <algorithm>
#include <set>
#include <utility>

namespace caracole::generator {
namespace {

// A local search over boards: change one or two squares, solve, and keep the change unless it takes
// the board further from the request. Where the boards are few, all of them are tried in the end,
// which turns "not found" into a proof.

/// The search for one puzzle after another, for a valid request.
class Hunt {
public:
    Hunt(const Request& request, const Options& options)
        : request_(request), options_(options), judge_(request, options), random_(request.seed),
          hasForward_(hasForward(request.sample())) {}

    /// Looks for a puzzle unlike the earlier ones. A rising book makes do with the nearest level
    /// that its pieces allow.
    std::optional<Generated> next() {
        const std::optional<Level> wanted = request_.levelAfter(static_cast<int>(found_.size()));
        if (!request_.rises) {
            return seek(wanted);
        }
        for (const Level level : {*wanted, Level::Medium, Level::Easy, Level::Hard}) {
            if (!scarceLevels_.contains(level) && !isStopped()) {
                if (auto found = seek(level)) {
                    return found;
                }
                scarceLevels_.insert(level);
            }
        }
        return std::nullopt;
    }

    Judge& judge() { return judge_; }
    bool isStopped() const { return options_.stop != nullptr && *options_.stop; }
    /// Whether it has proved that there is no further puzzle.
    bool hasRuledOutAll() const { return hasRuledOutAll_; }
    /// The least miss above 0, if any board has had a proved optimum.
    const Judgement& closest() const { return closest_; }
    /// Those of which a rising book got too few.
    const std::set<Level>& scarceLevels() const { return scarceLevels_; }

private:
    /// With a fresh share of effort.
    std::optional<Generated> seek(std::optional<Level> level) {
        constexpr double fewBoards = 150'000;
        spentBefore_ += spent();
        if (std::exchange(level_, level) != level) {
            judge_.setLevel(level);
            settled_.clear();
        }
        const bool canTryAll = !request_.wantsClues() && request_.symmetry == Symmetry::None &&
                               countBoards(request_) <= fewBoards;
        if (auto found = climb(canTryAll ? options_.effort / 16 : options_.effort)) {
            return found;
        }
        return canTryAll ? tryEveryBoard() : std::nullopt;
    }

    std::optional<Generated> climb(std::int64_t workLimit) {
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

    void change(Board& board, const std::vector<Square>& detours) {
        if (!detours.empty() && random_.percent(50) &&
            dig(board, random_.pick(detours), request_, random_)) {
            return;
        }
        mutate(board, request_, random_);
        while (random_.percent(25)) {
            mutate(board, request_, random_);
        }
    }

    std::optional<Generated> tryEveryBoard() {
        std::optional<Generated> found;
        bool isCertain = true;
        const bool hasTriedAll = forEachBoard(request_, [&](const Board& board) {
            ownWork_ += board.area();
            if (std::string shape = shapeOf(board, hasForward_);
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

    /// A longest route should cover much of its board, and some rules make short puzzles dull. The
    /// demand fades as the effort is spent.
    int leastInterestingLength() const {
        const std::int64_t span = std::max<std::int64_t>(options_.effort / 16, 1);
        if (typeOf(request_.rules).description().objective == Objective::Fewest) {
            int least = 1;
            for (const Variation* variation : request_.variations()) {
                least = std::max(least, variation->leastLength);
            }
            return spent() < span / 2 ? least : 1;
        }
        const std::int64_t squares = request_.rows * request_.columns - request_.holes.value_or(0);
        return static_cast<int>(
            std::max<std::int64_t>(1, squares * 3 / 5 * (span - spent()) / span));
    }

    /// Reports progress, and keeps the verdict if it is the closest so far.
    Judgement noted(Judgement verdict) {
        const bool isOnlyDull =
            !request_.length && !verdict.missesLevel && verdict.miss >= Judgement::missPerUnit;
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
    bool claim(const Judgement& verdict) {
        return verdict.miss == 0 &&
               found_.insert(shapeOf(boardWithMarks(verdict.candidate.puzzle), hasForward_)).second;
    }

    std::int64_t spent() const { return judge_.work() + ownWork_ - spentBefore_; }

    const Request& request_;
    const Options& options_;
    Judge judge_;
    Random random_;
    bool hasForward_;
    std::optional<Level> level_;
    std::set<Level> scarceLevels_;
    std::set<std::string> found_;
    /// The shapes that `tryEveryBoard` has settled.
    std::set<std::string> settled_;
    Judgement closest_;
    std::int64_t ownWork_ = 0;
    std::int64_t spentBefore_ = 0;
    bool hasRuledOutAll_ = false;
};

/// Holes and fixed ends never make a longest route longer.
std::optional<Message> whyTooLong(const Request& request, int length, Judge& judge) {
    const int squares = request.rows * request.columns - request.holes.value_or(0);
    if (length > squares) {
        return pluralPhrase("Search", "The board has %n square(s) in all.").count(squares);
    }
    Puzzle open = request.sample();
    open.board = Board(request.rows, request.columns);
    open.marks.clear();
    const Outcome outcome = judge.solve(open);
    if (outcome.isImpossible) {
        return phrase("Generator", "Even with no holes, a board of this size has no solution.");
    }
    if (outcome.bound && *outcome.bound < length) {
        return phrase("Generator", "Even with no holes, a board of this size allows at most %1.")
            .arg(typeOf(open).lengthText(open, *outcome.bound));
    }
    return std::nullopt;
}

std::optional<Message> whyNoneCanExist(const Request& request, Judge& judge) {
    const PuzzleType& type = typeOf(request.rules);
    if (auto why = request.length ? type.whyNeverOptimal(request.sample(), *request.length)
                                  : std::nullopt) {
        return why;
    }
    return type.description().objective == Objective::Most
               ? whyTooLong(request, request.length.value_or(1), judge)
               : std::nullopt;
}

Message describeClosest(const Judgement& closest) {
    if (closest.miss == Judgement::hopeless) {
        return phrase("Generator", "None of the boards tried has a proved best solution.");
    }
    const auto& [puzzle, outcome, difficulty] = closest.candidate;
    if (closest.missesLevel) {
        return phrase("Generator", "The closest has another difficulty: %1.")
            .arg(levelName(difficulty->level()));
    }
    Message text = phrase("Generator", "The closest has an optimum of %1.");
    if (closest.miss < Judgement::missPerUnit) {
        text = closest.isCertain ? phrase("Generator", "The closest has an optimum of %1, but "
                                                       "more than one solution.")
                                 : phrase("Generator", "The closest has an optimum of %1, but is "
                                                       "too large to prove its solution unique.");
    }
    return std::move(text).arg(typeOf(puzzle).lengthText(puzzle, outcome.length.value_or(0)));
}

void addClosest(Hunt& hunt, Result& result) {
    result.why.push_back(describeClosest(hunt.closest()));
    if (hunt.closest().miss != Judgement::hopeless) {
        result.closest = hunt.closest().candidate;
    }
}

Message howToGetHarder() {
    return phrase("Generator", "More pieces or a larger board make harder puzzles.");
}

void explainShortfall(const Request& request, Hunt& hunt, Result& result) {
    const int found = static_cast<int>(result.puzzles.size());
    const std::int64_t tried = hunt.judge().boardsTried();
    if (hunt.isStopped()) {
        result.kind = Result::Kind::Stopped;
        result.why = {phrase("Generator", "The generator was stopped.")};
        return;
    }
    // The measure samples a player's luck, so a turned board may get another level.
    if (hunt.hasRuledOutAll() && !request.levelAfter(found)) {
        result.kind = Result::Kind::CannotExist;
        result.why = {
            found == 0
                ? phrase("Generator", "No such puzzle can exist: every possible board was tried.")
                : pluralPhrase("Generator", "No more than %n such puzzle(s) can exist, turned and "
                                            "mirrored ones aside: every possible board was tried.")
                      .count(found)};
    } else {
        result.kind = Result::Kind::NotFound;
        result.why = {
            found == 0
                ? phrase("Generator", "No such puzzle was found in %1 tries, though one may exist.")
                      .arg(tried)
                : pluralPhrase("Generator", "The generator found only %n such puzzle(s) in %1 "
                                            "tries, though more may exist.")
                      .arg(tried)
                      .count(found)};
        if (2 * hunt.judge().boardsUnproved() > tried) {
            result.why.push_back(phrase("Generator", "Most of these boards take too long to "
                                                     "solve. Try a smaller one, or fewer pieces."));
        } else if (request.holes) {
            result.why.push_back(phrase("Generator", "Allowing any number of holes may help."));
        }
    }
    if (request.levelAfter(found) > Level::Easy) {
        result.why.push_back(howToGetHarder());
    }
    if (request.sample().goal) {
        result.why.push_back(
            phrase("Generator", "Only goals that put White on Black's squares were tried."));
    }
    if (found == 0) {
        addClosest(hunt, result);
    }
}

void explainUnevenRise(const std::set<Level>& scarceLevels, Result& result) {
    for (const Level level : scarceLevels) {
        result.kind = Result::Kind::NotFound;
        result.why.push_back(
            phrase("Generator", "Too few were found of this difficulty, so others stand in: %1.")
                .arg(levelName(level)));
    }
    if (scarceLevels.contains(Level::Hard)) {
        result.why.push_back(howToGetHarder());
    }
}

} // namespace

Result generateAlike(const Request& request, const Options& options) {
    Result result;
    Hunt hunt(request, options);
    if (auto why = whyNoneCanExist(request, hunt.judge())) {
        result.kind = Result::Kind::CannotExist;
        result.why = {phrase("Generator", "No such puzzle can exist."), std::move(*why)};
        // A short look is enough to point to something that can.
        Options brief = options;
        brief.effort /= 16;
        Hunt glance(request, brief);
        glance.next();
        if (glance.closest().miss != Judgement::hopeless) {
            addClosest(glance, result);
        }
        return result;
    }
    while (std::ssize(result.puzzles) < request.count) {
        std::optional<Generated> found = hunt.next();
        if (!found) {
            explainShortfall(request, hunt, result);
            break;
        }
        result.puzzles.push_back(std::move(*found));
    }
    if (result.kind == Result::Kind::Done) {
        explainUnevenRise(hunt.scarceLevels(), result);
    }
    return result;
}

} // namespace caracole::generator
