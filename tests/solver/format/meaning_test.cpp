#include "tests/solver/format/readings.h"
#include "tests/support/suite.h"

namespace caracole {

using testing::row;

class MeaningTest : public QObject {
    Q_OBJECT

    static constexpr const char* six = "swap BBB/.../.../WWW";

private slots:
    void readsSymbols_data() {
        testing::addReadingColumns();
        row("stars", "bbb\n***\n***\nwww", six);
        row("emoji glyphs", "♞️♞♞\n□■□\n■□■\n♘♘♘", six);
        row("holes on one colour", "BBB\n.#.\n#.#\nWWW", "swap BBB/.#./#.#/WWW");
        row("chequered", "♞■□■\n■□■□\n□■□■\n■□■♘", "swap B.../..../..../...W");
        row("men on one shade", "♞■♞■\n■□■□\n□■□■\n■♘■♘", "swap B.B./..../..../.W.W");
        row("an outline in crosses", ".XX.\nXXXX\nXXXX\n.XX.", "legend?", "tour");
        row("chequers or holes", "B#B\n#.#\nW#W", "legend?");
        row("a last square or a hole", "S...\n....\n...E", "legend?", "tour");
        row("stones", "● ● ●\n· · ·\n· · ·\n○ ○ ○", six);
        row("piece codes", "bN bN bN\n-- -- --\n-- -- --\nwN wN wN", six);
        row("numbered pieces", "B1 B2 B3\n. . .\n. . .\nW1 W2 W3", six);
        row("leftover in a swap", "B.X\n..W", "swap B.#/..W");
        row("lettered piece or hole", "B.A\n..W", "legend?");
        row("judge letters", "k.p\nK.P", "capture k.p/K.P");
        row("chess letters", "N.p\nK.k", "capture k.P/K.p");
        row("glyphs", "♕·♟\n♚·♟", "capture k.P/p.P piece=queen");
        row("black knight", "♞·♙\n··♙", "capture k.P/..P");
        row("pawns of both cases", "N.p\n..P", "legend?");
        row("pawns or holes", "N.x\n..x", "type?");
        row("pawns", "N.x\n..x", "capture k.P/..P", "capture");
        row("holes", "N.x\n..x", "tour k.#/..#", "tour");
        row("stars as pawns", "K-*\n---", "capture k.P/...", "capture");
        row("stars in a sheet", "N,,,\n,,,*\n,,,", "capture k.../...P/....", "capture");
        row("pawns and holes", "N.x\n#.x", "capture k.P/#.P", "capture");
        row("two left over", "N.x\n.yx", "legend?", "capture");
        row("ones and zeros", "1001\n0000\n0000", "loop #..#/..../....", "loop");
        row("more ones than zeros", "0110\n1111\n1111", "legend?", "loop");
        row("two kinds of empty", "-oo-\noooo", "legend?", "tour");
        row("unknown sides", "XX\n..\nYY", "legend?", "swap");
        row("legend tells the type", "11\n00\n22", "swap WW/../BB", "1=W,2=B");
        row("legend of another type", "N.x", "1:3: The legend gives \"W\"…", "tour x=W");
        row("empty chessboard", QByteArray("........\n").repeated(8), "type?");
        row("knight on a chessboard", "k.......\n" + QByteArray("........\n").repeated(7), "type?");
    }
    void readsSymbols() { testing::compareReading(); }

    void readsFen_data() {
        testing::addReadingColumns();
        row("capture", "k2/1p1/N1K b - - 3 9", "capture p../.P./k.K");
        row("other men block", "n1r/Pp1/R2", "capture p.p/pP./k.. piece=rook");
        row("swap", "nnn/3/3/NNN w - - 0 1", six);
        row("bishops", "bb/2/BB", "swap BB/../WW piece=bishop");
        row("wide", "p10/10N", "capture P........../..........k");
        row("tag and moves",
            "[Event \"1/2/2020\"]\n[FEN \"1p1/3/N2 w - - 0 1\"]\n[SetUp \"1\"]\n\n1. Nxb3 *",
            "capture .P./.../k.. a1 b3");
        row("link", "https://example.org/editor/nnn/3/3/NNN_w_-_-_0_1", six);
        row("in a sentence", "Try this FEN: \"nnn/3/3/NNN\", please", six);
        row("ending a sentence", "The position is nnn/3/3/NNN.", six);
        row("with a goal", "n1/N1 w - - 0 1 -> 1n/1N", "swap B./W. goal .B/.W");
        row("one a line", "n1/1N\np1/1N", "swap B./.W | capture P./.k");
        row("lone knight", "3/3/N2", "type?");
        row("lone knight's tour", "2p/3/N2", "tour ..#/.../k..", "tour");
        row("empty", "8/8/8/8/8/8/8/8", "type?");
        row("king against pawns", "p1/1K", "capture P./.k piece=king", "capture");
        row("swap with kings", "nk/2/NK", "type?");
        row("swap with kings as holes", "nk/2/NK", "swap B#/../W#", "swap");
        row("two white pieces", "p2/NR1", "legend?", "capture");
        row("short rank", "nnn/2/3/NNN", "1:5: This row has 2 squares, but should have 3.");
        row("wrong letter", "3/1x1/N2 w - - 0 1", "1:4: \"x\" is not a chessman of FEN.");
        row("game without a position", "[Event \"x\"]\n1. e4 e5", "1:1: This PGN has no FEN tag…");
        row("too wide", "N99999999999/p", "1:2: A board can have at most 1000…");
        row("too tall", "N" + QByteArray("/p").repeated(1000),
            "1:2001: A board can have at most 1000…");
        row("too many pawns", "N999" + ("/" + QByteArray(1000, 'p')).repeated(6),
            "1:5011: A puzzle can have at most 5000…");
    }
    void readsFen() { testing::compareReading(); }

    void refusesWhatIsPastTheLimits_data() {
        testing::addReadingColumns();
        row("wide", QByteArray(1001, '.'), "1:1001: A board can have at most 1000…", "tour");
        row("far too wide", QByteArray(100000, '.'), "1:1: A board can have at most 1000…");
        row("tall", QByteArray("..\n").repeated(1001), "1001:1: A board can have at most 1000…");
        row("pieces", QByteArray("BW\n").repeated(129), "129:1: A swap can have at most 256…");
        row("no text", QByteArray("PK\3\4\0", 5), "1:1: This is not text…");
    }
    void refusesWhatIsPastTheLimits() { testing::compareReading(); }
};

CARACOLE_SUITE(MeaningTest)

} // namespace caracole

#include "meaning_test.moc"
