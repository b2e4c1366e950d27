#include "solver/driver/solve.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace caracole {

/// Scripted searches on a king that is two steps from a pawn.
class ContextTest : public QObject {
    Q_OBJECT

    const Puzzle puzzle_ =
        testing::makePuzzle("capture", testing::boardOf("k.P"), {{"piece", "king"}});
    const Solution best_ = Solution::along(std::vector<Square>{{0, 0}, {0, 1}, {0, 2}});
    const Solution detour_ =
        Solution::along(std::vector<Square>{{0, 0}, {0, 1}, {0, 0}, {0, 1}, {0, 2}});
    const Message why_ = Message::verbatim("because");

    Outcome run(const std::function<void(SearchContext&)>& script,
                const SolveOptions& options = {}) {
        return solveWith([&](const SearchStart&, SearchContext& context) { script(context); },
                         puzzle_, options);
    }

private slots:
    void aSearchThatOnlyReturnsProvesNothing() {
        QCOMPARE(run([](SearchContext&) {}).status(), Status::Unknown);
        QCOMPARE(run([&](SearchContext& context) { context.offer(best_); }).status(),
                 Status::Feasible);
    }

    void keepsTheBestSolutionAndBound() {
        const Outcome outcome = run([&](SearchContext& context) {
            context.offer(best_);
            context.offer(detour_);
            context.proveBound(2, why_);
            context.proveBound(1, Message::verbatim("weaker"));
        });
        QCOMPARE(outcome.status(), Status::Optimal);
        QVERIFY(*outcome.solution == best_);
        QCOMPARE(outcome.reason().english(), "because");
    }

    void stopsAtTheNthPollAndKeepsTheBestSoFar() {
        for (int limit = 1; limit <= 10; ++limit) {
            int polls = 0;
            const Outcome outcome = run(
                [&](SearchContext& context) {
                    context.offer(detour_);
                    for (polls = 1; polls <= 10; ++polls) {
                        context.poll();
                    }
                    context.proveNoBetter(why_);
                },
                {.limits = {.work = limit}});
            QCOMPARE(polls, limit);
            QCOMPARE(outcome.status(), Status::Feasible);
            QCOMPARE(outcome.ending, Ending::WorkLimit);
        }
    }

    void namesWhatEndedIt() {
        const auto poll = [](SearchContext& context) { context.poll(); };
        const std::atomic<bool> stop = true;
        QCOMPARE(run(poll, {.observer = {&stop}}).ending, Ending::Stopped);
        QCOMPARE(run(poll, {.limits = {.seconds = 0}}).ending, Ending::TimeLimit);
        const auto hoard = [](SearchContext& context) {
            const MemoryLease lease(context.memory(), 101);
        };
        QCOMPARE(run(hoard, {.limits = {.bytes = 100}}).ending, Ending::MemoryLimit);
    }

    void neverShowsAnIllegalOrUnfinishedSolution() {
        for (const Square second : {Square{0, 2}, Square{0, 1}}) {
            const Outcome outcome = run([&](SearchContext& context) {
                context.offer(Solution::along(std::vector<Square>{{0, 0}, second}));
            });
            QCOMPARE(outcome.ending, Ending::Fault);
            QVERIFY(!outcome.solution);
        }
    }

    void withdrawsAProofThatASolutionContradicts() {
        const std::vector<std::function<void(SearchContext&)>> lies = {
            [&](SearchContext& context) { context.proveBound(3, why_); },
            [&](SearchContext& context) { context.proveImpossible(why_); }};
        for (const auto& lie : lies) {
            for (const bool liesFirst : {true, false}) {
                const Outcome outcome = run([&](SearchContext& context) {
                    if (liesFirst) {
                        lie(context);
                    }
                    context.offer(best_);
                    lie(context);
                });
                QCOMPARE(outcome.ending, Ending::Fault);
                QCOMPARE(outcome.status(), Status::Feasible);
            }
        }
    }

    void neverBelievesAStoredSolution() {
        Puzzle puzzle = puzzle_;
        puzzle.solution = detour_;
        QVERIFY(solve(puzzle).length == 2);
        const Outcome unsearched = solveWith([](const SearchStart&, SearchContext&) {}, puzzle);
        QVERIFY(unsearched.length == 4 && !unsearched.isProved());
    }
};

CARACOLE_SUITE(ContextTest)

} // namespace caracole

#include "context_test.moc"
