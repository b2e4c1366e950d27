#include "solver/format/puzzle_file.h"
#include "solver/format/reader.h"
#include "solver/puzzles/registry.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace caracole {

class RoundTripTest : public QObject {
    Q_OBJECT

    static Roster randomRoster(Random& random, const Casting& casting) {
        const std::vector<std::string> pieces = {"pawn", "rook", "leaper 0,3", "bishop + knight"};
        Roster roster{.isChess = !casting.isAlwaysChess && random.percent(50)};
        for (const char symbol : std::string_view("XkPy")) {
            if (random.percent(40)) {
                roster.defined.push_back(
                    {symbol, static_cast<Side>(random.below(casting.takesNeutrals ? 3 : 2)),
                     Piece::parse(random.pick(pieces)).value()});
            }
        }
        return roster;
    }

    static void addSigns(Random& random, Puzzle& puzzle) {
        const Description& type = typeOf(puzzle).description();
        const std::vector<Square> squares = puzzle.board.find(menOf(puzzle).symbols() + '.');
        if (!squares.empty() && !type.marks.empty() && random.percent(30)) {
            puzzle.marks[random.pick(squares)] = type.marks.front().symbol;
        }
        if (!squares.empty() && type.takesClues && random.percent(40)) {
            for (int left = random.between(1, 20); left > 0; --left) {
                const int number = random.between(1, random.percent(90) ? 200 : largestClue);
                puzzle.clues[random.pick(squares)] = number;
            }
        }
    }

    /// Well-formed, but often unfinished.
    static Puzzle randomPuzzle(Random& random) {
        const std::vector<std::string> texts = {"", "Échange ♞", "a: b", "; no comment",
                                                "<b>%1</b>"};
        const Description& type = random.pick(puzzleTypes())->description();
        Puzzle puzzle{.type = type.id, .title = random.pick(texts)};
        puzzle.notes.assign(random.below(3), random.pick(texts));
        puzzle.comments = random.percent(20) ? "; type: none\n" : "";
        puzzle.board = testing::holedBoard(random, random.between(1, 6), random.between(1, 30),
                                           random.below(30));
        if (type.casting && random.percent(50)) {
            puzzle.men = randomRoster(random, *type.casting);
        }
        if (typeOf(puzzle).goal(puzzle) && random.percent(50)) {
            testing::scatter(random, puzzle.goal.emplace(puzzle.board), type.men.rows()[0].symbol,
                             1);
        }
        for (int piece = random.below(5); piece > 0; --piece) {
            testing::scatter(random, puzzle.board, random.pick(menOf(puzzle).symbols()), 1);
        }
        addSigns(random, puzzle);
        for (const Option& option : type.options) {
            const std::vector<std::string> others = {"yes", "no",         "0",
                                                     "17",  "leaper 5,2", "king + camel"};
            option.set(puzzle, option.choices.empty() || random.percent(20)
                                   ? random.pick(others)
                                   : random.pick(option.choices).value);
        }
        if (typeOf(puzzle).problems(puzzle).empty() && random.percent(70)) {
            puzzle.solution = testing::randomBeginning(random, puzzle, random.below(40));
        }
        return puzzle;
    }

private slots:
    void readsBackWhatItWrote() {
        Random random(1);
        for (int round = 0; round < testing::caseCount(3000); ++round) {
            const Puzzle puzzle = randomPuzzle(random);
            const std::string text = writePuzzleFile(puzzle);
            const Reading reading = readPuzzles(text).at(0);
            QVERIFY2(reading.puzzle == puzzle && !reading.illegalMove, text.c_str());
        }
    }

    void refusesOrRoundTripsDamagedFiles() {
        Random random(2);
        const std::string junk = "\n\r\t :;#.kPWB09-,=\xC2\xA0";
        int accepted = 0;
        for (int round = 0; round < testing::caseCount(5000); ++round) {
            std::string text = writePuzzleFile(randomPuzzle(random));
            text.replace(random.below(static_cast<int>(text.size())), random.below(3),
                         random.below(3), random.pick(junk));
            std::optional<Puzzle> puzzle;
            try {
                puzzle = readPuzzles(text).at(0).puzzle;
            } catch (const InputError&) {
                continue;
            }
            QVERIFY2(readPuzzles(writePuzzleFile(*puzzle)).at(0).puzzle == *puzzle, text.c_str());
            ++accepted;
        }
        QVERIFY(accepted > 0);
    }

    // Files that people have saved must open in every later release: this text never changes.
    void keepsFormatVersionOne() {
        const std::string text =
            "caracole: 1\n; mine\ntitle: Two\nnote: first\nnote: second\n"
            "type: swap\npiece: leaper 1,5\nturns: black-first\ncount: plays\n"
            "safe: yes\nboard:\nW#.\n..B\ngoal:\n.#W\nB..\nsolution:\nc1-a1 a2-c2\n";
        Puzzle expected = testing::makePuzzle("swap", testing::boardOf("W#./..B"),
                                              {{"piece", "leaper 1,5"},
                                               {"turns", "black-first"},
                                               {"count", "plays"},
                                               {"safe", "yes"}});
        expected.title = "Two";
        expected.notes = {"first", "second"};
        expected.comments = "; mine\n";
        expected.goal = testing::boardOf(".#W/B..");
        expected.solution.moves = {{{1, 2}, {1, 0}}, {{0, 0}, {0, 2}}};
        QVERIFY(readPuzzleFile(text).puzzle == expected);
        QCOMPARE(writePuzzleFile(expected), text);
    }

    // Nor do these.
    void keepsFormatVersionTwo() {
        const std::string capture =
            "caracole: 2\ntype: capture\naim: stars\nsafe: yes\nchain: yes\nmen: chess\n"
            "X white bishop + knight\nz black leaper 0,3\nboard:\nr.*\nXzN\nsolution:\na1-c2\n";
        Puzzle expected = testing::chessPuzzle(
            "capture", "r.*/XzN", {{"aim", "stars"}, {"safe", "yes"}, {"chain", "yes"}});
        expected.men.defined = {
            {'X', Side::White, Piece::joined({Piece(Piece::Kind::Bishop), Piece()})},
            {'z', Side::Black, Piece::leaper(0, 3)}};
        expected.solution.moves = {{{1, 0}, {0, 2}}};
        QVERIFY(readPuzzleFile(capture).puzzle == expected);
        QCOMPARE(writePuzzleFile(expected), capture);

        const std::string swap = "caracole: 2\ntype: swap\npiece: wazir + camel\npartial: yes\n"
                                 "men:\nA neutral pawn\nboard:\nWA.\ngoal:\n..W\n";
        expected = testing::makePuzzle("swap", testing::boardOf("WA."),
                                       {{"piece", "camel+wazir"}, {"partial", "yes"}});
        expected.men.defined = {{'A', Side::Neutral, Piece(Piece::Kind::Pawn)}};
        expected.goal = testing::boardOf("..W");
        QVERIFY(readPuzzleFile(swap).puzzle == expected);
        QCOMPARE(writePuzzleFile(expected), swap);

        const std::string solitaire = "caracole: 2\ntype: solitaire\nsolo: yes\nboard:\nKp\n";
        expected = testing::makePuzzle("solitaire", testing::boardOf("Kp"), {{"solo", "yes"}});
        QVERIFY(readPuzzleFile(solitaire).puzzle == expected);
        QCOMPARE(writePuzzleFile(expected), solitaire);
    }

    void savesAsVersionTwoOnlyWhatNeedsIt() {
        const auto versionOf = [](const std::string& rest) {
            return writePuzzleFile(readPuzzleFile("caracole: 2\ntype: " + rest).puzzle).at(10);
        };
        for (const char* plain :
             {"capture\naim: all\nsafe: no\nmen:\nboard:\nkP", "swap\nsafe: yes\nboard:\nWB",
              "tour\npiece: camel + camel\nboard:\n."}) {
            QCOMPARE(versionOf(plain), '1');
        }
        for (const char* later :
             {"capture\nsafe: yes\nboard:\nkP", "capture\nboard:\nk*", "solitaire\nboard:\nR",
              "swap\nmen: chess\nboard:\nRr", "swap\npartial: yes\nboard:\nWB",
              "tour\npiece: camel + king\nboard:\n."}) {
            QCOMPARE(versionOf(later), '2');
        }
    }

    void readsMenAsPeopleTypeThem() {
        const Roster typed = readPuzzleFile("Type: Capture\r\nMEN :\tChess\r\n; mine\r\n"
                                            " X\tWhite\xC2\xA0Knight+\xC2\xA0"
                                            "BISHOP \r\nboard:\r\nXp")
                                 .puzzle.men;
        QVERIFY(typed.isChess && typed.defined.size() == 1);
        QCOMPARE(typed.defined.front().piece.name(), "bishop + knight");
    }

    void readsAFileAsPeopleTypeIt() {
        const Puzzle puzzle = readPuzzles("\r\n BOARD :\r\n  B . \r\n\r\n ; "
                                          "between\r\n\t.\xC2\xA0W\r\nType:SWAP\r\nSafe : No")
                                  .at(0)
                                  .puzzle;
        QVERIFY(puzzle.board == testing::boardOf("B./.W"));
        QCOMPARE(puzzle.type, "swap");
        QVERIFY(puzzle.options.empty());
    }

    void readsJudgeInputWithOrWithoutItsNumbers() {
        std::string board = "k.P....K\n";
        for (int row = 1; row < 8; ++row) {
            board += "p.......\n";
        }
        const std::vector<Reading> cases = readPuzzles("2\n3\n" + board + "\n0\n" + board);
        QCOMPARE(cases.size(), 2U);
        QCOMPARE(cases[1].puzzle.options.at("limit"), "0");
        QCOMPARE(readPuzzles("5\n" + board).at(0).puzzle.options.at("limit"), "5");
        QVERIFY(readPuzzles(board).at(0).puzzle.board == cases[0].puzzle.board);
        QVERIFY(readPuzzles("0\n").empty());
    }
};

CARACOLE_SUITE(RoundTripTest)

} // namespace caracole

#include "round_trip_test.moc"
