#include "app/widgets/book/book_model.h"
#include "app/widgets/generator/generator_dialog.h"
#include "app/widgets/generator/hardest_dialog.h"
#include "app/widgets/generator/request_form.h"
#include "solver/puzzles/registry.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QRegularExpression>

namespace caracole {

using testing::Rig;

/// Counting solutions and generating puzzles in the window.
class GeneratingTest : public QObject {
    Q_OBJECT

    static bool waitForCount(const Rig& rig, qint64 count) {
        return Rig::waitFor([&] {
            return rig.textOf("solutionCount") == "Optimal solutions: " + QLocale().toString(count);
        });
    }

    static bool waitForHeadline(const QDialog& dialog, const QString& text) {
        return Rig::waitFor([&] { return dialog.findChild<QLabel*>("headline")->text() == text; });
    }

    static generator::Request captureIn(int moves) {
        generator::Request request = generator::Request::usual(*findType("capture"));
        request.length = moves;
        return request;
    }

    static bool tabGoesDown(QWidget& form) {
        form.show();
        form.layout()->activate();
        int height = 0;
        const QWidget* first = form.findChild<QWidget*>("type");
        for (QWidget* control = first->nextInFocusChain(); control != first;
             control = control->nextInFocusChain()) {
            if ((control->focusPolicy() & Qt::TabFocus) != 0 && control->isVisible()) {
                if (const int next = control->mapTo(&form, QPoint()).y();
                    std::exchange(height, next) > next) {
                    return false;
                }
            }
        }
        return height > 0;
    }

private slots:
    void countsAndStepsThroughTheSolutions() {
        Rig rig;
        rig.load(
            testing::makePuzzle("capture", testing::boardOf("..P/.../k.."), {{"piece", "wazir"}}));
        QVERIFY(rig.waitForVerdict());
        rig.pressButton("countSolutionsButton");
        QVERIFY(waitForCount(rig, 6));
        const auto shown = [&] { return rig.workspace.playback().timeline()->solution(); };
        rig.pressButton("nextSolutionButton");
        const Solution first = shown();
        rig.pressButton("previousSolutionButton");
        auto* number = rig.find<QLineEdit>("solutionNumber");
        QVERIFY(number->isVisible());
        QCOMPARE(number->text(), "6");
        QVERIFY(shown() != first);
        number->selectAll();
        QTest::keyClicks(number, "1");
        QTest::keyClick(number, Qt::Key_Return);
        QVERIFY(shown() == first);

        rig.workspace.document().edit("Dig", [](Puzzle& puzzle) { puzzle.board.set({1, 1}, '#'); });
        QVERIFY(!number->isVisible());
        QVERIFY(waitForCount(rig, 2));
        rig.workspace.setMode(Mode::Play);
        QVERIFY(!rig.find<QAction>("countSolutions")->isEnabled());
    }

    void aSwapsCountLeadsWithTheSolutionsThatDiffer() {
        Rig rig;
        QVERIFY(rig.waitForVerdict());
        rig.trigger("countSolutions");
        QVERIFY(rig.comesToSay("solutionCount", "Different solutions: 2"));
        QVERIFY(rig.textOf("howCounted").contains(QLocale().toString(98'496)));
        const auto next = [&] {
            rig.pressButton("nextSolutionButton");
            return rig.workspace.playback().timeline()->solution().moves;
        };
        const std::vector<Move> first = next();
        QVERIFY(!std::ranges::is_permutation(first, next()));
        QVERIFY(next() == first);
    }

    void goesBackToACandidateAndKeepsIt() {
        Rig rig;
        rig.expectDialog([&](QDialog& dialog) {
            const auto& generator = dynamic_cast<GeneratorDialog&>(dialog);
            const auto waitForNew = [&](const Pages& before) {
                Rig::waitFor(
                    [&] { return !generator.pages().empty() && generator.pages() != before; });
            };
            dialog.findChild<RequestForm*>()->setRequest(captureIn(7));
            waitForHeadline(dialog, "7 moves");
            for (const char* name :
                 {"another", "another", "back", "back", "addToBook", "addToBook"}) {
                const Pages before = generator.pages();
                dialog.findChild<QPushButton*>(name)->click();
                waitForNew(before);
            }
            dialog.accept();
        });
        rig.trigger("generate");
        const auto& book = rig.workspace.book();
        QCOMPARE(book.size(), 4);
        QVERIFY(book.pages[1]->puzzle == generator::generate(captureIn(7)).puzzles.at(0).puzzle);
        QVERIFY(book.pages[2]->puzzle.board != book.pages[1]->puzzle.board);
    }

    void findsTheHardestPositionAndUsesItInOneStep() {
        Rig rig;
        Puzzle shape =
            testing::makePuzzle("swap", testing::boardOf("##B##/#...B/..##./#..##/#WW##"));
        shape.title = "Twelve squares";
        rig.load(shape);
        const auto pressWhenDone = [&](const char* button) {
            rig.expectDialog([button](QDialog& dialog) {
                Rig::waitFor([&] {
                    return dialog.findChild<QLabel*>("hardestHeadline")->text() ==
                           "The hardest: 26 moves";
                });
                dialog.findChild<QPushButton*>(button)->click();
            });
            rig.trigger("hardest");
        };
        pressWhenDone("usePosition");
        QVERIFY(rig.waitForVerdict());
        QCOMPARE(rig.workspace.solver().outcome().length, 26);
        QCOMPARE(rig.puzzle().title, shape.title);
        rig.trigger("undo");
        QVERIFY(rig.puzzle() == shape);

        pressWhenDone("keepAll");
        QCOMPARE(rig.workspace.book().size(), 11);
        rig.workspace.setMode(Mode::Play);
        QVERIFY(!rig.find<QAction>("hardest")->isEnabled());
    }

    void escapeFirstStopsTheSearchForTheHardest() {
        HardestDialog dialog(nullptr);
        Board board(20, 20);
        for (int column = 0; column < 9; ++column) {
            board.set({0, column}, column == 0 ? 'k' : 'P');
        }
        dialog.searchOn(testing::makePuzzle("capture", board), {}, {});
        dialog.show();
        QVERIFY(Rig::waitFor([&] { return !dialog.ranking().best.empty(); }));
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QVERIFY(Rig::waitFor([&] {
            return dialog.findChild<QPushButton*>("hardestCommand")->text() == "Continue";
        }));
        QVERIFY(dialog.isVisible() && !dialog.ranking().hasTriedAll);
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QVERIFY(!dialog.isVisible());
    }

    void comparesCandidatesByTheirSolutions() {
        Rig rig;
        const auto wazir = [](const char* title, const char* board) {
            Puzzle puzzle =
                testing::makePuzzle("capture", testing::boardOf(board), {{"piece", "wazir"}});
            puzzle.title = title;
            return pageOf(puzzle);
        };
        rig.workspace.document().reset({.pages = {wazir("six", "..P/.../k.."), wazir("one", "k.P"),
                                                  wazir("two", "..P/.#./k..")}},
                                       false);
        QVERIFY(Rig::waitFor([&] { return rig.workspace.survey().isComplete(); }));
        const auto solutionsIn = [&](int row) {
            return rig.find<QListView>("pages")->model()->index(row, 0).data(
                BookModel::SolutionsRole);
        };
        QCOMPARE(solutionsIn(0), "6 solutions");
        rig.trigger("sortBySolutions");
        QCOMPARE(rig.titles(), "one, two, six");
        rig.workspace.setMode(Mode::Play);
        QCOMPARE(solutionsIn(0), "");
    }

    void theFormGivesBackEveryTypesRequest() {
        QTest::failOnWarning(QRegularExpression("setTabOrder"));
        RequestForm form(captureIn(7));
        for (const PuzzleType* type : puzzleTypes()) {
            generator::Request request = generator::Request::usual(*type);
            for (const Ingredient& ingredient : type->description().recipe.ingredients) {
                request.amounts[ingredient.key] = ingredient.most;
            }
            request.isUnique = true;
            request.symmetry = Symmetry::HalfTurn;
            request.seed = 77;
            form.setRequest(request);
            QVERIFY(form.request() == request);
            QVERIFY(tabGoesDown(form));
        }
    }

    void aRuleBringsItsMenUnlessOthersWereNamed() {
        RequestForm form(captureIn(7));
        auto* aim = form.findChild<QComboBox*>("aim");
        const auto aimAt = [&](const QString& value) { emit aim->activated(aim->findData(value)); };
        aimAt("check");
        QVERIFY(!generator::whyInvalid(form.request()));
        QVERIFY(form.findChild<QWidget*>("pawns")->isHidden());
        aimAt("stars");
        QVERIFY(form.request().chessmen.empty() && form.request().amounts.at("stars") > 0);
        form.findChild<QLineEdit*>("chessmen")->setText("R kq");
        aimAt("check");
        QCOMPARE(form.request().chessmen, "Rkq");
    }

    void opensTheGeneratedPuzzle() {
        Rig rig;
        rig.expectDialog([](QDialog& dialog) {
            dialog.findChild<RequestForm*>()->setRequest(captureIn(7));
            dialog.accept(); // too early, since the puzzle on show is not the one asked for
            const bool hasWaited = dialog.isVisible() && waitForHeadline(dialog, "7 moves");
            dialog.done(hasWaited ? QDialog::Accepted : QDialog::Rejected);
        });
        rig.trigger("generate");
        QVERIFY(rig.puzzle() == generator::generate(captureIn(7)).puzzles.at(0).puzzle);
    }

    void stopsAndExplainsAMiss() {
        GeneratorDialog dialog(nullptr, captureIn(30));
        dialog.findAnother();
        dialog.findChild<QPushButton*>("stop")->click();
        QVERIFY(waitForHeadline(dialog, "Stopped"));
        QVERIFY(!dialog.findChild<QPushButton*>("use")->isEnabled());
        dialog.findChild<RequestForm*>()->setRequest(captureIn(3));
        QVERIFY(waitForHeadline(dialog, "Not possible"));
        QVERIFY(dialog.findChild<QLabel*>("detail")->text().contains("at least 4 moves"));
    }

    void aCountSaysWhatItsSolutionsFallShortOf() {
        Rig rig;
        const auto counts = [&](const Puzzle& puzzle, const QString& headline) {
            rig.load(puzzle);
            rig.waitForVerdict();
            rig.trigger("countSolutions");
            return rig.comesToSay("solutionCount", headline);
        };
        QVERIFY(counts(testing::makePuzzle("tour", Board(3, 3), {{"closed", "yes"}}),
                       "Longest routes: 1"));
        QVERIFY(rig.textOf("howCounted")
                    .startsWith("None of them is a full tour: each leaves out 1 square."));
        QVERIFY(counts(
            testing::makePuzzle("capture", testing::boardOf("..P/.../k.."), {{"limit", "2"}}),
            "Shortest routes: 2"));
        QVERIFY(
            rig.textOf("howCounted").startsWith("None of them is within the limit of 2 moves."));
    }
};

CARACOLE_SUITE(GeneratingTest)

} // namespace caracole

#include "generating_test.moc"
