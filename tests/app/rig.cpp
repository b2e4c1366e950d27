#include "tests/app/rig.h"

#include "app/control/examples.h"
#include "app/widgets/kit/status_chip.h"
#include "tests/support/boards.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSpinBox>

namespace caracole::testing {
namespace {

Settings& prepared(Settings& settings, Rig::Memory memory) {
    if (memory == Rig::Memory::Fresh) {
        QSettings().clear();
        ScoreFolder::usual().removeRecursively();
    }
    return settings;
}

} // namespace

Rig::Rig(Memory memory)
    : window(workspace, prepared(settings, memory)), board(find<BoardView>("board")) {
    load(firstExample());
    window.show();
    if (!QTest::qWaitForWindowActive(&window, 60000)) {
        throw std::runtime_error("the window did not become active");
    }
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] { answerDialog(); });
    dialogWatch_.start(5);
}

Rig::Rig(const char* type, std::string_view rows) : Rig() {
    load(makePuzzle(type, boardOf(rows)));
}

Rig::~Rig() {
    QVERIFY2(answers_.empty(), "An expected dialog never came.");
}

void Rig::load(const Puzzle& puzzle) {
    workspace.document().reset(puzzle, false);
}

void Rig::open(const QString& path) {
    window.files().open(path);
    waitForReading();
}

void Rig::waitForReading() {
    QApplication::processEvents();
    QVERIFY(waitFor([this] { return !window.files().isReading(); }));
}

QString Rig::titles() const {
    QStringList all;
    for (const SharedPage& page : workspace.book().pages) {
        all.append(QString::fromStdString(page->puzzle.title));
    }
    return all.join(", ");
}

void Rig::paste(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    trigger("paste");
    waitForReading();
}

void Rig::clickAll(const QByteArray& squares) {
    for (const QByteArray& square : squares.split(' ')) {
        click(square.constData());
    }
}

void Rig::drop(const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &drop);
    waitForReading();
}

bool Rig::shows(const QString& text) const {
    return std::ranges::any_of(window.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(text);
    });
}

QString Rig::letters() const {
    QStringList rows;
    for (int row = 0; row < puzzle().board.rows(); ++row) {
        rows.append(QString::fromStdString(std::string(puzzle().board.row(row))));
    }
    return rows.join('/');
}

QString Rig::textOf(const QString& label) const {
    return find<QLabel>(label)->text();
}

bool Rig::comesToSay(const QString& label, const QString& text) const {
    return waitFor([&] { return textOf(label) == text; });
}

QString Rig::status() const {
    return find<StatusChip>("status")->text();
}

QPoint Rig::centreOf(const char* square) const {
    return board->boardGeometry()
        .centreOf(parseSquare(square, puzzle().board.rows()).value())
        .toPoint();
}

void Rig::click(const char* square, Qt::MouseButton button) {
    drag(square, square, button);
}

void Rig::drag(const char* from, const char* to, Qt::MouseButton button) {
    QTest::mousePress(board, button, {}, centreOf(from));
    movePointer(centreOf(to), button);
    QTest::mouseRelease(board, button, {}, centreOf(to));
}

void Rig::movePointer(QPoint to, Qt::MouseButtons held) {
    QMouseEvent event(QEvent::MouseMove, to, board->mapToGlobal(to), Qt::NoButton, held, {});
    QApplication::sendEvent(board, &event);
}

void Rig::pressButton(const QString& name) {
    QApplication::processEvents(); // new controls are laid out
    auto* button = find<QAbstractButton>(name);
    QVERIFY2(button->isVisible(), qPrintable(name));
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
}

void Rig::trigger(const QString& action) {
    QVERIFY2(find<QAction>(action)->isEnabled(), qPrintable(action));
    triggerIfEnabled(action);
}

void Rig::triggerIfEnabled(const QString& action) {
    find<QAction>(action)->trigger();
}

QString Rig::copiedBy(const QString& action) {
    QGuiApplication::clipboard()->clear();
    trigger(action);
    return QGuiApplication::clipboard()->text();
}

void Rig::pressKeys(const char* keys) {
    for (const QKeySequence& sequence : QKeySequence::listFromString(keys)) {
        window.activateWindow();
        QVERIFY(waitFor([this] { return window.isActiveWindow(); }));
        QTest::keySequence(window.focusWidget(), sequence);
    }
}

void Rig::choose(const QString& comboBox, const QString& value) {
    auto* box = find<QComboBox>(comboBox);
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(box->findData(value), 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
}

void Rig::enter(const QString& spinBox, int value) {
    auto* box = find<QSpinBox>(spinBox);
    box->setFocus();
    box->selectAll();
    QTest::keyClicks(box, QString::number(value));
    QTest::keyClick(box, Qt::Key_Return);
}

void Rig::expectDialog(std::function<void(QDialog&)> answer) {
    answers_.push_back(std::move(answer));
}

void Rig::expectQuestion(QMessageBox::StandardButton answer) {
    expectDialog([this, answer](QDialog& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        question_ = box.text() + box.informativeText();
        box.button(answer)->click();
    });
}

void Rig::expectFileDialog(const QString& path) {
    expectDialog([path](QDialog& dialog) {
        dynamic_cast<QFileDialog&>(dialog).findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

bool Rig::waitFor(const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(120000);
    while (!condition() && !deadline.hasExpired()) {
        QTest::qWait(1);
    }
    return condition();
}

bool Rig::waitForVerdict() {
    return waitFor(
        [this] { return workspace.solver().state() != SolveController::State::Searching; });
}

void Rig::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr) {
        return;
    }
    if (answers_.empty() && otherAnswer_) {
        otherAnswer_(*dialog);
        return;
    }
    if (answers_.empty()) {
        dialog->reject();
        QFAIL(qPrintable("An unexpected dialog: " + dialog->windowTitle()));
    }
    const auto answer = std::move(answers_.front());
    answers_.pop_front();
    answer(*dialog);
}

} // namespace caracole::testing
