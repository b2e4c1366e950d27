#include "tests/app/walker.h"

#include "app/common/files.h"
#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QListWidget>
#include <QMimeData>
#include <QPrintDialog>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>

namespace caracole::testing {
namespace {

/// A menu would wait for a choice that never comes.
bool opensMenu(const QWidget* control) {
    const auto* button = qobject_cast<const QToolButton*>(control);
    return button != nullptr && button->menu() != nullptr;
}

bool isControl(const QWidget* widget) {
    const bool isOfAKind = widget->inherits("QAbstractButton") || widget->inherits("QComboBox") ||
                           widget->inherits("QSpinBox") || widget->inherits("QSlider");
    return isOfAKind && widget->isVisible() && widget->isEnabled() && !opensMenu(widget);
}

} // namespace

Walker::Walker(Rig& rig, std::uint64_t seed, std::vector<Puzzle> puzzles)
    : rig_(rig), random_(seed), puzzles_(std::move(puzzles)) {
    writeFile(folder_.filePath("walk.puzzle"), writePuzzleFile(puzzles_.front()));
    rig.answerOtherDialogs([this](QDialog& dialog) { workDialog(dialog); });
}

void Walker::act() {
    const int dice = random_.below(100);
    if (rig_.workspace.isForPupil() && random_.percent(15)) {
        rig_.workspace.setForPupil(false);
    } else if (dice == 0 && random_.percent(30)) {
        readManual();
    } else if (dice < 5) {
        openDialog();
    } else if (dice < 15) {
        useControl(*rig_.window.centralWidget());
        QApplication::processEvents();
    } else {
        actInWindow();
    }
}

void Walker::actInWindow() {
    static const QStringList commands =
        QString("solve stop searchLonger solveOnEdit undo undo redo play next next previous last "
                "first editMode editMode watchMode playMode takeOver checkStored rotateRight "
                "mirrorLeftToRight crop clearPieces paintGoal resetGoal brushTool brushTool "
                "lineTool rectangleTool fillTool zoomIn zoomToFit trailLines restart moveGraph "
                "distances whatIf starts countSolutions present reducedMotion copyImage "
                "guardedSquares journey journey tourArrows tourLine tourNumbers "
                "whyMode whyMode challenge copyArgument next next "
                "nextPuzzle nextPuzzle previousPuzzle addBlank duplicate duplicate remove "
                "moveEarlier moveLater "
                "sortByDifficulty sortBySolutions sortByTitle bookList another")
            .split(' ');
    const int dice = random_.below(100);
    if (dice < 40) {
        rig_.triggerIfEnabled(random_.pick(commands));
    } else if (dice < 62) {
        usePointer();
    } else if (dice < 65 && rig_.workspace.mode() == Mode::Play) {
        rig_.workspace.player().askForHint();
    } else if (dice < 68) {
        rig_.choose("type", QString::fromStdString(random_.pick(puzzleTypes())->description().id));
    } else if (dice < 71) {
        rig_.find<QSpinBox>(random_.percent(50) ? "rows" : "columns")
            ->setValue(random_.between(1, 9));
    } else if (dice < 76) {
        changeMenOrRules();
    } else if (dice < 81) {
        rig_.load(random_.pick(puzzles_));
    } else if (dice < 84) {
        useBook();
    } else if (dice < 86) {
        useMoveList();
    } else if (dice < 91) {
        shapeBoard();
    } else {
        letTimePass();
    }
}

// Several steps at once, since each needs the one before.
void Walker::shapeBoard() {
    static const QStringList choices =
        QString("selectTool selectTool selectAreaTool selectAll selectAll noSymmetry "
                "leftRightSymmetry topBottomSymmetry halfTurnSymmetry quarterTurnSymmetry")
            .split(' ');
    static const QStringList commands =
        QString("cut copyText paste paste rotateLeft mirrorTopToBottom invertHoles deselect")
            .split(' ');
    rig_.triggerIfEnabled(random_.pick(choices));
    for (int left = 3; left > 0 && rig_.workspace.canPaint(); --left) {
        const Board& board = rig_.puzzle().board;
        const auto nearBoard = [&] {
            return Square{random_.between(-1, board.rows()), random_.between(-1, board.columns())};
        };
        Editor& editor = rig_.workspace.editor();
        const QString& command = random_.pick(commands);
        const QMimeData* copied = QApplication::clipboard()->mimeData();
        const bool holdsClip =
            copied != nullptr && copied->formats().join(' ').contains("caracole");
        if (random_.percent(50)) {
            editor.press(nearBoard(), false, static_cast<Selection::Combine>(random_.below(5) % 3));
            editor.drag(nearBoard());
        } else if (random_.percent(25)) {
            QTest::keyClick(rig_.board, random_.percent(50) ? Qt::Key_Up : Qt::Key_Escape,
                            random_.percent(50) ? Qt::ShiftModifier : Qt::NoModifier);
        } else if (command != "paste" || holdsClip) {
            rig_.triggerIfEnabled(command);
        }
    }
}

void Walker::useMoveList() {
    const bool isPlaying = rig_.workspace.mode() == Mode::Play;
    if (auto* list = rig_.find<QTableView>(isPlaying ? "playedMoves" : "moveList");
        list->isVisible()) {
        QWidget* rows = list->viewport();
        QTest::mouseClick(rows, Qt::LeftButton, {},
                          {random_.percent(60) ? rows->width() - 10 : 10,
                           random_.between(1, rows->height() - 1)});
    }
}

// It is no modal dialog, so nothing else would close it.
void Walker::readManual() {
    rig_.triggerIfEnabled("manual");
    if (auto* manual = rig_.window.findChild<QDialog*>("manualWindow")) {
        auto* contents = manual->findChild<QListWidget*>();
        contents->setCurrentRow(random_.below(contents->count()));
        manual->repaint();
        manual->close();
        rig_.window.activateWindow();
    }
}

void Walker::useBook() {
    if (auto* list = rig_.find<QListView>("pages"); list->isVisible() && random_.percent(50)) {
        const auto held = random_.pick(
            std::vector{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier});
        QTest::mouseClick(list->viewport(), Qt::LeftButton, held,
                          {20, random_.between(1, list->height())});
    } else {
        rig_.window.files().add({pageOf(random_.pick(puzzles_)), pageOf(random_.pick(puzzles_))});
    }
}

void Walker::changeMenOrRules() {
    const Description& type = typeOf(rig_.puzzle()).description();
    if (rig_.workspace.mode() == Mode::Play) {
        return;
    }
    if (!type.casting || random_.percent(40)) {
        const Option& option = random_.pick(type.options);
        const std::string flipped = option.isOnIn(rig_.puzzle()) ? "no" : "yes";
        const std::string value =
            option.choices.empty() ? flipped : random_.pick(option.choices).value;
        rig_.workspace.document().edit("Rules",
                                       [&](Puzzle& puzzle) { changeRule(puzzle, option, value); });
        return;
    }
    Definition man = random_.pick(chessmen());
    if (random_.percent(20)) {
        man.piece = Piece::joined({random_.pick(Piece::named()), random_.pick(Piece::named())});
    }
    Editor& editor = rig_.workspace.editor();
    editor.pickMan(type.casting->takesNeutrals && random_.percent(20) ? Side::Neutral : man.side,
                   man.piece);
    editor.press(editor.grid().square(random_.below(editor.grid().area())), false);
}

void Walker::usePointer() {
    QWidget* view =
        rig_.find("graph")->isVisible() && random_.percent(30) ? rig_.find("graph") : rig_.board;
    const QPoint point(random_.below(view->width()), random_.below(view->height()));
    const Square square = rig_.board->boardGeometry().squareAt(point);
    Editor& editor = rig_.workspace.editor();
    const int dice = random_.below(100);
    if (dice < 8) {
        const auto held =
            random_.pick(std::vector{Qt::NoModifier, Qt::ShiftModifier, Qt::AltModifier});
        QTest::mousePress(view, Qt::RightButton, held, point);
        QTest::mouseRelease(view, Qt::RightButton, held,
                            {random_.below(view->width()), random_.below(view->height())});
    } else if (dice < 40) {
        QTest::mouseClick(view, random_.percent(70) ? Qt::LeftButton : Qt::RightButton, {}, point);
    } else if (dice < 55) {
        QMouseEvent move(QEvent::MouseMove, point, view->mapToGlobal(point), Qt::NoButton, {}, {});
        QApplication::sendEvent(view, &move);
    } else if (dice < 65) {
        for (int left = editor.brush() == clueBrush ? 4 : 1; left > 0; --left) {
            QTest::keyClick(
                rig_.board,
                random_.pick(std::vector{Qt::Key_Up, Qt::Key_Right, Qt::Key_Return, Qt::Key_Delete,
                                         Qt::Key_Backspace, Qt::Key_1, Qt::Key_5, Qt::Key_C}));
        }
    } else if (dice < 85 && rig_.workspace.mode() != Mode::Play) {
        // The stroke stays open across the next actions.
        editor.setBrush(
            random_.pick(random_.percent(80) ? editor.palette().brushes : editor.men().letters()));
        editor.press(square, false);
    } else {
        editor.drag(square);
    }
}

void Walker::useControl(QWidget& parent) {
    QWidgetList controls = parent.findChildren<QWidget*>();
    controls.removeIf(std::not_fn(isControl));
    if (controls.isEmpty()) {
        return;
    }
    QWidget* control = random_.pick(controls);
    const int key = random_.percent(50) ? Qt::Key_Up : Qt::Key_Down;
    if (auto* button = qobject_cast<QAbstractButton*>(control)) {
        // Later, since it may open a dialog that this same walker must answer.
        QTimer::singleShot(0, button, &QAbstractButton::click);
    } else {
        QKeyEvent press(QEvent::KeyPress, key, {});
        QApplication::sendEvent(control, &press);
    }
}

void Walker::openDialog() {
    static const QStringList commands =
        QString(
            "new open examples generate save saveAs saveAttempt exportFile worksheet print "
            "paste paste paste copyMoves copyFen details settings rules shortcuts about hint "
            "shapeFromLetters shapeFromPicture course addExample addChapter addFiles addClipboard "
            "hardest saveForSharing results choosePlayer pupilMode")
            .split(' ');
    const std::string judgeCase =
        "2\nk.......\n" + std::string(QByteArray("...P..p.\n").repeated(7));
    const std::vector<std::string> texts = {writePuzzleFile(random_.pick(puzzles_)),
                                            "2\n" + judgeCase + judgeCase,
                                            "1 0 2\n0 0 0\n2 0 1\n",
                                            "a1 b3 c1",
                                            "1 . .\n. 5 .\n. . 9\n",
                                            "type: nothing",
                                            "caracole: 1\ntype: nothing\n" +
                                                writePuzzleFile(random_.pick(puzzles_))};
    QApplication::clipboard()->setText(QString::fromStdString(random_.pick(texts)));
    if (random_.percent(15)) {
        QApplication::clipboard()->setImage(rig_.window.windowIcon().pixmap(24).toImage());
    }
    rig_.triggerIfEnabled(random_.pick(commands));
    QApplication::processEvents();
}

void Walker::workDialog(QDialog& dialog) {
    dialogTitles_.insert(dialog.windowTitle());
    if (auto* letters = dialog.findChild<QLineEdit*>("shapeLetters")) {
        letters->setText("c");
    }
    dialog.repaint();
    if (auto* files = qobject_cast<QFileDialog*>(&dialog);
        files != nullptr && random_.percent(50)) {
        files->findChild<QLineEdit*>("fileNameEdit")->setText(folder_.filePath("walk.puzzle"));
        QTimer::singleShot(0, &dialog, &QDialog::accept);
    } else if (files != nullptr || qobject_cast<QPrintDialog*>(&dialog) != nullptr ||
               random_.percent(12)) {
        dialog.close();
    } else {
        useControl(dialog);
    }
}

void Walker::letTimePass() {
    const SolveController& solver = rig_.workspace.solver();
    rig_.workspace.playback().advance(0.3);
    if (random_.percent(50)) {
        QTest::qWait(random_.below(3));
    } else {
        // Long enough for a slow search to show its progress, and short of its end.
        Rig::waitFor([&] {
            return solver.state() != SolveController::State::Searching ||
                   solver.elapsedSeconds() > solver.searchLimits().seconds / 2;
        });
    }
}

} // namespace caracole::testing
