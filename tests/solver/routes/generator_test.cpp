#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "solver/study/generator/generator.h"
#include "solver/study/generator/variant.h"
#include "tests/support/boards.h"
#include "tests/support/route_brute_force.h"
#include "tests/support/suite.h"

#include <QTest>

namespace caracole::routes {

class RouteGeneratorTest : public QObject {
    Q_OBJECT

    static generator::Request requestFor(const char* type, const testing::OptionValues& options,
                                         int rows, int columns) {
        generator::Request request =
            generator::Request::usual(testing::makePuzzle(type, {}, options));
        request.rows = rows;
        request.columns = columns;
        request.count = 3;
        return request;
    }

private slots:
    void cluesLeaveOneSolutionAndNoneIsSpare_data() {
        QTest::addColumn<QString>("piece");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<int>("rows");
        QTest::newRow("Numbrix") << "wazir"
                                 << "" << 5;
        QTest::newRow("Hidato") << "king"
                                << "" << 3;
        QTest::newRow("knight") << "knight"
                                << "" << 5;
        QTest::newRow("closed") << "wazir"
                                << "closed" << 4;
        QTest::newRow("uncrossed") << "knight"
                                   << "uncrossed" << 5;
    }
    void cluesLeaveOneSolutionAndNoneIsSpare() {
        QFETCH(const QString, piece);
        QFETCH(const QString, rule);
        QFETCH(const int, rows);
        testing::OptionValues options{{"piece", piece.toStdString()}};
        if (!rule.isEmpty()) {
            options.emplace_back(rule.toStdString(), "yes");
        }
        generator::Request request = requestFor("tour", options, rows, 4);
        request.amounts["clues"] = 1;
        request.holes = 0;
        const generator::Result result = generator::generate(request);
        QCOMPARE(std::ssize(result.puzzles), 3);
        int needed = 0;
        for (const auto& [puzzle, outcome, difficulty] : result.puzzles) {
            const Listing listing = listByBruteForce(puzzle);
            QVERIFY2(listing.routes.size() == 1 && listing.optimum == outcome.length,
                     testing::describe(puzzle));
            QVERIFY(!typeOf(puzzle).newGame(puzzle)->replay(*outcome.solution));
            for (const auto& [square, number] : puzzle.clues) {
                if (number != 1 && number != outcome.length) {
                    Puzzle fewer = puzzle;
                    fewer.clues.erase(square);
                    QVERIFY2(listByBruteForce(fewer).routes.size() > 1, testing::describe(puzzle));
                    ++needed;
                }
            }
        }
        QVERIFY(needed > 0);
    }

    void anEasyPuzzleHasMoreClues() {
        generator::Request request = requestFor("tour", {{"piece", "king"}}, 5, 5);
        request.amounts["clues"] = 1;
        request.holes = 0;
        std::size_t clues[2] = {};
        for (const Level level : {Level::Easy, Level::Hard}) {
            request.level = level;
            const generator::Result result = generator::generate(request);
            QCOMPARE(std::ssize(result.puzzles), 3);
            for (const generator::Generated& one : result.puzzles) {
                QVERIFY(one.difficulty && one.difficulty->level() == level);
                clues[level == Level::Easy ? 0 : 1] += one.puzzle.clues.size();
            }
        }
        QVERIFY(clues[0] > clues[1]);
    }

    void makesUniqueRoutesBetweenTwoEnds() {
        for (generator::Request request :
             {requestFor("tour", {}, 4, 5), requestFor("tour", {{"uncrossed", "yes"}}, 5, 5),
              requestFor("loop", {{"closed", "no"}}, 5, 5)}) {
            request.amounts = {{"start", 1}, {"end", 1}};
            request.isUnique = true;
            const generator::Result result = generator::generate(request);
            QCOMPARE(std::ssize(result.puzzles), 3);
            for (const auto& [puzzle, outcome, difficulty] : result.puzzles) {
                const Listing listing = listByBruteForce(puzzle);
                QVERIFY2(puzzle.marks.size() == 1 && listing.routes.size() == 1 &&
                             listing.optimum == outcome.length,
                         testing::describe(puzzle));
            }
        }
    }

    void oneMoreLikeThisKeepsEndsAndClues() {
        generator::Request request = requestFor("tour", {{"piece", "wazir"}}, 4, 5);
        for (const char* ingredient : {"end", "clues"}) {
            request.amounts = {{ingredient, 1}};
            request.holes = 2;
            const generator::Generated model = generator::generate(request).puzzles.at(0);
            const auto like = generator::variantOf(model.puzzle, model.outcome, {.seconds = 20});
            QVERIFY(like && !asksTheSame(like->puzzle, model.puzzle));
            QCOMPARE(like->puzzle.marks.size(), model.puzzle.marks.size());
            QCOMPARE(like->puzzle.clues.empty(), model.puzzle.clues.empty());
            QCOMPARE(listByBruteForce(like->puzzle).optimum, like->outcome.length);
        }
    }
};

CARACOLE_SUITE(RouteGeneratorTest)

} // namespace caracole::routes

#include "generator_test.moc"
