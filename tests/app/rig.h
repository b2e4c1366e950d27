#pragma once

#include "app/widgets/main_window.h"

#include <QDialog>
#include <QMessageBox>
#include <QTest>

#include <deque>
#include <functional>
#include <stdexcept>

namespace caracole::testing {

/// The real main window, shown and active, with the means to work it as a person would.
class Rig {
public:
    enum class Memory { Fresh, Kept };

    /// A fresh rig has the settings and the scores of a first launch.
    explicit Rig(Memory memory = Memory::Fresh);
    /// With this puzzle in place of the first example.
    Rig(const char* type, std::string_view rows);
    ~Rig();
    Rig(const Rig&) = delete;
    Rig& operator=(const Rig&) = delete;

    void load(const Puzzle& puzzle);
    void open(const QString& path);
    /// Waits until a file or a pasted text has been read, and its dialogs are answered.
    void waitForReading();
    const Puzzle& puzzle() const { return workspace.puzzle(); }
    Puzzle puzzleToSave() const { return workspace.bookToSave().pages.front()->puzzle; }
    /// Those of the book, as "One, Two".
    QString titles() const;
    void paste(const QString& text);
    /// Drops the file on the window, and waits as `paste` does.
    void drop(const QString& path);
    /// Clicks on each square in turn: "a1 a4 d4".
    void clickAll(const QByteArray& squares);
    bool shows(const QString& text) const;
    /// The start, as "BBB/.../WWW".
    QString letters() const;

    template <typename Widget = QWidget> Widget* find(const QString& name) const {
        if (auto* widget = window.findChild<Widget*>(name)) {
            return widget;
        }
        throw std::invalid_argument("nothing is named " + name.toStdString());
    }
    QString textOf(const QString& label) const;
    /// Waits for it.
    bool comesToSay(const QString& label, const QString& text) const;
    QString status() const;

    QPoint centreOf(const char* square) const;
    void click(const char* square, Qt::MouseButton button = Qt::LeftButton);
    /// With no pointer position between the two.
    void drag(const char* from, const char* to, Qt::MouseButton button = Qt::LeftButton);
    void movePointer(QPoint to, Qt::MouseButtons held);
    void pressButton(const QString& name);
    /// One that is disabled fails the test, or a check that nothing changed would pass idly.
    void trigger(const QString& action);
    void triggerIfEnabled(const QString& action);
    /// Empty if the action puts no text on the clipboard.
    QString copiedBy(const QString& action);
    /// Such as "Ctrl+Z; Right".
    void pressKeys(const char* keys);
    void choose(const QString& comboBox, const QString& value);
    void enter(const QString& spinBox, int value);

    /// Queue answers for the modal dialogs to come. One that nobody expects fails the test, and
    /// so does one that never comes.
    void expectDialog(std::function<void(QDialog&)> answer);
    void expectQuestion(QMessageBox::StandardButton answer);
    void expectFileDialog(const QString& path);
    /// Called again and again while a dialog that nobody expects is open, in place of failing.
    void answerOtherDialogs(std::function<void(QDialog&)> answer) {
        otherAnswer_ = std::move(answer);
    }
    bool hasSeenEveryDialog() const { return answers_.empty(); }
    /// The text of the latest question.
    const QString& question() const { return question_; }

    /// Lets events run until the condition holds. The wait is long, since speed is not tested.
    static bool waitFor(const std::function<bool()>& condition);
    bool waitForVerdict();

    Settings settings;
    Workspace workspace;
    MainWindow window;
    BoardView* board;

private:
    void answerDialog();

    std::deque<std::function<void(QDialog&)>> answers_;
    std::function<void(QDialog&)> otherAnswer_;
    QString question_;
    QTimer dialogWatch_;
};

} // namespace caracole::testing
