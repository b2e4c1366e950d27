#include "solver/format/conversion.h"

#include "solver/format/reader.h"
#include "solver/puzzles/registry.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace caracole {

class ConversionTest : public QObject {
    Q_OBJECT

    static Puzzle smallRandomPuzzle(Random& random) {
        const Description& type = random.pick(puzzleTypes())->description();
        const int side = random.percent(50) ? 8 : random.between(1, 12);
        Puzzle puzzle{.type = type.id, .title = random.percent(10) ? "Mine" : ""};
        puzzle.board = testing::holedBoard(random, side, 8, random.percent(20) ? 10 : 0);
        for (std::size_t brush = 0; brush < type.men.rows().size() && brush < 4; ++brush) {
            const bool isNeeded = brush < 2;
            testing::scatter(random, puzzle.board, type.men.rows()[brush].symbol,
                             isNeeded || random.percent(30) ? 1 : 0);
        }
        for (const Option& option : type.options) {
            if (random.percent(30)) {
                option.set(puzzle, !option.choices.empty() ? random.pick(option.choices).value
                                   : option.kind == Option::Kind::Number ? "7"
                                                                         : "yes");
            }
        }
        return puzzle;
    }

private slots:
    void reportsALossExactlyWhenThereIsOne() {
        Random random(3);
        int faithful = 0;
        for (int round = 0; round < testing::caseCount(1500); ++round) {
            const Puzzle puzzle = smallRandomPuzzle(random);
            for (const TextFormat format : {TextFormat::JudgeInput, TextFormat::Fen}) {
                const Conversion conversion = convert({&puzzle, 1}, format);
                QCOMPARE(conversion.text.empty(), conversion.refusal.has_value());
                if (!conversion.refusal) {
                    const Reading back = readPuzzles(conversion.text, {.allowsDoubt = true}).at(0);
                    const bool isSame = back.puzzle == puzzle &&
                                        !(back.interpretation && back.interpretation->doubt);
                    QVERIFY2(isSame == conversion.losses.empty(), testing::describe(puzzle));
                    faithful += isSame ? 1 : 0;
                }
            }
        }
        QVERIFY(faithful > 0);
    }

    void keepsTheNamesOfSquaresInJudgeInput() {
        const Puzzle puzzle = testing::makePuzzle("capture", testing::boardOf(".#P/k.."));
        const std::string text = convert({&puzzle, 1}, TextFormat::JudgeInput).text;
        QVERIFY(text.ends_with("pppppppp\n.pPppppp\nk..ppppp\n"));
        QCOMPARE(readPuzzles("Sample Input\n" + text + "Sample Output\nYes").size(), 1U);
    }

    void readsALegend() {
        QCOMPARE(legendText(parseLegend(" 0=W, blank=#;,=B,==. ")), "0=W,blank=#,,=B,==.");
        for (const char* wrong : {"0", "0=", "0=WB", "0,1=W", "0=W,0=B"}) {
            QVERIFY_THROWS_EXCEPTION(InputError, parseLegend(wrong));
        }
    }
};

CARACOLE_SUITE(ConversionTest)

} // namespace caracole

#include "conversion_test.moc"
