#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace caracole {

class ChessmenCommandsTest : public QObject {
    Q_OBJECT

    static constexpr const char* team = "p1b/3/RN1 w - - 0 1\n";

private slots:
    void pointsToTheFlagAndObeysIt() {
        const testing::Result refused = testing::run({"solve", "-"}, team);
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.errors.contains("--men chess"));

        const QJsonObject answer =
            testing::run({"solve", "--json", "--men", "chess", "-"}, team).json();
        QCOMPARE(answer["moves"].toArray().size(), 2);
        QVERIFY(!answer.contains("route"));
        QCOMPARE(testing::run({"convert", "--to", "fen", "--men", "chess", "-"}, team).output,
                 team);
        QCOMPARE(testing::run({"solve", "--men", "draughts", "-"}, team).status, 2);
        QCOMPARE(testing::run({"solve", "--men", "chess", "--type", "tour", "-"}, team).status, 2);
    }

    void givesARouteWhereOneManMoves() {
        const QByteArray file = "type: capture\nmen: chess\nboard:\n*.b\nP..\n.R.\n";
        QCOMPARE(testing::run({"solve", "--json", "-"}, file).json()["route"].toArray().size(), 4);
        const QByteArray steps = testing::run({"solve", "--steps", "-"}, file).output;
        QVERIFY(steps.contains("{White rook × Star}") && steps.contains("1 . + .\n"));
    }

    void checksTheMovesThatItPrints() {
        const QByteArray text = testing::run({"solve", "--men", "chess", "-"}, team).output;
        const testing::ScratchFile moves(text.mid(text.indexOf("\n1. ")));
        const testing::Result checked =
            testing::run({"check", "--men", "chess", "--moves", moves.path(), "-"}, team);
        QVERIFY(checked.status == 0 && checked.output.contains("finished: 2 moves"));
    }

    void callsASolitaireSolvedOrNot() {
        const QStringList solve = {"solve", "--type", "solitaire", "-"};
        QVERIFY(testing::run(solve, "2/RN w - - 0 1").output.contains("\nSolved: 1 move\n"));
        QVERIFY(testing::run(solve, "2/BN w - - 0 1").output.contains("\nNo solution\n"));
        QCOMPARE(testing::run(solve + QStringList("--json"), "2/BN w - - 0 1").json()["status"],
                 "impossible");
        QVERIFY(testing::run({"count", "-"}, "type: solitaire\nboard:\nRR")
                    .output.contains("\nSolutions: 2\n"));
    }

    void generatesWithTheMenNamed() {
        const testing::Result made = testing::run({"generate", "--type", "capture", "--men", "RNbp",
                                                   "--stars", "1", "--safe", "--length", "5"});
        QVERIFY(made.output.contains("safe: yes\nmen: chess\n") && made.output.count('*') == 1);
        QCOMPARE(testing::run({"solve", "--json", "-"}, made.output).json()["length"], 5);
        QCOMPARE(
            testing::run({"generate", "--type", "capture", "--men", "Rp", "--pawns", "2"}).status,
            2);
    }
};

CARACOLE_SUITE(ChessmenCommandsTest)

} // namespace caracole

#include "chessmen_test.moc"
