#include "solver/api/caracole.h"
#include "tests/support/suite.h"

#include <future>
#include <limits>

namespace caracole::api {

class ApiJobTest : public QObject {
    Q_OBJECT

    static constexpr const char* sixKnights = "type: swap\nboard:\nBBB\n...\n...\nWWW\n";

    static int lineOfError(const char* text) {
        try {
            solve(text);
        } catch (const PuzzleError& error) {
            return error.line();
        }
        return 0;
    }

private slots:
    void givesMovesWhereSeveralPiecesMove() {
        const Answer answer = solve(sixKnights);
        QCOMPARE(answer.status, Status::Optimal);
        QCOMPARE(answer.length, 16);
        QCOMPARE(answer.bound, 16);
        QCOMPARE(answer.moves.size(), 16U);
        QVERIFY(answer.route.empty());
    }

    void givesARouteWhereOnePieceWalks() {
        const Answer answer = solve("type: capture\nboard:\n..P\nk..\n");
        QCOMPARE(answer.route, (std::vector<std::string>{"a1", "c2"}));
        QCOMPARE(answer.moves.at(0).from, "a1");
        QCOMPARE(answer.moves.at(0).to, "c2");
    }

    void answersForChessmen() {
        const Answer guarded =
            solve("type: capture\nsafe: yes\nmen: chess\nboard:\n..b\n...\n.R*\n");
        QCOMPARE(guarded.route, (std::vector<std::string>{"b1", "c1", "c3"}));

        const Answer team = solve("type: capture\nmen: chess\nboard:\np.p\n...\nRN.\n");
        QCOMPARE(team.length, 2);
        QVERIFY(team.moves.size() == 2 && team.route.empty());

        const Answer solitaire = solve("type: solitaire\nboard:\nRN\n");
        QCOMPARE(solitaire.status, Status::Optimal);
        QVERIFY(solitaire.moves.at(0).to == "b1" && solitaire.route.empty());
        QCOMPARE(solve("type: solitaire\nsolo: yes\nboard:\nR.K\n").status, Status::Impossible);
        QCOMPARE(lineOfError("type: capture\naim: check\nboard:\nkP\n"), 2);
    }

    void saysWhyAPuzzleIsImpossible() {
        const Answer answer = solve("type: capture\nboard:\nk..\n.P.\n...\n");
        QCOMPARE(answer.status, Status::Impossible);
        QVERIFY(!answer.length);
        QVERIFY(answer.reason.find("b2") != std::string::npos);
    }

    void placesAnError() {
        QCOMPARE(lineOfError("type: capture\nboard:\nk..\n.?.\n"), 4);
        QVERIFY(lineOfError("type: capture\nboard:\n..P\n") > 0);
        QVERIFY(lineOfError("") > 0);
    }

    void checksTheLimits() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, solve(sixKnights, {.seconds = 0}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, solve(sixKnights, {.mebibytes = 0}));
        const Options endless{.seconds = std::numeric_limits<double>::infinity(),
                              .mebibytes = std::numeric_limits<std::size_t>::max()};
        QCOMPARE(solve(sixKnights, endless).status, Status::Optimal);
    }

    void claimsNoProofOnceStopped() {
        const std::atomic<bool> stop = true;
        const Status status = solve(sixKnights, {.stop = &stop}).status;
        QVERIFY(status == Status::Unknown || status == Status::Feasible);
    }

    void solvesOnTwoThreadsAtOnce() {
        auto other = std::async(std::launch::async, [] { return solve(sixKnights); });
        QCOMPARE(solve(sixKnights).length, 16);
        QCOMPARE(other.get().length, 16);
    }
};

CARACOLE_SUITE(ApiJobTest)

} // namespace caracole::api

#include "api_job_test.moc"
