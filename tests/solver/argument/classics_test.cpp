#include "solver/driver/solve.h"
#include "solver/study/argument/checking/checker.h"
#include "solver/study/argument/explanation.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace caracole::testing {
namespace {

using namespace argument;

Explanation explained(const Puzzle& puzzle) {
    return explain(puzzle, solve(puzzle));
}

template <typename Kind> Kind& claimIn(Argument& claims) {
    return std::get<Kind>(*std::ranges::find_if(
        claims, [](const Claim& claim) { return std::holds_alternative<Kind>(claim); }));
}

template <typename Kind> bool restsOn(const Explanation& explanation) {
    return explanation.isComplete && std::ranges::any_of(explanation.argument, [](auto& claim) {
               return std::holds_alternative<Kind>(claim);
           });
}

QString wordsOf(const Explanation& explanation) {
    std::string words;
    for (const Explanation::Step& step : explanation.steps) {
        words += step.text.english() + '\n';
        for (const Message& detail : step.details) {
            words += detail.english() + '\n';
        }
    }
    return QString::fromStdString(words);
}

Puzzle sixKnights() {
    return makePuzzle("swap", boardOf("BBB/.../.../WWW"));
}

} // namespace

class ClassicsTest : public QObject {
    Q_OBJECT

private slots:
    void theSixKnightsHaveFourPlansInTwoMirroredCases() {
        Explanation explanation = explained(sixKnights());
        QVERIFY(explanation.isComplete);
        QCOMPARE(explanation.bound, 16);
        QCOMPARE(claimIn<Share>(explanation.argument).least, 7);
        const Plans& plans = claimIn<Plans>(explanation.argument);
        QCOMPARE(plans.count, 4);
        QCOMPARE(plans.cases.size(), 2U);
        QCOMPARE(plans.cases[0].size(), 2U);
        QCOMPARE(plans.cases[0][0].routes.size(), 2U);
        QCOMPARE(plans.cases[1].size(), 2U);
        QCOMPARE(plans.cases[1][0].routes.size(), 6U);
        const QString words = wordsOf(explanation);
        QVERIFY2(words.contains("meet head on") && words.contains("14 moves will not do") &&
                     words.contains("No solution has 15 moves"),
                 qPrintable(words));
    }

    void theCheckerRejectsEachFlawInThatArgument() {
        const Puzzle puzzle = sixKnights();
        const Argument sound = explained(puzzle).argument;
        const std::vector<std::function<void(Argument&)>> flaws = {
            [](Argument& it) { ++claimIn<Share>(it).least; },
            [](Argument& it) { claimIn<Share>(it).ways.pop_back(); },
            [](Argument& it) { claimIn<Parity>(it).isOdd = true; },
            [](Argument& it) { claimIn<Parity>(it).colours[0] ^= 1U; },
            [](Argument& it) { claimIn<Plans>(it).length = 16; },
            [](Argument& it) { claimIn<Plans>(it).cases.pop_back(); },
            [](Argument& it) { claimIn<Plans>(it).cases[0].pop_back(); },
            [](Argument& it) { claimIn<Plans>(it).cases[1][0].waits.pop_back(); },
            [](Argument& it) { claimIn<Plans>(it).cases[1][0].waits.clear(); },
            [](Argument& it) { it.erase(it.begin()); },
        };
        QVERIFY(!check(Ground(puzzle), sound).rejected);
        for (const auto& flaw : flaws) {
            Argument flawed = sound;
            flaw(flawed);
            QVERIFY2(check(Ground(puzzle), flawed).rejected,
                     QByteArray::number(&flaw - flaws.data()));
        }
    }

    void guarinisKnightsGoRoundTheirRing() {
        const Explanation explanation = explained(makePuzzle("swap", boardOf("B.B/.../W.W")));
        QVERIFY(restsOn<Lane>(explanation));
        QCOMPARE(explanation.bound, 16);

        Puzzle crossed = makePuzzle("swap", boardOf("B.B/.../W.W"));
        crossed.goal = boardOf("B.W/.../W.B");
        QVERIFY(restsOn<Lane>(explained(crossed)));
        QVERIFY(restsOn<Lane>(explained(makePuzzle("swap", boardOf("W..B"), {{"piece", "rook"}}))));
    }

    void theRookMissesItsCeilingOnEveryRectangleOfTheTwoTheorems() {
        for (const int side : {7, 11, 15, 99}) {
            const Explanation explanation = explained(makePuzzle("loop", Board(side, side)));
            QVERIFY(restsOn<Stations>(explanation));
            QCOMPARE(explanation.bound, (side - 1) * (side - 1) - 4);
        }
        for (const auto& [rows, columns] : {std::pair(9, 10), {12, 13}, {61, 80}}) {
            const Explanation explanation = explained(makePuzzle("loop", Board(rows, columns)));
            QCOMPARE(explanation.bound, 4 * (rows / 2) * (columns / 2) - 4);
        }
        // On 13×13 the stations pair off, and a loop visits them all.
        const Puzzle even = makePuzzle("loop", Board(13, 13));
        QVERIFY(check(Ground(even), {explained(even).argument[0], Stations{{1, 1}}}).rejected);
    }

    void noClosedTourHasFourRows() {
        for (const int columns : {5, 6, 8, 13, 30}) {
            const Puzzle puzzle = makePuzzle("tour", Board(4, columns), {{"closed", "yes"}});
            const Explanation explanation = explained(puzzle);
            QVERIFY2(restsOn<Cut>(explanation), describe(puzzle));
            QCOMPARE(explanation.bound, 4 * columns - 2);
        }
    }

    void guardsFallFirstOrNever() {
        QVERIFY(restsOn<Guarding>(
            explained(chessPuzzle("capture", "r..r/..../..../.N..", {{"safe", "yes"}}))));
        const Explanation chain =
            explained(chessPuzzle("capture", "...b./..p../...../...../..R..", {{"safe", "yes"}}));
        QVERIFY(restsOn<Trials>(chain));
        QVERIFY2(wordsOf(chain).contains("d5 must fall before c4"), qPrintable(wordsOf(chain)));
    }

    void eachSentenceIsTrueOfItsOwnBoard() {
        const auto says = [](const Puzzle& puzzle, const char* words) {
            return wordsOf(explained(puzzle)).contains(words);
        };
        Puzzle apart = makePuzzle("tour", boardOf(".../.../k.."));
        apart.marks[{1, 1}] = '>';
        QVERIFY(says(apart, "No moves lead from a1 to b2"));
        QVERIFY(says(makePuzzle("loop", Board(3, 7)), "no room for a diagonal hop"));
        QVERIFY(says(makePuzzle("loop", boardOf("...#../...#../...###")),
                     "No further part has more than 4"));
        QVERIFY(says(makePuzzle("loop", boardOf("k.#../..#..")), "It must include a2"));
        Puzzle bishops = chessPuzzle("swap", "Bb../R..r");
        QVERIFY(says(bishops, "bishop has no move that leads into"));
        QVERIFY(says(chessPuzzle("capture", "k.../..../..../B...", {{"aim", "check"}}),
                     "no square that gives check"));
    }

    void itSaysHowFarItGetsWhereNoArgumentIsShort() {
        const Explanation explanation = explained(makePuzzle("loop", Board(8, 8)));
        QVERIFY(!explanation.isComplete);
        QVERIFY(explanation.bound > 52);
        const QString last = QString::fromStdString(explanation.steps.back().text.english());
        QVERIFY2(last.contains("no short argument") && last.contains("52 squares"),
                 qPrintable(last));
    }

    void aStoppedSearchStillGivesTrueSteps() {
        const std::atomic<bool> stop = true;
        const Puzzle puzzle = sixKnights();
        const Explanation explanation = explain(puzzle, solve(puzzle), &stop);
        QVERIFY(!explanation.isComplete && !explanation.hadFault && !explanation.steps.empty());
    }
};

CARACOLE_SUITE(ClassicsTest)

} // namespace caracole::testing

#include "classics_test.moc"
