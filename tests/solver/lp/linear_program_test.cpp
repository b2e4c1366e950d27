#include "solver/engines/lp/linear_program.h"

#include "solver/model/visiting_game.h"
#include "solver/search/random.h"
#include "tests/support/suite.h"

#include <array>

namespace caracole::lp {

class LinearProgramTest : public QObject {
    Q_OBJECT

    const VisitingGame game_{Board(), Men(), {}};

    static bool isNear(double one, double other) { return std::abs(one - other) < 1e-6; }

    /// Covers the edges of a triangle by its corners: a half of each.
    static void coverTriangle(LinearProgram& program) {
        program.addColumns(std::vector<Column>(3, {.cost = 1, .upper = 1}));
        program.addRows({{{{0}, {1}}, 1}, {{{1}, {2}}, 1}, {{{0}, {2}}, 1}});
    }

    static Row randomRow(Random& random, int columns) {
        Row row;
        for (int column = 0; column < columns; ++column) {
            if (random.percent(40)) {
                row.terms.push_back({column, random.percent(70) ? 1.0 : -2.0});
            }
        }
        (random.percent(50) ? row.lower : row.upper) = random.between(-1, 3);
        return row;
    }

    static void addRandomColumns(LinearProgram& program, Random& random, int count) {
        std::vector<Column> columns(count, {.upper = 2});
        for (Column& column : columns) {
            column.cost = random.between(-3, 5);
        }
        program.addColumns(columns);
    }

private slots:
    void followsEveryKindOfChange() {
        SearchContext context(game_, Objective::Most, {});
        LinearProgram program(context);
        coverTriangle(program);
        QCOMPARE(program.solveDual(), Result::Optimal);
        QVERIFY(isNear(program.certify().bound, 1.5) && isNear(program.values()[1], 0.5));
        QCOMPARE(roundUp(program.certify().bound), 2);

        program.addColumns(std::array{Column{.cost = 1.25, .terms = {{0}, {1}, {2}}}});
        QCOMPARE(program.solveDual(), Result::Optimal);
        QVERIFY(isNear(program.certify(1).bound, 1.25));

        program.removeColumns(std::array{0});
        program.setCost(2, 5);
        program.solveDual();
        QVERIFY(isNear(program.certify(1).bound, 2));

        program.removeRows(std::array{0});
        program.setRowBounds(0, 2, 2);
        program.setBounds(0, 0, 0);
        program.solveDual();
        QVERIFY(isNear(program.certify(2).bound, 6));
    }

    void aCopyGoesItsOwnWay() {
        SearchContext context(game_, Objective::Most, {});
        auto original = std::make_unique<LinearProgram>(context);
        coverTriangle(*original);
        original->solveDual();
        LinearProgram copy = *original;
        copy.setBounds(0, 0, 0);
        QVERIFY(isNear(original->certify().bound, 1.5));
        original.reset();
        QCOMPARE(copy.solveDual(), Result::Optimal);
        QVERIFY(isNear(copy.certify().bound, 2));
    }

    void solvesAProgramWithoutRows() {
        SearchContext context(game_, Objective::Most, {});
        LinearProgram program(context);
        program.addColumns(std::array{Column{.cost = -2, .upper = 3}});
        QCOMPARE(program.solveDual(), Result::Optimal);
        QVERIFY(isNear(program.certify().bound, -6));
    }

    void certifiesWhatItFindsAndNoMore() {
        SearchContext context(game_, Objective::Most, {});
        Random random(1);
        int certifiedByRay = 0;
        for (int trial = 0; trial < testing::caseCount(300); ++trial) {
            LinearProgram program(context);
            addRandomColumns(program, random, 10);
            Result result = Result::Optimal;
            while (result == Result::Optimal) {
                program.addRows({randomRow(random, 10), randomRow(random, 10)});
                program.solveDual(1);
                const double early = program.certify().bound;
                result = program.solveDual();
                const std::int64_t work = context.work();
                QCOMPARE(program.certifyInfeasible(), result == Result::Infeasible);
                certifiedByRay += context.work() == work ? 1 : 0; // without a second program
                if (result == Result::Optimal) {
                    QVERIFY(isNear(program.certify().bound, program.objective()));
                    QVERIFY(early < program.objective() + safetyMargin);
                }
            }
            QCOMPARE(result, Result::Infeasible);
        }
        QVERIFY(certifiedByRay > testing::caseCount(300) / 2);
    }

    void stopsInsideASolve() {
        const auto workUntil = [&](std::int64_t limit) {
            SearchContext context(game_, Objective::Most, {.work = limit});
            return context
                .run([&] {
                    Random random(2);
                    LinearProgram program(context);
                    addRandomColumns(program, random, 200);
                    std::vector<Row> rows(100);
                    std::ranges::generate(rows, [&] { return randomRow(random, 200); });
                    program.addRows(rows);
                    program.solveDual();
                })
                .work;
        };
        const std::int64_t whole = workUntil(Limits().work);
        QVERIFY(workUntil(whole / 4) < whole / 2);
    }

    void leasesItsMemory() {
        SearchContext context(game_, Objective::Most, {.bytes = mebibyte});
        const Outcome outcome =
            context.run([&] { LinearProgram(context).addColumns(std::vector<Column>(100'000)); });
        QCOMPARE(outcome.ending, Ending::MemoryLimit);
        QCOMPARE(context.memory()->available(), mebibyte);
    }

    // Each column is held at 1 by a row, whose dual is then its cost. The costs are whole numbers
    // of a small unit, so that their exact sum is known.
    void neverRoundsABoundPastTheOptimum() {
        constexpr int count = 2000;
        constexpr int unitExponent = -30;
        Random random(5);
        for (int round = 0; round < 20; ++round) {
            SearchContext context(game_, Objective::Most, {});
            std::vector<Column> columns;
            std::vector<Row> rows;
            std::int64_t exactUnits = 0;
            for (int index = 0; index < count; ++index) {
                const std::int64_t size =
                    (std::int64_t{random.between(900'000, 999'000)} << -unitExponent) +
                    random.below(1 << -unitExponent);
                const std::int64_t units = index < count / 2 ? size : -size;
                exactUnits += units;
                columns.push_back({.cost = std::ldexp(units, unitExponent), .upper = 2});
                rows.push_back({{{index}}, 1, 1});
            }
            LinearProgram program(context);
            program.addColumns(columns);
            program.addRows(rows);
            QCOMPARE(program.solveDual(), Result::Optimal);
            const double optimum = std::ldexp(exactUnits, unitExponent);
            const double bound = program.certify().bound;
            QVERIFY(bound <= optimum && bound > optimum - 1e-3);
        }
    }
};

CARACOLE_SUITE(LinearProgramTest)

} // namespace caracole::lp

#include "linear_program_test.moc"
