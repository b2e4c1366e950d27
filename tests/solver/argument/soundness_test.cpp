#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "solver/study/argument/checking/checker.h"
#include "solver/study/argument/explanation.h"
#include "tests/solver/argument/damage.h"
#include "tests/support/boards.h"
#include "tests/support/brute_force.h"
#include "tests/support/men_brute_force.h"
#include "tests/support/route_brute_force.h"
#include "tests/support/suite.h"

#include <set>

namespace caracole::testing {
namespace {

bool isRoute(const Puzzle& puzzle) {
    return traitsOf(puzzle).countsSquares();
}

std::optional<int> truthOf(const Puzzle& puzzle) {
    return isRoute(puzzle) ? routes::listByBruteForce(puzzle).optimum
                           : menByBruteForce(puzzle).optimum;
}

bool isTrue(argument::Proved proved, std::optional<int> truth, const Puzzle& puzzle) {
    return !truth || (!proved.isImpossible &&
                      !isBetter(typeOf(puzzle).description().objective, *truth, proved.bound));
}

Puzzle anyPuzzle(Random& random) {
    switch (random.below(6)) {
    case 0:
    case 1:
        return routes::randomRoutePuzzle(random);
    case 2:
        return makePuzzle("loop", holedBoard(random, random.between(3, 6), 7, random.below(20)));
    case 3:
        return tinyPuzzle(random, random.pick(std::array{"swap", "capture", "tour"}));
    default:
        return randomMenPuzzle(random, random.pick(std::array{"swap", "capture", "solitaire"}));
    }
}

/// Every placeholder is filled, and every square is on the board.
bool isPresentable(const Explanation::Step& step, const Board& board) {
    std::vector<Square> squares = step.picture.rings;
    squares.insert(squares.end(), step.picture.crosses.begin(), step.picture.crosses.end());
    for (const Illustration::Line& line : step.picture.lines) {
        squares.insert(squares.end(), line.squares.begin(), line.squares.end());
    }
    std::string text = step.text.english();
    const bool hasText = !text.empty();
    for (const Message& detail : step.details) {
        text += detail.english();
    }
    return hasText && text.find('%') == std::string::npos &&
           std::ranges::all_of(squares, [&](Square at) { return board.exists(at); });
}

} // namespace

class SoundnessTest : public QObject {
    Q_OBJECT

private slots:
    void everyArgumentAgreesWithBruteForce() {
        Random random(1);
        std::set<std::size_t> kinds;
        for (int round = 0; round < caseCount(1500); ++round) {
            const Puzzle puzzle = anyPuzzle(random);
            const std::optional<int> truth = truthOf(puzzle);
            // With no verdict it looks for an impossibility, which must not be found where false.
            for (const Verdict& verdict : {Verdict(solve(puzzle)), Verdict()}) {
                const Explanation explanation = explain(puzzle, verdict);
                const argument::Ruling ruling =
                    check(argument::Ground(puzzle), explanation.argument);
                QVERIFY2(!explanation.hadFault && !ruling.rejected, describe(puzzle));
                QVERIFY2(isTrue(ruling.proved(), truth, puzzle), describe(puzzle));
                QVERIFY2(!explanation.isComplete || !truth || explanation.bound == *truth,
                         describe(puzzle));
                for (const Explanation::Step& step : explanation.steps) {
                    QVERIFY2(isPresentable(step, puzzle.board), describe(puzzle));
                }
                for (const argument::Claim& claim : explanation.argument) {
                    kinds.insert(claim.index());
                }
            }
        }
        // Stations need a larger board, and have a test of their own.
        kinds.insert(argument::Claim(argument::Stations()).index());
        QVERIFY2(caseCount(10) < 10 || kinds.size() == std::variant_size_v<argument::Claim>,
                 QByteArray::number(qint64(kinds.size())));
    }

    // Damage can leave an argument true, but the checker must never prove a falsehood.
    void noDamagedArgumentProvesWhatIsFalse() {
        Random random(2);
        int tried = 0;
        int rejected = 0;
        for (int round = 0; round < caseCount(700); ++round) {
            const Puzzle puzzle = anyPuzzle(random);
            const argument::Ground ground(puzzle);
            const argument::Argument sound = explain(puzzle, solve(puzzle)).argument;
            const std::optional<int> truth = truthOf(puzzle);
            for (int damage = 0; damage < 30 && !sound.empty(); ++damage, ++tried) {
                const argument::Ruling ruling = check(ground, damaged(sound, random));
                QVERIFY2(isTrue(ruling.proved(), truth, puzzle), describe(puzzle));
                rejected += ruling.rejected ? 1 : 0;
            }
        }
        QVERIFY(rejected > tried / 3);
    }

    void noArgumentProvesWhatIsFalseOfAnotherPuzzle() {
        Random random(3);
        int rejected = 0;
        for (int round = 0; round < caseCount(700); ++round) {
            const Puzzle puzzle = anyPuzzle(random);
            const argument::Argument borrowed = explain(puzzle, solve(puzzle)).argument;
            for (int change = 0; change < 4; ++change) {
                const Puzzle other = altered(puzzle, random);
                if (!typeOf(other).problems(other).empty()) {
                    continue;
                }
                const argument::Ruling ruling = check(argument::Ground(other), borrowed);
                const Outcome outcome = solve(other, {.limits = {.work = 1'000'000}});
                QVERIFY2(isTrue(ruling.proved(), outcome.length, other),
                         describe(puzzle) + " and " + describe(other));
                rejected += ruling.rejected ? 1 : 0;
            }
        }
        QVERIFY(rejected > caseCount(150));
    }
};

CARACOLE_SUITE(SoundnessTest)

} // namespace caracole::testing

#include "soundness_test.moc"
