#include "solver/format/book.h"
#include "solver/format/puzzle_file.h"
#include "solver/format/reader.h"
#include "tests/support/men_brute_force.h"
#include "tests/support/suite.h"

namespace caracole {

class BookTest : public QObject {
    Q_OBJECT

    static Book read(const std::string& text) { return Book::of(readPuzzles(text, {})); }

    static int lineOfRefusal(const std::string& text) {
        try {
            read(text);
            return 0;
        } catch (const InputError& error) {
            return error.place().line;
        }
    }

    static std::string repeated(const std::string& text, int times) {
        return QByteArray::fromStdString(text).repeated(times).toStdString();
    }

    const std::string loop_ = "caracole: 1\ntype: loop\nrows: 2\ncolumns: 2\n";
    const std::string broken_ = "caracole: 1\ntitle: Oops\ntype: loop\nboard:\n..\n.\n";

private slots:
    void pinsTheFormat() {
        const std::string text = "caracole: 2\nbook: Term one\ntitle: Up\ntask: Go up.\ntype: "
                                 "capture\nmen: chess\nboard:\n*\nR\n\n"
                                 "caracole: 1\ntype: swap\nboard:\nW.B\n";
        const Book book = read(text);
        QCOMPARE(book.title, "Term one");
        QCOMPARE(book.size(), 2);
        QCOMPARE(book.pages[0]->puzzle.task, "Go up.");
        QCOMPARE(writeBook(book), text);
    }

    void filesJoinedEndToEndAreABook() {
        Random random(1);
        for (int round = 0; round < testing::caseCount(100); ++round) {
            std::vector<Puzzle> puzzles;
            std::string text;
            for (int left = random.between(1, 5); left > 0; --left) {
                Puzzle puzzle = testing::randomMenPuzzle(
                    random, random.pick(std::vector{"capture", "swap", "solitaire"}));
                puzzle.title = random.percent(50) ? "caracole: 1" : "";
                puzzle.comments =
                    random.percent(50) ? "; number " + std::to_string(left) + '\n' : "";
                text += writePuzzleFile(puzzle) + std::string(random.below(3), '\n');
                puzzles.push_back(puzzle);
            }
            for (const Book& book : {read(text), read(writeBook(read(text)))}) {
                QVERIFY2(std::ranges::equal(book.pages, puzzles, {}, &Page::puzzle), text.c_str());
            }
        }
    }

    void aMalformedPuzzleCostsNoOtherAndIsWrittenBack() {
        const Book book = read(loop_ + broken_ + loop_);
        QCOMPARE(book.size(), 3);
        QVERIFY(!book.pages[0]->fault && !book.pages[2]->fault);
        QCOMPARE(book.pages[1]->fault.value().place().line, 10);
        QCOMPARE(book.pages[1]->puzzle.title, "Oops");

        const Book turned{"Moved", {book.pages[1], book.pages[0]}};
        const Book back = read(writeBook(turned));
        QCOMPARE(back.title, "Moved");
        QVERIFY(back.pages[0]->text.starts_with(broken_) && !back.pages[1]->fault);
        QCOMPARE(writeBook(back), writeBook(turned));
        QCOMPARE(lineOfRefusal(broken_ + broken_), 6);
    }

    void aCommentGoesWithThePuzzleThatItTouches() {
        const std::string puzzle = "caracole: 1\ntype: tour\nrows: 3\ncolumns: 4\n";
        const std::vector<Reading> book = readBook(puzzle + "; below\n\n; above\n" + puzzle);
        QCOMPARE(book.at(0).puzzle.comments, "; below\n");
        QCOMPARE(book.at(1).puzzle.comments, "; above\n");
    }

    void remarksOnKeysThatLookLikeAHeading() {
        const auto remarkOn = [&](const std::string& between) {
            const std::optional<Message> remark =
                remarkOnKeysBetweenPuzzles(loop_ + between + loop_);
            return remark ? remark->english().substr(0, 6) : "";
        };
        QCOMPARE(remarkOn("\nclosed: no\ntitle: Two\n; a comment\n"), "Line 6");
        QCOMPARE(remarkOn("title: Two\n"), "Line 5");
        QCOMPARE(remarkOn("closed: no\n"), "");
        QCOMPARE(remarkOn("\ntitle: One\n\n"), "");
        QCOMPARE(remarkOn("\nsolution: a1 a2\n"), "");
        QCOMPARE(read(loop_ + "\ntitle: Two\n" + loop_).pages[0]->puzzle.title, "Two");
    }

    void aLaterTitleIsKeptAsAComment() {
        const std::string titled = "caracole: 2\nbook: Second\ntype: loop\nrows: 2\ncolumns: 2\n";
        const Book book = read(loop_ + titled);
        QCOMPARE(book.title, "");
        QVERIFY(writeBook(book).find("; book: Second") != std::string::npos);
    }

    void refusesAtThePuzzleThatPassesALimit() {
        QCOMPARE(read(repeated(loop_, Book::mostPuzzles)).size(), Book::mostPuzzles);
        QCOMPARE(lineOfRefusal(repeated(loop_, 2 * Book::mostPuzzles)), 4 * Book::mostPuzzles + 1);
        const std::string million = "caracole: 1\ntype: loop\nrows: 1000\ncolumns: 1000\n";
        QCOMPARE(read(repeated(million, 4)).size(), 4);
        QCOMPARE(lineOfRefusal(repeated(million, 5000)), 17);
    }
};

CARACOLE_SUITE(BookTest)

} // namespace caracole

#include "book_test.moc"
