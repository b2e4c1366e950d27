#include "solver/study/generator/alike.h"

#include "solver/puzzles/registry.h"
#include "solver/search/random.h"
#include "solver/study/generator/assessor.h"
#include "solver/study/generator/boards.h"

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
        : request_(request), options_(options), assessor_(request, options), random_(request.seed),
          hasForward_(hasForward(request.sample())) {}

    /// Looks for a puzzle unlike the earlier ones. A rising book makes do with the nearest level
    /// that its pieces allow.
    std::optional<Generated> next() {
        const std::optional<Level> wanted = request_.levelAfter(static_cast<int>(found_.size()));
        if (!request_.rises) {
            return seek(wanted);
        }
        for (const Level level : {*wanted, Level::Medium, Level::Easy, Level::Hard}) {
            if (!scarceLevels_.contains(level) && !options_.isStopped()) {
                if (auto found = seek(level)) {
                    return found;
                }
                scarceLevels_.insert(level);
            }
        }
        return std::nullopt;
    }

    Assessor& assessor() { return assessor_; }

    /// Whether it has proved that there is no further puzzle.
    bool hasRuledOutAll() const { return hasRuledOutAll_; }
    /// The least miss above 0, if any board has had a proved optimum.
    const Assessment& closest() const { return closest_; }
    /// Those of which a rising book got too few.
    const std::set<Level>& scarceLevels() const { return scarceLevels_; }

private:
    /// With a fresh share of effort.
    std::optional<Generated> seek(std::optional<Level> level) {
        constexpr double fewBoards = 150'000;
        spentBefore_ += spent();
        if (std::exchange(level_, level) != level) {
            assessor_.setLevel(level);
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
        int miss = Assessment::hopeless;
        int leastMiss = miss;
        int stepsLeft = 0;
        while (spent() < workLimit && !options_.isStopped()) {
            Board board = current;
            if (stepsLeft-- == 0 || miss == Assessment::hopeless) {
                board = randomBoard(request_, random_);
                miss = leastMiss = Assessment::hopeless;
                stepsLeft = patience;
            } else {
                change(board, detours);
            }
            Assessment assessment = noted(assessor_.assess(board, leastInterestingLength(), true));
            if (claim(assessment)) {
                return std::move(assessment.candidate);
            }
            if (assessment.miss == 0) {
                stepsLeft = 0; // an earlier puzzle again
            } else if (assessment.miss <= miss ||
                       (assessment.miss <= leastMiss + 2 * Assessment::missPerUnit &&
                        random_.percent(percentDownhill))) {
                current = std::move(board);
                detours = std::move(assessment.detours);
                miss = assessment.miss;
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
                Assessment assessment = noted(assessor_.assess(board, 1, false));
                if (assessment.isCertain) {
                    settled_.insert(std::move(shape));
                }
                isCertain = isCertain && assessment.isCertain;
                if (claim(assessment)) {
                    found = std::move(assessment.candidate);
                }
            }
            return !found && spent() < options_.effort && !options_.isStopped();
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

    /// Reports progress, and keeps the assessment if it is the closest so far.
    Assessment noted(Assessment assessment) {
        const bool isOnlyDull = !request_.length && !assessment.missesLevel &&
                                assessment.miss >= Assessment::missPerUnit;
        if (assessment.miss > 0 && assessment.miss < closest_.miss && !isOnlyDull) {
            closest_ = assessment;
        }
        if (options_.onProgress) {
            options_.onProgress(
                {static_cast<int>(found_.size()), assessor_.boardsTried(),
                 static_cast<int>(std::min<std::int64_t>(100, 100 * spent() / options_.effort))});
        }
        return assessment;
    }

    /// Whether the board meets the request and is new. From then on it is no longer new.
    bool claim(const Assessment& assessment) {
        return assessment.miss == 0 &&
               found_.insert(shapeOf(boardWithMarks(assessment.candidate.puzzle), hasForward_))
                   .second;
    }

    std::int64_t spent() const { return assessor_.work() + ownWork_ - spentBefore_; }

    const Request& request_;
    const Options& options_;
    Assessor assessor_;
    Random random_;
    bool hasForward_;
    std::optional<Level> level_;
    std::set<Level> scarceLevels_;
    std::set<std::string> found_;
    /// The shapes that `tryEveryBoard` has settled.
    std::set<std::string> settled_;
    Assessment closest_;
    std::int64_t ownWork_ = 0;
    std::int64_t spentBefore_ = 0;
    bool hasRuledOutAll_ = false;
};

/// Holes and fixed ends never make a longest route longer.
std::optional<Message> whyTooLong(const Request& request, int length, Assessor& assessor) {
    const int squares = request.rows * request.columns - request.holes.value_or(0);
    if (length > squares) {
        return pluralPhrase("Search", "The board has %n square(s) in all.").count(squares);
    }
    Puzzle open = request.sample();
    open.board = Board(request.rows, request.columns);
    open.marks.clear();
    const Outcome outcome = assessor.solve(open);
    if (outcome.isImpossible) {
        return phrase("Generator", "Even with no holes, a board of this size has no solution.");
    }
    if (outcome.bound && *outcome.bound < length) {
        return phrase("Generator", "Even with no holes, a board of this size allows at most %1.")
            .arg(typeOf(open).lengthText(open, *outcome.bound));
    }
    return std::nullopt;
}

std::optional<Message> whyNoneCanExist(const Request& request, Assessor& assessor) {
    const PuzzleType& type = typeOf(request.rules);
    if (auto why = request.length ? type.whyNeverOptimal(request.sample(), *request.length)
                                  : std::nullopt) {
        return why;
    }
    return type.description().objective == Objective::Most
               ? whyTooLong(request, request.length.value_or(1), assessor)
               : std::nullopt;
}

Message describeClosest(const Assessment& closest) {
    if (closest.miss == Assessment::hopeless) {
        return phrase("Generator", "None of the boards tried has a proved best solution.");
    }
    const auto& [puzzle, outcome, difficulty] = closest.candidate;
    if (closest.missesLevel) {
        return phrase("Generator", "The closest has another difficulty: %1.")
            .arg(levelName(difficulty->level()));
    }
    Message text = phrase("Generator", "The closest has an optimum of %1.");
    if (closest.miss < Assessment::missPerUnit) {
        text = closest.isCertain ? phrase("Generator", "The closest has an optimum of %1, but "
                                                       "more than one solution.")
                                 : phrase("Generator", "The closest has an optimum of %1, but is "
                                                       "too large to prove its solution unique.");
    }
    return std::move(text).arg(typeOf(puzzle).lengthText(puzzle, outcome.length.value_or(0)));
}

void addClosest(Hunt& hunt, Result& result) {
    result.why.push_back(describeClosest(hunt.closest()));
    if (hunt.closest().miss != Assessment::hopeless) {
        result.closest = hunt.closest().candidate;
    }
}

Message howToGetHarder() {
    return phrase("Generator", "More pieces or a larger board make harder puzzles.");
}

void explainShortfall(const Request& request, const Options& options, Hunt& hunt, Result& result) {
    const int found = static_cast<int>(result.puzzles.size());
    const std::int64_t tried = hunt.assessor().boardsTried();
    if (options.isStopped()) {
        endAsStopped(result);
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
        endAsNotFound(result, tried);
        if (2 * hunt.assessor().boardsUnproved() > tried) {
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
    if (auto why = whyNoneCanExist(request, hunt.assessor())) {
        result.kind = Result::Kind::CannotExist;
        result.why = {phrase("Generator", "No such puzzle can exist."), std::move(*why)};
        // A short look is enough to point to something that can.
        Options brief = options;
        brief.effort /= 16;
        Hunt glance(request, brief);
        glance.next();
        if (glance.closest().miss != Assessment::hopeless) {
            addClosest(glance, result);
        }
        return result;
    }
    while (std::ssize(result.puzzles) < request.count) {
        std::optional<Generated> found = hunt.next();
        if (!found) {
            explainShortfall(request, options, hunt, result);
            break;
        }
        result.puzzles.push_back(std::move(*found));
    }
    if (result.kind == Result::Kind::Done) {
        explainUnevenRise(hunt.scarceLevels(), result);
    }
    return result;
}

void endAsStopped(Result& result) {
    result.kind = Result::Kind::Stopped;
    result.why = {phrase("Generator", "The generator was stopped.")};
}

void endAsNotFound(Result& result, std::int64_t boardsTried) {
    const int found = static_cast<int>(result.puzzles.size());
    result.kind = Result::Kind::NotFound;
    result.why = {
        found == 0
            ? phrase("Generator", "No such puzzle was found in %1 tries, though one may exist.")
                  .arg(boardsTried)
            : pluralPhrase("Generator", "The generator found only %n such puzzle(s) in %1 "
                                        "tries, though more may exist.")
                  .arg(boardsTried)
                  .count(found)};
}

} // namespace caracole::generator
