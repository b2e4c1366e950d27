#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace caracole {

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void printsTheStepsWithTheSquaresThatTheyMark() {
        const testing::Result result =
            testing::run({"explain", "-"}, "type: tour\nrows: 4\ncolumns: 4\n");
        QCOMPARE(result.status, 0);
        QVERIFY2(result.output.contains("\n1. Take away the 4 ringed squares") &&
                     result.output.contains("Ringed: b3 c3 b2 c2\n") &&
                     result.output.contains("\n3. So "),
                 result.output);
    }

    void tellsInJsonHowFarEachArgumentGets() {
        const QByteArray book = "caracole: 1\ntype: loop\nrows: 7\ncolumns: 7\n"
                                "caracole: 1\ntype: loop\nrows: 8\ncolumns: 8\n"
                                "caracole: 1\ntype: loop\nrows: 1\ncolumns: 8\n";
        const testing::Result result = testing::run({"explain", "--json", "-"}, book);
        QCOMPARE(result.json(0)["explained"], true);
        QCOMPARE(result.json(0)["argued"], 32);
        QVERIFY(result.json(0)["steps"].toArray().size() > 3);
        QCOMPARE(result.json(1)["explained"], false);
        QVERIFY(result.json(1)["argued"].toInt() > result.json(1)["length"].toInt());
        QCOMPARE(result.json(2)["status"], "impossible");
        QVERIFY(result.json(2)["explained"].toBool() && !result.json(2).contains("argued"));
        QCOMPARE(testing::run({"explain", "-"}, "type: capture\nboard:\nP.\n").status, 2);
    }
};

CARACOLE_SUITE(ExplainTest)

} // namespace caracole

#include "explain_test.moc"
