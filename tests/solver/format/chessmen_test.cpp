#include "solver/format/reader.h"
#include "tests/solver/format/readings.h"
#include "tests/support/suite.h"

namespace caracole {

class ChessmenTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTheMenAsTheyAre_data() {
        testing::addReadingColumns();
        const auto row = [](const char* name, const QByteArray& text, const char* expected,
                            const char* hints = "chess") {
            testing::row(name, text, expected, hints);
        };
        row("unequal sides", "1bk/p2/R1N w - - 0 1", "capture .bk/p../R.N chess");
        row("not asked for", "1b1/p2/R2 w - - 0 1", "capture .p./P../k.. piece=rook", "");
        row("one colour", "1B1/P2/R1N", "solitaire .B./P../R.N");
        row("solitaire needs no flag", "1b1/P2/R1N", "solitaire .b./P../R.N", "solitaire");
        row("one kind on both sides", "n1n/3/N1N", "swap n.n/.../N.N chess");
        row("equal teams", "r1n/3/N1R", "type?");
        row("equal teams, told", "r1n/3/N1R", "capture r.n/.../N.R chess", "chess capture");
        row("a goal", "1n1/3/N1R -> 1R1/3/N1n", "swap .n./.../N.R chess goal .R./.../N.n");
        row("a star in FEN is a hole", "1b*/3/R2", "capture .b#/.../R.. chess");
        row("unless the legend says so", "1b*/3/R2", "capture .b*/.../R.. chess", "chess *=*");
        row("a grid's star", ". b *\n. # .\nR . .", "capture .b*/.#./R.. chess");
        row("stars make a capture", "N.*\n...\nR..", "capture N.*/.../R.. chess");
        row("stars as the only squares", "*b*\n***\nR**", "capture .b./.../R.. chess");
        row("a star in a swap", "n.*\n...\nN..", "legend?", "chess swap");
        row("glyphs", "· ♝ ♚\n♟ · ·\n♖ · ♘", "capture .bk/p../R.N chess");
        row("codes", "-- bB --\nbP -- --\nwR -- wN", "capture .b./p../R.N chess");
        row("a strange symbol", ".b?\n...\nR..", "legend?");
        row("a legend's small b", ".1.\n...\nR..", "capture .b./.../R.. chess", "chess 1=b");
        row("no judge input", "k.......\n" + QByteArray("........\n").repeated(6) + "K......P",
            "capture k......./......../......../......../......../......../......../K......P "
            "chess");
        row("a puzzle file", "caracole: 1\ntype: capture\nboard:\nkR", "capture kR chess");
        row("a tour's file", "\ntype: tour\nboard:\nk.", "2:1: A puzzle of type \"tour\" cannot…");
    }
    void keepsTheMenAsTheyAre() { testing::compareReading(); }

    void readsTheMovesOfSeveralMen_data() {
        testing::addReadingColumns();
        const auto row = [](const char* name, const QByteArray& moves, const QByteArray& expected) {
            testing::row(name, "R1B/1P1/R1N\n" + moves,
                         ("solitaire R.B/.P./R.N " + expected).constData(), "solitaire");
        };
        row("both squares", "1. Ra1xc1 2. Pb2xa3", "a1-c1 b2-a3");
        row("the man alone", "1. Rxc1 2.bxa3! 3. ♖xc3", "a1-c1 b2-a3 c1-c3");
        row("with its row", "R1xa3", "a1-a3");
        row("with comments", "1. a1-c1  {White rook × White knight}", "a1-c1");
        row("an illegal one", "Rxc1 Bxa1", "a1-c1 c3-a1 2:6: Move 2 is illegal.…");
        testing::row("two could", "R1p/3/p1R\nRxc3", "capture R.p/.../p.R chess", "chess");
    }
    void readsTheMovesOfSeveralMen() { testing::compareReading(); }

    void refusesAMoveThatNamesNoOneMan() {
        const Puzzle team =
            readPuzzles("type: capture\nmen: chess\nboard:\nR.p\n...\np.R").front().puzzle;
        const auto refusalOf = [&](const char* moves) -> std::string {
            try {
                readMoves(moves, team);
            } catch (const InputError& error) {
                return error.what();
            }
            return "accepted";
        };
        QCOMPARE(refusalOf("Rxc3"), "\"Rxc3\" could start on a3 or on c1. Write both squares.");
        QCOMPARE(refusalOf("Qxc3"), "There is no piece to play \"Qxc3\".");
        QCOMPARE(refusalOf("Raxc3 Rxa1"), "accepted");
    }
};

CARACOLE_SUITE(ChessmenTest)

} // namespace caracole

#include "chessmen_test.moc"
