#include "solver/format/judge_output.h"
#include "solver/format/reader.h"
#include "tests/support/suite.h"

namespace caracole {

class JudgeOutputTest : public QObject {
    Q_OBJECT

    /// A letter for each case: Y, N, ? for a foreign line, or - for none.
    static QString lettersOf(const JudgeOutput& output) {
        QString letters;
        for (const auto& reply : output.replies) {
            letters += !reply ? '-' : !reply->isYes ? '?' : *reply->isYes ? 'Y' : 'N';
        }
        return letters;
    }

private slots:
    void dealsTheAnswersOut_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("letters");
        QTest::addColumn<QString>("faults");
        QTest::addColumn<bool>("isMisspelt");
        const auto row = [](const char* text, const char* letters, const char* faults,
                            bool isMisspelt) {
            QTest::newRow(QByteArray(text).toPercentEncoding(" :#").append('.').constData())
                << QByteArray(text) << letters << faults << isMisspelt;
        };
        row("Yes\nNo\nYes\n", "YNY", "", false);
        row("Yes\r\nNo\r\nYes", "YNY", "", false);
        row("YES\nno\nyEs\n", "YNY", "", true);
        row("Yes\nNo \nYes\n", "YNY", "", true);
        row("Yes\n\nNo\n\nYes\n", "YNY", "", true);
        row("YesNoYes", "YNY", "", true);
        row("Case #1: Yes\nCase #2: No\nCase #3: Yes\n", "YNY", "", true);
        row("Case 1: Yes\nCase 1: No\nCase 1: Yes\n", "YNY", "", true);
        row("Case 1: Yes\nCase 3: No\n", "Y-N", "Case 2 has no answer.", true);
        row("0 Yes\n2 No\n", "Y-N", "Case 2 has no answer.", true);
        row("Yes\n", "Y--", "Cases 2 to 3 have no answer.", false);
        row("", "---", "Cases 1 to 3 have no answer.", false);
        row("No\nNo\nNo\nYes\nYes\n", "NNN", "The output has 2 answers too many, from line 4 on.",
            false);
        row("Yes\n-1\nNo\n", "Y?N", "Line 2 is neither Yes nor No: \"-1\".", false);
        row("Yes\nNot sure\nNo\nNo\n", "YNN", "Line 2 is neither Yes nor No: \"Not sure\".", false);
    }

    void dealsTheAnswersOut() {
        QFETCH(QByteArray, text);
        const JudgeOutput output = readJudgeOutput(text.toStdString(), 3);
        QStringList faults;
        for (const Message& fault : output.faults) {
            faults << QString::fromStdString(fault.english());
        }
        QTEST(lettersOf(output), "letters");
        QTEST(faults.join(' '), "faults");
        QTEST(output.misspelling.has_value(), "isMisspelt");
    }

    void anOutputIsNoBoard() {
        for (const char* text : {"Yes\nNo\nNo\nYes", "NO\nNO\n", "No", "Case #1: No\n",
                                 "d=1\nYes\nd=2\nNo\nd=3\nNo\nbye\n"}) {
            QVERIFY2(looksLikeJudgeOutput(text), text);
            QVERIFY_THROWS_EXCEPTION(Doubt, readPuzzles(text, {.allowsDoubt = true}));
        }
    }

    void aBoardIsNoOutput() {
        const std::string oneCase =
            "1\nk.......\n..P.....\n........\n........\n........\n........\n........\n.......K\n";
        const std::string page =
            "3\n" + oneCase + oneCase + oneCase + "Sample Output\nYes\nYes\nYes\n";
        QCOMPARE(readPuzzles(page).size(), 3U);
        for (const char* text : {"NoNo\nnono\n", "No.\n.no\n", "1 2\n3 4\n"}) {
            QVERIFY2(!looksLikeJudgeOutput(text), text);
        }
    }
};

CARACOLE_SUITE(JudgeOutputTest)

} // namespace caracole

#include "judge_output_test.moc"
