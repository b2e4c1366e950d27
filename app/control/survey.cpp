#include "app/control/survey.h"

#include "app/common/judging.h"
#include "solver/puzzles/registry.h"
#include "solver/study/counting/count.h"

#include <QDeadlineTimer>

#include <climits>

namespace caracole {
namespace {

Survey::Summary summaryOf(const Puzzle& puzzle, Outcome outcome) {
    Survey::Summary summary{std::move(outcome)};
    for (const Finding& finding : typeOf(puzzle).findings(puzzle, summary.outcome)) {
        if (summary.answerText.isEmpty() && typeOf(puzzle).limit(puzzle)) {
            summary.answer = finding.answer;
            summary.answerText = finding.text;
        }
    }
    return summary;
}

Survey::Tally countBriefly(const Puzzle& puzzle, const Outcome& outcome,
                           const Background::StopFlag& stop) {
    constexpr Limits brief{.seconds = 1, .bytes = 128 * mebibyte, .work = 1'000'000};
    const Count count = countSolutions(puzzle, outcome, {.limits = brief, .stop = &stop});
    if (count.kinds) {
        return {static_cast<int>(count.kinds->solutions.size()), count.kinds->areAll};
    }
    if (isUnique(count, typeOf(puzzle).convention(puzzle).likeness) == true) {
        return {1, count.isExact};
    }
    const bool fits = count.total <= INT_MAX;
    return {fits ? count.total.convert_to<int>() : INT_MAX, fits && count.isExact};
}

Survey::Summary examine(const Page& page, const Background::StopFlag& stop) {
    // One hard puzzle must not hold up the rest. It gets the full time once it is opened.
    constexpr Limits brief{.seconds = 2, .bytes = 256 * mebibyte};
    // A judge's case with nothing to take cannot be played, but has its Yes.
    if (std::optional<Message> problem = isCase(page) ? std::nullopt : whyUnplayable(page)) {
        return {.problem = std::move(problem)};
    }
    Survey::Summary summary =
        summaryOf(page.puzzle, solve(page.puzzle, {.limits = brief, .observer = {&stop}}));
    if (summary.outcome.length != 0) {
        summary.difficulty = measureDifficulty(page.puzzle, summary.outcome, &stop);
    }
    if (summary.difficulty && !isCase(page)) {
        summary.solutions = countBriefly(page.puzzle, summary.outcome, stop);
    }
    return summary;
}

} // namespace

Survey::Survey(const Document& document, const SolveController& solver)
    : document_(document), solver_(solver) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Survey::goOn);
    connect(&document, &Document::bookChanged, this, &Survey::goOn);
    connect(&document, &Document::changed, this, &Survey::goOnSoon);
    connect(&solver, &SolveController::changed, this, &Survey::learnFromSolver);
}

const Survey::Summary* Survey::of(const SharedPage& page) const {
    const auto found = summaries_.find(page);
    return found != summaries_.end() ? &found->second : nullptr;
}

// Each touch of a stroke makes another page, and only the last is worth measuring.
void Survey::goOnSoon() {
    constexpr int restMilliseconds = 120;
    if (document_.book().size() > 1 && of(document_.book().pages[document_.page()]) == nullptr) {
        delay_.start(restMilliseconds);
    }
}

// It works in short batches, so that it soon turns to the pages that have come into view.
void Survey::goOn() {
    constexpr std::size_t mostInBatch = 400;
    constexpr int batchMilliseconds = 80;
    forgetGonePages(summaries_);
    const Pages& pages = document_.book().pages;
    Pages wanted;
    for (std::size_t count = 0;
         pages.size() > 1 && count < pages.size() && wanted.size() < mostInBatch; ++count) {
        if (const SharedPage& page = pages[(firstWanted_ + count) % pages.size()];
            of(page) == nullptr) {
            wanted.push_back(page);
        }
    }
    if (wanted.empty()) {
        work_.drop();
        emit changed();
        return;
    }
    work_.start(
        [wanted](const Background::StopFlag& stop) {
            const QDeadlineTimer deadline(batchMilliseconds);
            Batch batch;
            for (auto page = wanted.begin();
                 page != wanted.end() && !stop && !deadline.hasExpired(); ++page) {
                batch.emplace_back(*page, examine(**page, stop));
            }
            return batch;
        },
        [this](const Batch& batch) {
            summaries_.insert(batch.begin(), batch.end());
            learnFromSolver();
            goOn();
            emit changed();
        });
}

void Survey::learnFromSolver() {
    if (document_.hasGuest() || solver_.state() != SolveController::State::Ended) {
        return;
    }
    const auto known = summaries_.find(document_.book().pages[document_.page()]);
    if (known != summaries_.end() && !known->second.outcome.isProved()) {
        Outcome outcome = known->second.outcome;
        outcome.advanceTo(solver_.outcome(), typeOf(document_.puzzle()).description().objective);
        known->second = summaryOf(document_.puzzle(), std::move(outcome));
        measure(document_.book().pages[document_.page()], known->second.outcome);
        emit changed();
    }
}

void Survey::measure(const SharedPage& page, const Outcome& outcome) {
    if (outcome.status() != Status::Optimal) {
        return;
    }
    measuring_.start(
        [page, outcome](const Background::StopFlag& stop) {
            return measureDifficulty(page->puzzle, outcome, &stop);
        },
        [this, page](std::optional<Difficulty> difficulty) {
            summaries_.at(page).difficulty = difficulty;
            emit changed();
        });
}

} // namespace caracole
