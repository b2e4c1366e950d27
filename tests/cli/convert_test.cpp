#include "tests/cli/program.h"
#include "tests/support/suite.h"

namespace caracole {

class ConvertTest : public QObject {
    Q_OBJECT

private slots:
    void saysHowItReadAGridOrAsks() {
        const QByteArray digits = "1 2 1\n2 2 2\n0 2 0\n";
        const testing::Result asked = testing::run({"solve", "--type", "swap", "-"}, digits);
        QCOMPARE(asked.status, 2);
        QVERIFY(asked.errors.contains("--legend '1=B,2=.,0=W'"));

        const testing::Result told =
            testing::run({"convert", "--to", "fen", "--legend", "0=W,1=B,2=.", "-"}, digits);
        QCOMPARE(told.output, "n1n/3/N1N w - - 0 1\n");
        QVERIFY(told.errors.contains("3 rows, 3 columns"));
    }

    void saysWhatIsLostOrRefuses() {
        const QByteArray file = "type: swap\nsafe: yes\nboard:\nW.B\n";
        const testing::Result lossy = testing::run({"convert", "--to", "fen", "-"}, file);
        QCOMPARE(lossy.status, 0);
        QVERIFY(lossy.errors.contains("is lost"));

        const testing::Result refused = testing::run({"convert", "--to", "uva", "-"}, file);
        QCOMPARE(refused.status, 2);
        QCOMPARE(refused.output, "");
    }

    void takesOneOfSeveralCases() {
        const QByteArray two = "n1/1N\np1/1N\n";
        QCOMPARE(testing::run({"convert", "--to", "puzzle", "-"}, two).output.count("caracole: 1"),
                 2);
        QCOMPARE(testing::run({"convert", "--to", "puzzle", "--case", "2", "-"}, two).output,
                 "caracole: 1\ntype: capture\nboard:\nP.\n.k\n");
    }
};

CARACOLE_SUITE(ConvertTest)

} // namespace caracole

#include "convert_test.moc"
