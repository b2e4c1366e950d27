#include "solver/puzzles/registry.h"
#include "solver/study/play/hint.h"
#include "solver/study/play/remarks.h"
#include "solver/study/play/review.h"
#include "solver/study/play/stars.h"
#include "tests/support/boards.h"
#include "tests/support/brute_force.h"
#include "tests/support/suite.h"

#include <set>

namespace caracole {

class CoachTest : public QObject {
    Q_OBJECT

    using Kind = Standing::Kind;

    static std::optional<int> bestAfter(const Puzzle& puzzle, const Solution& line, int step) {
        return testing::optimumByBruteForce(puzzle, beginningOf(line, step));
    }

    /// All that a standing claims must be true. It may claim little if its searches were cut short.
    static void checkClaims(const Puzzle& puzzle, const Attempt& attempt,
                            const Standing& standing) {
        const Solution& line = attempt.played();
        const std::optional<int> optimum = bestAfter(puzzle, line, beforeFirstSquare);
        const std::optional<int> here = bestAfter(puzzle, line, attempt.step());
        if (standing.kind == Kind::DeadEnd) {
            QVERIFY(!here);
        } else if (standing.kind == Kind::OnBestRoute) {
            QVERIFY(here && here == optimum);
        } else if (standing.kind == Kind::Behind && here) {
            const int before = bestAfter(puzzle, line, attempt.step() - 1).value();
            for (const auto& [loss, truth] :
                 {std::pair(standing.inAll, std::abs(*here - *optimum)),
                  std::pair(standing.byLastStep, std::abs(*here - before))}) {
                QVERIFY(loss.isExact ? loss.atLeast == truth : loss.atLeast <= truth);
            }
            QVERIFY(standing.inAll.atLeast > 0);
        }
        if (standing.slip) {
            QVERIFY(bestAfter(puzzle, line, *standing.slip - 1) == optimum);
            QVERIFY(bestAfter(puzzle, line, *standing.slip) != optimum);
        }
        if (standing.here.solution) {
            QVERIFY(beginningOf(*standing.here.solution, attempt.step()) == line);
        }
    }

    static Standing settle(Coach& coach, const Puzzle& puzzle, int step, const Limits& limits) {
        while (const std::optional<int> question = coach.questionAbout(step)) {
            coach.learn(*question, solve(puzzle, {limits, coach.movesUpTo(*question)}));
        }
        return coach.standingAt(step);
    }

    /// Mostly a random legal move, and now and then the best one or a step back.
    static void wander(Random& random, Attempt& attempt, const Standing& standing) {
        const Board& board = attempt.game().board();
        if (attempt.step() == beforeFirstSquare) {
            attempt.startOn(board.square(random.below(board.area())));
        } else if (attempt.isOver() || random.percent(20)) {
            attempt.replay(
                beginningOf(attempt.played(), random.between(beforeFirstSquare, attempt.step())));
        } else if (standing.here.solution && random.percent(50) &&
                   std::ssize(standing.here.solution->moves) > attempt.step()) {
            attempt.play(standing.here.solution->moves[attempt.step()]);
        } else {
            attempt.play(random.pick(attempt.legalMoves()));
        }
    }

    static void addTypes() {
        QTest::addColumn<QByteArray>("type");
        for (const PuzzleType* type : puzzleTypes()) {
            QTest::newRow(type->description().id.c_str())
                << QByteArray(type->description().id.c_str());
        }
    }

private slots:
    void judgesEveryPositionAsBruteForceDoes_data() { addTypes(); }
    void judgesEveryPositionAsBruteForceDoes() {
        QFETCH(QByteArray, type);
        Random random(1);
        std::set<Kind> seen;
        for (int sample = 0; sample < 10 + testing::caseCount(20); ++sample) {
            const Puzzle puzzle = testing::tinyPuzzle(random, type.toStdString());
            const bool isCutShort = sample % 3 == 2;
            const Limits limits = isCutShort ? Limits{.work = random.below(400)} : Limits();
            Attempt attempt(puzzle);
            Coach coach(puzzle);
            coach.learn(beforeFirstSquare, solve(puzzle, {limits}));
            for (int turn = 0; turn < 8; ++turn) {
                coach.follow(std::make_shared<Solution>(attempt.played()));
                const Standing standing = settle(coach, puzzle, attempt.step(), limits);
                checkClaims(puzzle, attempt, standing);
                const bool hasSlipped =
                    standing.kind != Kind::OnBestRoute && !standing.whole.isImpossible;
                const bool isWhole = standing.here.isProved() &&
                                     standing.slip.has_value() == hasSlipped &&
                                     (standing.kind != Kind::Behind ||
                                      (standing.inAll.isExact && standing.byLastStep.isExact));
                QVERIFY2(!QTest::currentTestFailed() && (isCutShort || isWhole),
                         testing::describe(puzzle, attempt.played()));
                seen.insert(standing.kind);
                wander(random, attempt, standing);
            }
        }
        QVERIFY(seen.contains(Kind::OnBestRoute) &&
                seen.contains(type == "solitaire" ? Kind::DeadEnd : Kind::Behind));
    }

    void hintsLeadToTheBestFinish_data() { addTypes(); }
    void hintsLeadToTheBestFinish() {
        QFETCH(QByteArray, type);
        Random random(2);
        int finished = 0;
        for (int sample = 0; sample < 10 + testing::caseCount(20); ++sample) {
            const Puzzle puzzle = testing::tinyPuzzle(random, type.toStdString());
            Attempt attempt(puzzle);
            attempt.replay(sample % 2 == 0 ? Solution()
                                           : testing::randomBeginning(random, puzzle, 2));
            const std::optional<int> best = testing::optimumByBruteForce(puzzle, attempt.played());
            const Standing standing = review(puzzle, attempt);
            QCOMPARE(standing.here.solution != nullptr, best.has_value());
            while (best && !attempt.isOver()) {
                const std::vector<Hint> hints = hintsAlong(*standing.here.solution, attempt);
                const Hint& move = hints.at(hints.size() - 2);
                QVERIFY(move.grade == Hint::Grade::Move && hints.back().grade == Hint::Grade::Rest);
                if (hints.front().grade == Hint::Grade::Piece) {
                    const Square piece = hints.front().text.squares().at(0);
                    QVERIFY(!traitsOf(puzzle).hasOneWalker
                                ? piece == move.move->from
                                : attempt.game().board().at(piece) == 'P');
                }
                QVERIFY(!(move.move ? attempt.play(*move.move)
                                    : attempt.startOn(move.text.squares().at(0))));
            }
            QVERIFY2(!best || (attempt.isFinished() && attempt.game().length() == best),
                     testing::describe(puzzle, attempt.played()));
            finished += best ? 1 : 0;
        }
        QVERIFY(finished > 0);
    }

    void followingAHintNeedsNoSearch() {
        const Puzzle puzzle = testing::makePuzzle("swap", testing::boardOf("BBB/.../.../WWW"));
        const Outcome whole = solve(puzzle);
        Coach coach(puzzle);
        coach.learn(beforeFirstSquare, whole);
        coach.follow(std::make_shared<Solution>(beginningOf(*whole.solution, 9)));
        QVERIFY(!coach.questionAbout(9));
        QVERIFY(coach.standingAt(9).kind == Kind::OnBestRoute);
    }

    void saysWhenItDoesNotKnow() {
        const Puzzle puzzle = testing::makePuzzle("swap", testing::boardOf("BBB/.../.../WWW"));
        Attempt attempt(puzzle);
        attempt.play(attempt.legalMoves().front());
        const Standing standing = review(puzzle, attempt, {.work = 0});
        QCOMPARE(remarksOnPosition(puzzle, attempt, standing).headline.english(), "Not known yet");
        QCOMPARE(remarksOnSolution(puzzle, 16, standing).headline.english(), "Excellent!");
    }

    void reviewsALongLineWithinItsMemoryLimit() {
        const Puzzle puzzle =
            testing::makePuzzle("capture", testing::boardOf("k.P/..."), {{"piece", "rook"}});
        Solution line{Square{0, 0}, {}};
        for (int trip = 0; trip < 50'000; ++trip) {
            line.extendTo({1, 0});
            line.extendTo({0, 0});
        }
        Attempt attempt(puzzle);
        attempt.replay(line);
        std::size_t longestHeld = 0;
        const Observer observer{.onProgress = [&](const Outcome& outcome) {
            longestHeld =
                std::max(longestHeld, outcome.solution ? outcome.solution->moves.size() : 0);
        }};
        const Standing standing = review(puzzle, attempt, {.bytes = mebibyte}, observer);
        QVERIFY(standing.kind == Kind::Behind && standing.slip == 1);
        QCOMPARE(standing.inAll.atLeast, 99'999);
        QVERIFY(longestHeld > 0 && longestHeld < 100);
    }

    void starsFallWithLengthAndHelp() {
        const Puzzle knights = testing::makePuzzle("swap", testing::boardOf("BBB/.../.../WWW"));
        const Outcome whole = solve(knights);
        QCOMPARE(starsFor(knights, 16, whole, Help::None), 3);
        QCOMPARE(starsFor(knights, 20, whole, Help::None), 2);
        QCOMPARE(starsFor(knights, 22, whole, Help::None), 1);
        QCOMPARE(starsFor(knights, 16, whole, Help::Some), 2);
        QCOMPARE(starsFor(knights, 22, whole, Help::Some), 1);
        QCOMPARE(starsFor(knights, 16, whole, Help::Shown), 1);
        QCOMPARE(starsFor(knights, 16, {}, Help::None), 1); // nothing is known yet

        const Puzzle loop = testing::makePuzzle("loop", Board(4, 4));
        QCOMPARE(starsFor(loop, 4, solve(loop), Help::None), 1);
        const Puzzle limited = testing::chessPuzzle("capture", "*../R..", {{"limit", "1"}});
        QCOMPARE(starsFor(limited, 2, solve(limited), Help::None), 1);
    }
};

CARACOLE_SUITE(CoachTest)

} // namespace caracole

#include "coach_test.moc"
