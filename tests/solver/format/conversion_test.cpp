#include "solver/format/conversion.h"

#include "solver/format/reader.h"
#include "solver/puzzles/registry.h"
#include "tests/support/boards.h"
#include "tests/support/men_brute_force.h"
#include "tests/support/suite.h"

#include <array>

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

    static Reading readBack(const std::string& text, const Puzzle& original) {
        const bool hasChessmen = original.men.isChess || original.type == "solitaire";
        return readPuzzles(text, {.chessmen = hasChessmen ? Chessmen::InFen : Chessmen::Nowhere,
                                  .allowsDoubt = true})
            .at(0);
    }

    /// The text and then the losses, or else the refusal.
    static std::string converted(const char* file, TextFormat format) {
        const Puzzle puzzle = readPuzzles(file).at(0).puzzle;
        const Conversion conversion = convert({&puzzle, 1}, format);
        std::string text = conversion.refusal ? conversion.refusal->english() : conversion.text;
        for (const Message& loss : conversion.losses) {
            text += loss.english();
        }
        return text;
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
                    const Reading back = readBack(conversion.text, puzzle);
                    const bool isSame = back.puzzle == puzzle &&
                                        !(back.interpretation && back.interpretation->doubt);
                    QVERIFY2(isSame == conversion.losses.empty(), testing::describe(puzzle));
                    faithful += isSame ? 1 : 0;
                }
            }
        }
        QVERIFY(faithful > 0);
    }

    void writesEachChessmanAsItself() {
        Random random(4);
        int written = 0;
        for (int round = 0; round < testing::caseCount(600); ++round) {
            const Puzzle puzzle = testing::randomMenPuzzle(
                random, random.pick(std::array{"capture", "swap", "solitaire"}));
            const Conversion conversion = convert({&puzzle, 1}, TextFormat::Fen);
            if (conversion.refusal || (puzzle.men.isEmpty() && puzzle.type != "solitaire")) {
                continue;
            }
            const Puzzle back =
                readPuzzles(conversion.text,
                            {.type = puzzle.type, .chessmen = Chessmen::InFen, .allowsDoubt = true})
                    .at(0)
                    .puzzle;
            for (int index = 0; index < puzzle.board.area(); ++index) {
                const char cell = puzzle.board.letters()[index];
                const char read = back.board.letters()[index];
                const Men men = menOf(puzzle);
                QVERIFY2(men.find(cell) != nullptr ? men[cell].rays == menOf(back)[read].rays &&
                                                         men[cell].side == menOf(back)[read].side
                                                   : cell == read,
                         testing::describe(puzzle));
            }
            ++written;
        }
        QVERIFY(written > 0);
    }

    void namesWhatBecomesOfTheMen() {
        const char* guarded = "type: capture\nsafe: yes\nlimit: 3\nmen: chess\nboard:\n#bp\nR..";
        QCOMPARE(converted(guarded, TextFormat::Fen),
                 "*bp/R2 w - - 0 1\nThe rule \"Move limit\" is lost."
                 "The rule \"Stay safe\" is lost.");
        QVERIFY(converted(guarded, TextFormat::JudgeInput).find("pPPppppp\nk..ppppp\n") !=
                std::string::npos);
        QVERIFY(converted(guarded, TextFormat::JudgeInput)
                    .find("\"White rook\" became \"Knight\".\"Black bishop\" became \"Pawn\".") !=
                std::string::npos);
        QCOMPARE(converted("type: capture\nboard:\nk*", TextFormat::Fen), "FEN cannot show stars.");
        QCOMPARE(converted("type: capture\nmen: X white camel\nboard:\nXP", TextFormat::Fen),
                 "FEN has no letter for \"Camel (1,3), white\".");
        QCOMPARE(converted("type: capture\npiece: rook + knight\nboard:\nk.P", TextFormat::Fen),
                 "R1p w - - 0 1\nThe rule \"Piece\" is lost.");
        QCOMPARE(converted("type: capture\nmen: chess\nboard:\nRNp", TextFormat::JudgeInput),
                 "Judge input holds only one piece that moves.");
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
