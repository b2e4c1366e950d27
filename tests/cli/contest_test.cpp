#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QSet>
#include <QStringEncoder>

namespace caracole {

/// Making a judge's input, and checking a program's output against it.
class ContestTest : public QObject {
    Q_OBJECT

    static QByteArray generated(const QString& flags) {
        return testing::runLine("generate " + flags).output;
    }

    static testing::Result judged(const QByteArray& input, const QByteArray& output) {
        return testing::run({"judge", "--against", testing::ScratchFile(output).path()}, input);
    }

private slots:
    void casesAreTightAndHaveEveryTrap() {
        const QString flags = "--to uva --pawns 0..8 --blockers 0..20 --limit tight --count 100";
        const QByteArray input = generated(flags + " --seed 5");
        QCOMPARE(generated("--to uva --seed 5"), input);
        const QByteArray other = generated(flags + " --seed 6");
        QVERIFY(other.startsWith("100\n") && other != input);
        const QByteArrayList lines = input.split('\n');
        QCOMPARE(lines.front(), "100");
        const testing::Result solved = testing::run({"solve", "--json", "-"}, input);
        QSet<qsizetype> pawnCounts;
        std::map<int, int> casesBySlack;
        int unreachable = 0;
        for (int index = 0; index < 100; ++index) {
            const QByteArray board = lines.mid(2 + 9 * index, 8).join();
            QVERIFY(board.count('K') == 1 && board.count('k') == 1 && board.count('p') <= 20);
            pawnCounts << board.count('P');
            if (const QJsonObject answer = solved.json(index); answer.contains("length")) {
                ++casesBySlack[lines[1 + 9 * index].toInt() - answer["length"].toInt()];
            } else {
                ++unreachable;
            }
        }
        QCOMPARE(pawnCounts, QSet<qsizetype>({0, 1, 2, 3, 4, 5, 6, 7, 8}));
        QVERIFY(casesBySlack.size() == 2 && casesBySlack[0] > 20 && casesBySlack[-1] > 20);
        QVERIFY(unreachable >= 10 && unreachable < 30);

        const QByteArray blindToTheKing =
            testing::run({"judge"}, QByteArray(input).replace('K', '.')).output;
        QCOMPARE(judged(input, blindToTheKing).status, 1);
    }

    void refusesWhatJudgeInputCannotSay() {
        for (const QString flags : {"--closed", "--piece rook", "--rows 9", "--stars 1",
                                    "--type tour", "--pawns 5..2", "--blockers 0..70"}) {
            const testing::Result result = testing::runLine("generate --to uva " + flags);
            QVERIFY2(result.status == 2 && result.output.isEmpty(), qPrintable(flags));
        }
    }

    void puzzlesTakeRangesAndTightLimits() {
        const QString flags = "--type capture --rows 4..5 --pawns 0..2 --limit tight --seed 1";
        const QByteArray book = generated(flags + " --count 20");
        const QByteArray firstFive = generated(flags + " --count 5");
        QVERIFY(firstFive.count("limit: ") == 5 && book.startsWith(firstFive));
        QCOMPARE(book.count("limit: "), 20);
        QSet<qsizetype> pawnCounts;
        QSet<qsizetype> rowCounts;
        for (const QString& rest : QString(book).split("board:\n").mid(1)) {
            const QString board = rest.section("\n\n", 0, 0).trimmed();
            pawnCounts << board.count('P');
            rowCounts << board.count('\n') + 1;
        }
        QCOMPARE(pawnCounts, QSet<qsizetype>({1, 2}));
        QCOMPARE(rowCounts, QSet<qsizetype>({4, 5}));
    }

    void namesTheWrongCases() {
        const QByteArray board =
            "k.......\n..P.....\n........\n........\n........\n........\n........\n.......K\n";
        const QByteArray input = "3\n1\n" + board + "0\n" + board + "1\n" + board;
        QCOMPARE(judged(input, "Yes\nNo\nYes\n").status, 0);

        const testing::Result wrong = judged(input, "Yes\nYes\nYes\n");
        QCOMPARE(wrong.status, 1);
        QVERIFY(wrong.output.startsWith("Case 2: line 2 says Yes. The answer is No"));
        QVERIFY(wrong.output.endsWith("\nThe output is wrong on 1 of 3 cases.\n"));

        const QString shouted = "\uFEFFYES\r\nNO\r\nYES\r\n";
        const testing::Result powerShell =
            judged(input, QStringEncoder(QStringEncoder::Utf16LE).encode(shouted));
        QCOMPARE(powerShell.status, 0);
        QVERIFY(powerShell.output.contains("may reject \"YES\" on line 1"));

        for (const char* output : {"", "Yes\nNo\n", "Yes\nNo\nYes\nNo\n", "hi\nYes\nNo\nYes\n"}) {
            QCOMPARE(judged(input, output).status, 1);
        }
    }

    void anOutputIsNoBoard() {
        for (const char* command : {"solve", "judge"}) {
            const testing::Result result = testing::run({command, "-"}, "Yes\nNo\nNo\nYes");
            QCOMPARE(result.status, 2);
            QVERIFY(result.errors.contains("a program's output, not a board"));
        }
    }
};

CARACOLE_SUITE(ContestTest)

} // namespace caracole

#include "contest_test.moc"
