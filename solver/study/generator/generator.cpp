#include "solver/study/generator/generator.h"

#include "solver/puzzles/registry.h"
#include "solver/study/generator/hunt.h"

namespace caracole::generator {
namespace {

/// Holes and a fixed first square never make a longest route longer.
std::optional<Message> whyTooLong(const Request& request, int length, Judge& judge) {
    const int squares = request.rows * request.columns - request.holes.value_or(0);
    if (length > squares) {
        return pluralPhrase("Search", "The board has %n square(s) in all.").count(squares);
    }
    Puzzle open = request.sample();
    open.board = Board(request.rows, request.columns);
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
    const auto& [puzzle, outcome] = closest.candidate;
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

void explainShortfall(const Request& request, Hunt& hunt, Result& result) {
    const int found = static_cast<int>(result.puzzles.size());
    const std::int64_t tried = hunt.judge().boardsTried();
    if (hunt.isStopped()) {
        result.kind = Result::Kind::Stopped;
        result.why = {phrase("Generator", "The generator was stopped.")};
        return;
    }
    if (hunt.hasRuledOutAll()) {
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
    if (found == 0) {
        addClosest(hunt, result);
    }
}

} // namespace

Result generate(const Request& request, const Options& options) {
    if (auto why = whyInvalid(request)) {
        return {.kind = Result::Kind::Invalid, .why = {std::move(*why)}};
    }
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
    return result;
}

} // namespace caracole::generator
