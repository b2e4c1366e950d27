#include "solver/format/reading.h"
#include "solver/puzzles/registry.h"
#include "solver/study/generator/boards.h"
#include "solver/study/generator/comments.h"
#include "solver/study/generator/generator.h"
#include "tests/solver/generator/brute_force.h"
#include "tests/support/boards.h"
#include "tests/support/men_brute_force.h"
#include "tests/support/suite.h"

#include <set>

namespace caracole::generator {

class GeneratorTest : public QObject {
    Q_OBJECT

    using Kind = Result::Kind;

    static Request requestFor(const std::string& type, int rows, int columns,
                              std::optional<int> length, const testing::OptionValues& rules = {}) {
        Request request = Request::usual(*findType(type));
        request.rules = testing::makePuzzle(type, {}, rules);
        request.rows = rows;
        request.columns = columns;
        request.length = length;
        return request;
    }

    static QString textOf(const Result& result) {
        QStringList sentences;
        for (const Message& sentence : result.why) {
            sentences << QString::fromStdString(sentence.english());
        }
        return sentences.join(' ');
    }

    static std::string piecesOn(std::string_view letters) {
        std::string pieces(letters);
        std::erase_if(pieces, [](char one) { return one == letter::empty || one == letter::hole; });
        std::ranges::sort(pieces);
        return pieces;
    }

    static Request chessRequest(const std::string& type, int rows, int columns,
                                const std::string& chessmen, const testing::OptionValues& rules) {
        Request request = Request::usual(testing::makePuzzle(type, {}, rules));
        request.rows = rows;
        request.columns = columns;
        request.chessmen = chessmen.empty() ? request.chessmen : chessmen;
        return request;
    }

private slots:
    void meetsItsRequests() {
        struct Case {
            Request request;
            /// The most sequences that a unique solution has, or 0 for any number.
            int sequences;
        };
        std::vector<Case> cases = {
            {requestFor("capture", 6, 6, 7), 1},
            {requestFor("capture", 4, 5, 8, {{"piece", "rook"}, {"closed", "yes"}}), 2},
            {requestFor("swap", 3, 3, 7, {{"piece", "king"}, {"count", "plays"}}), 0},
            {requestFor("swap", 3, 4, 12, {{"turns", "white-first"}}), 0},
            {requestFor("loop", 6, 6, 20), 1},
            {requestFor("tour", 4, 4, 11), 2},
            {requestFor("tour", 4, 5, 12, {{"closed", "yes"}}), 1},
        };
        cases[1].request.holes = 3;
        cases[1].request.amounts["blockers"] = 2;
        cases[4].request.amounts["start"] = 1;
        for (auto& [request, sequences] : cases) {
            request.isUnique = sequences > 0;
            request.count = 2;
            const Result result = generate(request);
            QVERIFY2(result.kind == Kind::Done, testing::describe(request.rules));
            QCOMPARE(result.puzzles.size(), 2U);
            for (const auto& [puzzle, outcome, difficulty] : result.puzzles) {
                const Census census = countByBruteForce(puzzle);
                QVERIFY2(census.optimum == request.length, testing::describe(puzzle));
                QVERIFY2(sequences == 0 || census.count <= sequences, testing::describe(puzzle));
                QVERIFY(outcome.isProved() && puzzle.options == request.rules.options);
                QCOMPARE(piecesOn(puzzle.board.letters()), piecesOn(request.pieces()));
                QVERIFY(!request.holes || puzzle.board.count("#") == request.holes);
            }
        }
    }

    void keepsASymmetry() {
        using enum Symmetry;
        for (const Symmetry symmetry : {LeftRight, TopBottom, HalfTurn, QuarterTurn}) {
            for (const std::string type : {"swap", "loop"}) {
                Request request = requestFor(type, 5, 5, {});
                request.symmetry = symmetry;
                request.holes = type == "loop" ? std::optional(8) : std::nullopt;
                request.count = 3;
                const Result result = generate(request);
                QCOMPARE(result.puzzles.size(), 3U);
                for (const Generated& found : result.puzzles) {
                    const Board& board = found.puzzle.board;
                    QVERIFY(!request.holes || board.count("#") == request.holes);
                    for (const Square square : board.find("#WB")) {
                        const std::vector<Square> images = imagesOf(square, board, symmetry);
                        QVERIFY2(board.at(images[1 % images.size()]) ==
                                     twinOf(board.at(square), menOf(found.puzzle), board),
                                 testing::describe(found.puzzle));
                    }
                }
            }
        }
    }

    void refusesASymmetryThatTheBoardCannotHave() {
        Request request = requestFor("loop", 4, 6, {});
        request.symmetry = Symmetry::QuarterTurn;
        QVERIFY(textOf(generate(request)).contains("as many rows as columns"));
        request.symmetry = Symmetry::HalfTurn;
        request.holes = 3;
        QVERIFY(textOf(generate(request)).contains("groups of 2"));
    }

    void repeatsItselfForASeed() {
        Request request = requestFor("capture", 6, 6, 7);
        const Puzzle first = generate(request).puzzles.at(0).puzzle;
        request.count = 12;
        const Result dozen = generate(request);
        QVERIFY(dozen.puzzles.at(0).puzzle == first);
        std::set<std::string> shapes;
        for (const Generated& one : dozen.puzzles) {
            shapes.insert(shapeOf(one.puzzle.board));
            QCOMPARE(shapeOf(one.puzzle.board.rotatedClockwise().mirroredLeftToRight()),
                     shapeOf(one.puzzle.board));
        }
        QCOMPARE(shapes.size(), 12U);
        request.seed = 2;
        QVERIFY(generate(request).puzzles.at(0).puzzle != first);
    }

    // Every length is asked for, so that no wrong "cannot exist" can hide.
    void rulesOutExactlyWhatDoesNotExist() {
        std::vector<Request> requests = {
            requestFor("capture", 3, 3, {}),
            requestFor("capture", 2, 3, {}, {{"piece", "wazir"}, {"closed", "yes"}}),
            requestFor("swap", 2, 2, {}, {{"piece", "king"}}),
            requestFor("swap", 2, 2, {}, {{"piece", "wazir"}, {"count", "plays"}}),
            requestFor("loop", 3, 3, {}),
            requestFor("tour", 2, 3, {}, {{"piece", "king"}, {"closed", "yes"}}),
            requestFor("tour", 2, 3, {}, {{"piece", "wazir"}, {"closed", "yes"}}),
        };
        for (Request& request : requests) {
            request.amounts = {{"pawns", 2}, {"pieces", 1}};
            std::set<std::optional<int>> optima;
            forEachBoard(request, [&](const Board& board) {
                Puzzle puzzle = request.rules;
                puzzle.board = board;
                optima.insert(countByBruteForce(puzzle).optimum);
                return true;
            });
            for (request.length = 1; request.length <= 8; request.length = *request.length + 1) {
                const Result result = generate(request, {.effort = 1'000'000});
                QVERIFY2(result.kind ==
                             (optima.contains(request.length) ? Kind::Done : Kind::CannotExist),
                         testing::describe(request.rules) + qPrintable(textOf(result)));
            }
        }
    }

    void suitsItsMenToEachRule() {
        const std::vector<Request> requests = {
            chessRequest("capture", 4, 4, "", {{"aim", "stars"}, {"safe", "yes"}}),
            chessRequest("capture", 5, 5, "", {{"aim", "check"}, {"safe", "yes"}}),
            chessRequest("capture", 8, 8, "Npppppppppppp", {{"chain", "yes"}}),
            chessRequest("capture", 4, 4, "RXbp", {{"piece", "wazir + camel"}}),
            chessRequest("swap", 3, 3, "NRnr", {}),
            chessRequest("swap", 3, 3, "", {{"partial", "yes"}}),
            chessRequest("solitaire", 4, 4, "", {}),
            chessRequest("solitaire", 8, 8, "", {{"solo", "yes"}}),
        };
        for (const Request& request : requests) {
            const Result result = generate(request);
            QVERIFY2(result.kind == Kind::Done,
                     testing::describe(request.rules) + qPrintable(textOf(result)));
            const auto& [puzzle, outcome, difficulty] = result.puzzles.front();
            QVERIFY2(outcome.length > 1 &&
                         outcome.length == testing::menByBruteForce(puzzle).optimum,
                     testing::describe(puzzle));
            QCOMPARE(piecesOn(puzzle.board.letters()), piecesOn(request.pieces()));
        }
    }

    // A pawn's direction makes turned boards differ, so none may be passed over.
    void rulesOutExactlyWhatDoesNotExistAmongChessmen() {
        std::vector<Request> requests = {
            chessRequest("capture", 3, 3, "Kpp", {{"safe", "yes"}}),
            chessRequest("capture", 3, 3, "NPk", {{"aim", "check"}}),
            chessRequest("capture", 2, 3, "RNpb", {{"chain", "yes"}}),
            chessRequest("capture", 2, 3, "Xp", {{"piece", "wazir + ferz"}, {"closed", "yes"}}),
            chessRequest("swap", 2, 2, "KkR", {{"partial", "yes"}}),
            chessRequest("solitaire", 3, 3, "PPP", {}),
        };
        for (Request& request : requests) {
            std::map<std::optional<int>, std::set<std::string>> shapes;
            const bool isUpright = hasForward(request.sample());
            forEachBoard(request, [&](const Board& board) {
                shapes[testing::menByBruteForce(request.puzzleOn(board)).optimum].insert(
                    shapeOf(board, isUpright));
                return true;
            });
            request.count = mostPuzzles;
            for (request.length = 1; request.length <= 6; request.length = *request.length + 1) {
                const Result result = generate(request, {.effort = 1'000'000});
                QVERIFY2(result.kind == Kind::CannotExist &&
                             result.puzzles.size() == shapes[request.length].size(),
                         testing::describe(request.rules) + qPrintable(textOf(result)));
            }
        }
    }

    void saysWhyMenMakeNoPuzzle() {
        const auto refuses = [](const Request& request, const char* words) {
            const Result result = generate(request);
            return result.kind == Kind::Invalid && textOf(result).contains(words);
        };
        QVERIFY(refuses(chessRequest("capture", 4, 4, "RN", {}), "a black piece or a star"));
        QVERIFY(refuses(chessRequest("capture", 4, 4, "Rp", {{"aim", "check"}}), "no black king"));
        QVERIFY(refuses(chessRequest("capture", 4, 4, "Rz", {}), "these letters only"));
        QVERIFY(refuses(chessRequest("capture", 4, 4, "Rp", {{"piece", "camel"}}), "Write X"));
        QVERIFY(refuses(chessRequest("swap", 4, 4, "Rn", {}), "of one kind"));
        QVERIFY(refuses(chessRequest("tour", 4, 4, "N", {}), "cannot have chessmen"));
        QVERIFY(refuses(chessRequest("solitaire", 4, 4, "KKR", {{"solo", "yes"}}), "only one"));
        QVERIFY(refuses(chessRequest("solitaire", 20, 20, std::string(257, 'R'), {}), "at most"));
    }

    void saysHowManyExist() {
        Request request = requestFor("capture", 3, 3, 1);
        request.amounts["pawns"] = 1;
        request.count = 5;
        const Result result = generate(request, {.effort = 1'000'000});
        QCOMPARE(result.kind, Kind::CannotExist);
        QCOMPARE(result.puzzles.size(), 2U);
        QVERIFY(textOf(result).startsWith("No more than 2 such puzzles"));

        // On one row of three: ".##", "#.#", and ".#.", where no route covers the board.
        request = requestFor("tour", 1, 3, 1, {{"piece", "wazir"}});
        request.count = 5;
        QCOMPARE(generate(request, {.effort = 1'000'000}).puzzles.size(), 3U);
    }

    void tellsWhatCameClosest() {
        const Result result = generate(requestFor("capture", 6, 6, 30), {.effort = 500'000});
        QCOMPARE(result.kind, Kind::NotFound);
        const Generated& closest = result.closest.value();
        QVERIFY(closest.outcome.length == countByBruteForce(closest.puzzle).optimum);
        QVERIFY(textOf(result).endsWith(QString("may help. The closest has an optimum of %1 moves.")
                                            .arg(closest.outcome.length.value())));
    }

    void refusesContradictions() {
        Request request = requestFor("capture", 2, 2, {});
        QCOMPARE(textOf(generate(request)),
                 "The pieces and holes need 5 squares, but the board has 4.");
        request.rows = 101;
        QCOMPARE(textOf(generate(request)), "Rows: the generator takes 1 to 100, not 101.");
        request = requestFor("swap", 4, 4, {}, {{"safe", "yes"}});
        request.amounts["lettered"] = 1;
        QCOMPARE(generate(request).kind, Kind::Invalid);
    }

    void itsCommentsGoWhenTheQuestionChanges() {
        Request request = requestFor("capture", 4, 4, 5);
        request.isUnique = true;
        Generated found = generate(request).puzzles.at(0);
        found.difficulty = Difficulty{105};
        const std::string ofSeed = commentsOn(found, 2, request);
        QVERIFY2(ofSeed.starts_with("; Puzzle 3 from seed 1. Proved optimum: 5 moves.\n") &&
                     ofSeed.ends_with("\n; Medium: 1.05 slips.\n"),
                 ofSeed.c_str());

        for (const std::string& comments :
             {ofSeed, commentsOn(Ranking{.best = {found}, .hasTriedAll = true}, 0),
              commentsOn(Ranking{.best = {found}, .unproved = 2}, 0),
              commentsOn(Ranking{.best = {found}, .shareDone = 0.5}, 0)}) {
            Reading reading{found.puzzle};
            reading.puzzle.comments = "; Ann made 2 slips.\n" + comments + "; Puzzle 1 of 9\n";
            const Puzzle generated = reading.puzzle;
            changeRules(reading, generated);
            QCOMPARE(reading.puzzle.comments, generated.comments);
            Puzzle closed = generated;
            closed.options["closed"] = "yes";
            changeRules(reading, closed);
            QCOMPARE(reading.puzzle.comments, "; Ann made 2 slips.\n; Puzzle 1 of 9\n");

            Puzzle replacement = generated;
            dropGeneratedComments(reading.puzzle, replacement);
            QCOMPARE(replacement.comments, generated.comments);
        }
    }

    void stopsWhenAsked() {
        std::atomic<bool> stop = false;
        std::int64_t tried = 0;
        const Result result =
            generate(requestFor("capture", 6, 6, 30), {&stop, [&](const Headway& progress) {
                                                           tried = progress.boardsTried;
                                                           stop = tried == 10;
                                                       }});
        QCOMPARE(result.kind, Kind::Stopped);
        QCOMPARE(tried, 10);
    }
};

CARACOLE_SUITE(GeneratorTest)

} // namespace caracole::generator

#include "generator_test.moc"
