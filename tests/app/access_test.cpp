#include "app/render/figures.h"
#include "app/widgets/kit/appearance.h"
#include "app/widgets/kit/icons.h"
#include "solver/puzzles/registry.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QAccessible>
#include <QApplication>
#include <QMenu>
#include <QMenuBar>
#include <QPainter>
#include <QTextBrowser>

#include <set>

namespace caracole {

/// The window for those who use no mouse, a screen reader, a dark theme or a dense screen.
class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void aScreenReaderFindsATableOfNamedSquares() {
        testing::Rig rig;
        QAccessibleInterface* board = QAccessible::queryAccessibleInterface(rig.board);
        QCOMPARE(board->role(), QAccessible::Table);
        QAccessibleTableInterface* table = board->tableInterface();
        QCOMPARE(table->rowCount(), 4);
        QCOMPARE(table->columnCount(), 3);
        QAccessibleInterface* corner = table->cellAt(0, 2);
        QCOMPARE(corner->text(QAccessible::Name), "c4: Black (goal: White)");
        QVERIFY(corner->rect().contains(rig.board->mapToGlobal(rig.centreOf("c4"))));
        rig.pressKeys("Return; Up");
        QCOMPARE(board->focusChild()->text(QAccessible::Name), "a2: Empty");
        rig.enter("columns", 2);
        QVERIFY(!corner->isValid());
    }

    void tabReachesEveryPartAndSpaceWorksAFocusedControl() {
        testing::Rig rig;
        QVERIFY(rig.waitForVerdict());
        rig.pressButton("moreRulesButton");
        QStringList reached;
        for (int presses = 0; presses < 60; ++presses) {
            rig.pressKeys("Tab");
            reached.append(rig.window.focusWidget()->objectName());
        }
        for (const char* name : {"type", "rows", "piece", "safe", "brushWButton", "board",
                                 "moveList", "playButton", "scrubber", "speed", "solveButton"}) {
            QVERIFY2(reached.contains(name), name);
        }
        QCOMPARE(reached.value(reached.indexOf("columns") + 1), "piece");
        rig.find("safe")->setFocus();
        rig.pressKeys("Space");
        QVERIFY(rig.puzzle().options.contains("safe"));
    }

    void noTwoCommandsShareAKeyAndTheSheetListsThem() {
        testing::Rig rig;
        std::set<QKeySequence> keys;
        for (const QAction* action : rig.window.findChildren<QAction*>()) {
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(keys.insert(key).second, qPrintable(key.toString()));
            }
        }
        QString sheet;
        rig.expectDialog([&](QDialog& dialog) {
            sheet = dialog.findChild<QTextBrowser*>()->toPlainText();
            dialog.reject();
        });
        rig.pressKeys("F1");
        QVERIFY(sheet.contains("Ctrl+S") && sheet.contains("Shift+Arrows"));
    }

    void theMenusLeaveOutWhatDoesNotApply() {
        testing::Rig rig;
        const auto offers = [&](const char* name) {
            const QAction* action = rig.find<QAction>(name);
            bool isShown = false;
            for (const QAction* title : rig.window.menuBar()->actions()) {
                title->menu()->popup({});
                isShown |= action->isVisible() && title->menu()->actions().contains(action);
                title->menu()->hide();
            }
            return isShown;
        };
        QVERIFY(rig.waitForVerdict());
        QVERIFY(offers("paintGoal") && offers("undo") && !offers("hint") && !offers("sizes"));
        rig.load(testing::makePuzzle("tour", Board(5, 5)));
        QVERIFY(rig.waitForVerdict());
        QVERIFY(offers("sizes") && !offers("paintGoal"));
        rig.trigger("playMode");
        QVERIFY(testing::Rig::waitFor([&] { return offers("hint"); }));
        QVERIFY(offers("undo") && !offers("solve") && !offers("whatIf"));
        QVERIFY(offers("lineTool")); // greyed, as its menu would be empty
        rig.trigger("editMode");
        QVERIFY(offers("solve") && offers("whatIf"));
        rig.pressKeys("L");
        QVERIFY(rig.find<QAction>("lineTool")->isChecked());
    }

    void iconsStandOutInBothThemes() {
        testing::Rig rig;
        const QIcon icon = lineIcon("stop");
        for (const char* theme : {"darkTheme", "lightTheme"}) {
            rig.trigger(theme);
            QCOMPARE(isDarkTheme(), QString(theme) == "darkTheme");
            const QColor ink = icon.pixmap(24, 24).toImage().pixelColor(12, 12);
            QVERIFY(std::abs(ink.lightness() -
                             QApplication::palette().window().color().lightness()) > 150);
        }
    }

    void piecesAreDrawnAtTheScreensOwnDensity() {
        const auto knightAt = [](int size, double ratio) {
            QImage image(128, 128, QImage::Format_RGB32);
            image.fill(Qt::gray);
            image.setDevicePixelRatio(ratio);
            QPainter painter(&image);
            paintMan(painter, QRectF(0, 0, size, size), findType("swap")->description().men['W']);
            painter.end();
            image.setDevicePixelRatio(1);
            return image;
        };
        QCOMPARE(knightAt(64, 2), knightAt(128, 1));
        QVERIFY(!knightAt(64, 2).allGray());
    }

    // Linux's bridge passes on a notification that appears, and drops an alert.
    void aScreenReaderIsToldEachRemarkOfTheCoach() {
        testing::Rig rig;
        rig.load(testing::makePuzzle("capture", testing::boardOf("..P/.../k..")));
        rig.trigger("playMode");
        QWidget* announcer = rig.find("announcer");
        QAccessibleInterface* notification = QAccessible::queryAccessibleInterface(announcer);
        QCOMPARE(notification->role(), QAccessible::Notification);
        const auto isToldOf = [&](const char* from, const char* to, const QString& words) {
            rig.drag(from, to);
            return testing::Rig::waitFor([&] {
                return announcer->isVisible() &&
                       notification->text(QAccessible::Name).contains(words);
            });
        };
        QVERIFY(isToldOf("a1", "a2", "cannot get from a1 to a2"));
        QVERIFY(isToldOf("a1", "b3", "Good! Keep going"));
        QVERIFY(isToldOf("b3", "a1", "That cost 2 moves"));
    }
};

CARACOLE_SUITE(AccessTest)

} // namespace caracole

#include "access_test.moc"
