#include "solver/engines/lp/zero_half.h"

#include "solver/model/visiting_game.h"
#include "tests/support/suite.h"

namespace caracole::lp {

class ZeroHalfTest : public QObject {
    Q_OBJECT

    static constexpr int columnCount = 6;
    const VisitingGame game_{Board(), Men(), {}};

    static bool holds(const Row& row, std::span<const double> point) {
        double sum = 0;
        for (const Term term : row.terms) {
            sum += term.coefficient * point[term.index];
        }
        return sum > row.lower - 1e-6 && sum < row.upper + 1e-6;
    }

    static std::vector<Row> randomRows(Random& random) {
        std::vector<Row> rows(5);
        for (Row& row : rows) {
            for (int column = 0; column < columnCount; ++column) {
                if (random.percent(50)) {
                    const double size = random.between(1, 3) - (random.percent(3) ? 0.5 : 0);
                    row.terms.push_back({column, random.percent(70) ? size : -size});
                }
            }
            (random.percent(50) ? row.lower : row.upper) = random.between(-1, 2);
        }
        return rows;
    }

    /// Every solution with columns from -1 to 1.
    static std::vector<std::vector<double>> solutionsOf(std::span<const Row> rows) {
        std::vector<std::vector<double>> solutions;
        std::vector<double> point(columnCount);
        for (int code = 0; code < 3 * 3 * 3 * 3 * 3 * 3; ++code) {
            int digits = code;
            for (double& value : point) {
                value = std::exchange(digits, digits / 3) % 3 - 1;
            }
            if (std::ranges::all_of(rows, [&](const Row& row) { return holds(row, point); })) {
                solutions.push_back(point);
            }
        }
        return solutions;
    }

private slots:
    void findsAnOddCycle() {
        SearchContext context(game_, Objective::Most, {});
        Random random(1);
        std::vector<Row> rows(5);
        for (int corner = 0; corner < 5; ++corner) {
            rows[corner] = {.terms = {{corner}, {(corner + 1) % 5}}, .upper = 1};
        }
        const std::vector<Row> cuts = findZeroHalfCuts(
            rows, std::vector<IntegerColumn>(5, {.value = 0.5}), 10, random, context);
        QVERIFY(cuts.size() == 1 && cuts[0].terms.size() == 5 && cuts[0].upper == 2);
    }

    void cutsOffThePointAndNoSolution() {
        SearchContext context(game_, Objective::Most, {});
        Random random(2);
        int cutCount = 0;
        for (int trial = 0; trial < testing::caseCount(500); ++trial) {
            LinearProgram program(context);
            for (int column = 0; column < columnCount; ++column) {
                program.addColumns(std::vector{Column{random.between(-5, 5) * 1.0, -1, 1}});
            }
            program.addRows(randomRows(random));
            if (program.solveDual() != Result::Optimal) {
                continue;
            }
            std::vector<IntegerColumn> columns;
            for (const double value : program.values()) {
                columns.push_back({value, -1, 1});
            }
            const auto solutions = solutionsOf(program.rows());
            for (const Row& cut : findZeroHalfCuts(program.rows(), columns, 9, random, context)) {
                ++cutCount;
                QVERIFY(!holds(cut, program.values()));
                QVERIFY(std::ranges::all_of(solutions,
                                            [&](const auto& point) { return holds(cut, point); }));
            }
        }
        QVERIFY(cutCount > testing::caseCount(500) / 2);
    }
};

CARACOLE_SUITE(ZeroHalfTest)

} // namespace caracole::lp

#include "zero_half_test.moc"
