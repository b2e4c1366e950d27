#include "app/widgets/help/help.h"

#include "app/widgets/help/help_sheet.h"
#include "app/widgets/kit/icons.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>

namespace caracole {
namespace {

class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

using Rows = std::vector<std::pair<QString, QString>>;

QString sectionOf(const QString& heading, const Rows& rows) {
    QString html = "<tr><td colspan=2><h3><br>" + heading.toHtmlEscaped() + "</h3></td></tr>";
    for (const auto& [what, keys] : rows) {
        html += QString("<tr><td>%1</td><td><b>%2</b></td></tr>")
                    .arg(what.toHtmlEscaped(), keys.toHtmlEscaped());
    }
    return rows.empty() ? QString() : html;
}

QString boardSections() {
    return sectionOf(
               Help::tr("Mouse on the board"),
               {{Help::tr("Paint, or move a piece"), Help::tr("Left button")},
                {Help::tr("Erase"), Help::tr("Right button")},
                {Help::tr("Grow the board"), Help::tr("Paint or drag past its edge")},
                {Help::tr("Add to the selection, or take away"), Help::tr("With Shift or Ctrl")},
                {Help::tr("Zoom"), Help::tr("Wheel")},
                {Help::tr("Pan"), Help::tr("Middle button")}}) +
           sectionOf(
               Help::tr("Keys on the board"),
               {{Help::tr("Choose a brush"), Help::tr("1 to 9")},
                {Help::tr("Choose the Square brush"), "0"},
                {Help::tr("Choose from more pieces"), Help::tr("Ctrl+M")},
                {Help::tr("Choose a lettered piece"), Help::tr("Ctrl+L")},
                {Help::tr("Show the cursor"), Help::tr("Up, Down or Enter")},
                {Help::tr("Move the cursor"), Help::tr("Arrows; with Ctrl, ten squares")},
                {Help::tr("Paint"), Help::tr("Space or Enter")},
                {Help::tr("Erase"), Help::tr("Delete")},
                {Help::tr("Type a clue, with the Clue brush"), Help::tr("Digits and Backspace")},
                {Help::tr("Make a stroke, or move a piece"), Help::tr("Shift+Arrows")},
                {Help::tr("Select, with a tool that selects"), Help::tr("Shift+Arrows, or Space")},
                {Help::tr("Add to the selection, or take away"),
                 Help::tr("Shift+Space or Ctrl+Space")},
                {Help::tr("Move the selection"),
                 Help::tr("Arrows; with the cursor on it, Shift+Arrows")},
                {Help::tr("Erase the selection"), Help::tr("Delete")},
                {Help::tr("Let the selection go"), Help::tr("Esc")},
                {Help::tr("Pan"), Help::tr("Alt+Arrows")},
                {Help::tr("Cancel a stroke, hide the cursor, stop"), Help::tr("Esc")}}) +
           sectionOf(Help::tr("Playing it yourself"),
                     {{Help::tr("Move"), Help::tr("Click or drag; Arrows, then Enter")},
                      {Help::tr("Take a move back"), Help::tr("Backspace or Ctrl+Z")},
                      {Help::tr("Go on after a win"), Help::tr("Enter")}}) +
           sectionOf(Help::tr("Presenting"),
                     {{Help::tr("Go on, or back"), Help::tr("Page Down or Page Up")},
                      {Help::tr("Let somebody try it"), "P"},
                      {Help::tr("Leave"), Help::tr("Esc")}}) +
           sectionOf(Help::tr("Drawing while you watch or play"),
                     {{Help::tr("Draw or remove a ring"), Help::tr("Right click")},
                      {Help::tr("Draw or remove an arrow"), Help::tr("Right drag")},
                      {Help::tr("Red, blue or yellow"), Help::tr("With Shift, Alt or both")},
                      {Help::tr("Draw with the cursor"), Help::tr("C at each end")},
                      {Help::tr("Clear the drawing"), Help::tr("Left button")}});
}

/// Chinese menus end in their access key, as in "(F)", which is no part of the name.
QString nameOf(const QAction* action) {
    return action->iconText().remove(QRegularExpression(R"(\([A-Z]\)(?=…?$))"));
}

QString keysOf(const QAction* action) {
    QStringList keys;
    for (const QKeySequence& key : action->shortcuts().mid(0, 2)) {
        // Leaves out the keys of multimedia keyboards, such as "Open".
        if (key[0].key() <= Qt::Key_F12) {
            keys.append(key.toString(QKeySequence::NativeText));
        }
    }
    return keys.size() > 1 ? Help::tr("%1 or %2").arg(keys[0], keys[1]) : keys.value(0);
}

Rows rowsOf(const QMenu* menu) {
    Rows rows;
    for (const QAction* action : menu->actions()) {
        if (action->menu() != nullptr) {
            for (const auto& [what, keys] : rowsOf(action->menu())) {
                rows.emplace_back(nameOf(action) + " › " + what, keys);
            }
        } else if (const QString keys = keysOf(action); !keys.isEmpty()) {
            rows.emplace_back(nameOf(action), keys);
        }
    }
    return rows;
}

QString menuSections(const QMenuBar* bar) {
    QString html;
    for (const QAction* menu : bar->actions()) {
        html += sectionOf(nameOf(menu), rowsOf(menu->menu()));
    }
    return html;
}

QString libraryTable() {
    const Rows libraries = {
        {QString("Qt %1").arg(qVersion()), "GNU Lesser General Public License 3"},
        {"COIN-OR CLP, CoinUtils", "Eclipse Public License"},
        {"Boost", "Boost Software License 1.0"},
        {"GIFLIB", "MIT License"},
        {"ICU", "Unicode License"},
        {"uriparser", "BSD 3-Clause License"},
#ifdef CARACOLE_PRINTS_BY_CUPS
        {"CUPS", "Apache License 2.0"},
#endif
    };
    QString html;
    for (const auto& [name, licence] : libraries) {
        html += QString("<tr><td><b>%1</b>&nbsp;&nbsp;</td><td>%2</td></tr>").arg(name, licence);
    }
    return "<table cellpadding=1 style='white-space:nowrap'>" + html + "</table>";
}

} // namespace

void showShortcuts(QMainWindow* window) {
    HelpSheet(window, Help::tr("Keyboard and Mouse"))
        .present("<table width=100% cellpadding=2>" + boardSections() +
                 menuSections(window->menuBar()) + "</table>");
}

void showAbout(QMainWindow* window) {
    QMessageBox box(window);
    box.setWindowTitle(Help::tr("About Caracole"));
    box.setIconPixmap(applicationIcon().pixmap(QSize(72, 72), window->devicePixelRatio()));
    box.setText("<h3>" + Help::tr("Caracole %1").arg(QCoreApplication::applicationVersion()) +
                "</h3>");
    box.setInformativeText(
        "<p>" + Help::tr("An explorer for chessboard puzzles, with proved-optimal solutions.") +
        "</p><p>" + Help::tr("Free software under the MIT licence. It uses these libraries:") +
        "</p>" + libraryTable());
    box.exec();
}

} // namespace caracole
