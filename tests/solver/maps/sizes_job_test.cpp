#include "solver/puzzles/registry.h"
#include "solver/study/maps/filler.h"
#include "solver/study/maps/size_table.h"
#include "tests/solver/maps/samples.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace caracole {

class SizesJobTest : public QObject {
    Q_OBJECT

    static Puzzle closedTour() { return testing::makePuzzle("tour", Board(), {{"closed", "yes"}}); }

private slots:
    void severalThreadsFindSchwenksBoards() {
        Filler filler(SizeTable({closedTour(), {1, 7}, {1, 10}}), {.threads = 3});
        filler.run(false);
        const SizeTable table = filler.latest();
        QCOMPARE(table.settledCount(), 70);
        for (const BoardSize size : table.request().sizes()) {
            const auto [least, most] = std::minmax(size.rows, size.columns);
            const bool hasTour = size.area() % 2 == 0 && (least > 4 || (least == 3 && most >= 10));
            QCOMPARE(table.at(size).visitsAllOf(size), hasTour);
        }
    }

    void countsTransposedSizesOnce() {
        SizeTable table({{.type = "tour"}, {3, 5}, {4, 5}, true});
        QCOMPARE(testing::fill(table), 5);
        QCOMPARE(table.textOf({3, 4}), "16");
        QCOMPARE(table.textOf({5, 4}), "164");
        QCOMPARE(table.textOf({5, 5}), "1728");
    }

    void aLastSquareKeepsItsNameOnEveryBoard() {
        Puzzle rules{.type = "tour", .board = Board(3, 3)};
        rules.marks[*parseSquare("b1", 3)] = typeOf(rules).description().marks.front().symbol;
        SizeTable table({rules, {3, 4}, {3, 4}});
        QCOMPARE(testing::fill(table), 4);
        for (const BoardSize size : table.request().sizes()) {
            const Verdict& optimum = table.at(size).optimum;
            QCOMPARE(squareName(optimum.solution->route().back(), size.rows), "b1");
        }
    }

    void saysWhatIsNotProved() {
        SizeTable table({closedTour(), {6, 6}, {6, 6}});
        QCOMPARE(table.textOf({6, 6}), "?");
        table.learn(0, {{.length = 30, .bound = 36}});
        QCOMPARE(table.textOf({6, 6}), "30..36");
        QCOMPARE(table.settledCount(), 0);

        SizeTable counts({closedTour(), {6, 6}, {6, 6}, true});
        for (const char* count : {"9", "100", "99"}) {
            counts.learn(0, {{.length = 36, .bound = 36}, count});
        }
        QCOMPARE(counts.textOf({6, 6}), ">=100");
        QCOMPARE(counts.settledCount(), 0);
    }

    void keepsOnlyWhatIsKnownUnderTheSameRules() {
        SizeTable known({closedTour(), {3, 3}, {3, 5}});
        testing::fill(known);
        SizeTable wider({closedTour(), {3, 4}, {3, 4}});
        wider.learnFrom(known);
        QCOMPARE(wider.settledCount(), 3);
        SizeTable open({{.type = "tour"}, {3, 4}, {3, 4}});
        open.learnFrom(known);
        QCOMPARE(open.settledCount(), 0);
    }
};

CARACOLE_SUITE(SizesJobTest)

} // namespace caracole

#include "sizes_job_test.moc"
