#include "solver/search/outcome.h"
#include "tests/support/suite.h"

namespace caracole {

class VerdictTest : public QObject {
    Q_OBJECT

    static Verdict solved(int length) { return {std::make_shared<Solution>(), length}; }
    static Verdict bounded(int bound, const char* why) {
        return {.bound = bound, .proof = Message::verbatim(why)};
    }

private slots:
    void keepsTheBestOfEachAndTheEarlierOfEquals() {
        for (const auto& [objective, worse] :
             {std::pair{Objective::Fewest, 1}, {Objective::Most, -1}}) {
            const Verdict first = solved(10);
            Verdict verdict;
            for (const Verdict& news :
                 {solved(10 + worse), bounded(10 - worse, "weak"), first, solved(10),
                  bounded(10, "first"), bounded(10, "second"), bounded(10 - worse, "weak")}) {
                QVERIFY(verdict.merge(news, objective));
            }
            QCOMPARE(verdict.status(), Status::Optimal);
            QVERIFY(verdict.solution == first.solution);
            QCOMPARE(verdict.proof.english(), "first");
        }
    }

    void aContradictionCostsTheProof() {
        for (const Verdict& lie : {bounded(11, "false"), Verdict{.isImpossible = true}}) {
            for (auto [verdict, news] : {std::pair{lie, solved(10)}, {solved(10), lie}}) {
                QVERIFY(!verdict.merge(news, Objective::Fewest));
                QVERIFY(verdict.length == 10 && !verdict.bound && !verdict.isImpossible);
            }
        }
    }

    void searchesThatDisagreeOrFailProveNothing() {
        Outcome outcome{bounded(11, "false"), Ending::TimeLimit};
        outcome.advanceTo({solved(10), Ending::Stopped}, Objective::Fewest);
        QVERIFY(outcome.ending == Ending::Fault && outcome.status() == Status::Feasible);

        outcome.advanceTo({bounded(10, "doubtful")}, Objective::Fewest);
        QCOMPARE(outcome.status(), Status::Optimal);
        outcome.advanceTo({{}, Ending::Fault}, Objective::Fewest);
        QCOMPARE(outcome.status(), Status::Feasible);
    }
};

CARACOLE_SUITE(VerdictTest)

} // namespace caracole

#include "verdict_test.moc"
