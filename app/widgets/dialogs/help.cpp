#include "app/widgets/dialogs/help.h"

#include "app/widgets/kit/icons.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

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
    return sectionOf(Help::tr("Mouse on the board"),
                     {{Help::tr("Paint, or move a piece"), Help::tr("Left button")},
                      {Help::tr("Erase"), Help::tr("Right button")},
                      {Help::tr("Zoom"), Help::tr("Wheel")},
                      {Help::tr("Pan"), Help::tr("Middle button")}}) +
           sectionOf(Help::tr("Keys on the board"),
                     {{Help::tr("Choose a brush"), Help::tr("1 to 6")},
                      {Help::tr("Choose a lettered piece"), Help::tr("Ctrl+L")},
                      {Help::tr("Show the cursor"), Help::tr("Up, Down or Enter")},
                      {Help::tr("Move the cursor"), Help::tr("Arrows; with Ctrl, ten squares")},
                      {Help::tr("Paint"), Help::tr("Space or Enter")},
                      {Help::tr("Erase"), Help::tr("Delete")},
                      {Help::tr("Make a stroke, or move a piece"), Help::tr("Shift+Arrows")},
                      {Help::tr("Pan"), Help::tr("Alt+Arrows")},
                      {Help::tr("Cancel a stroke, hide the cursor, stop"), Help::tr("Esc")}});
}

QString menuSections(const QMenuBar* bar) {
    QString html;
    for (const QAction* menu : bar->actions()) {
        Rows rows;
        for (const QAction* action : menu->menu()->actions()) {
            QStringList keys;
            for (const QKeySequence& key : action->shortcuts().mid(0, 2)) {
                // Leaves out the keys of multimedia keyboards, such as "Open".
                if (key[0].key() <= Qt::Key_F12) {
                    keys.append(key.toString(QKeySequence::NativeText));
                }
            }
            if (!keys.isEmpty()) {
                rows.emplace_back(action->iconText(), keys.join(Help::tr(" or ")));
            }
        }
        html += sectionOf(menu->iconText(), rows);
    }
    return html;
}

} // namespace

void showShortcuts(QMainWindow* window) {
    QDialog dialog(window);
    dialog.setWindowTitle(Help::tr("Keyboard and Mouse"));
    auto* sheet = new QTextBrowser;
    sheet->setFrameShape(QFrame::NoFrame);
    sheet->document()->setDocumentMargin(14);
    sheet->setHtml("<table width=100% cellpadding=2>" + boardSections() +
                   menuSections(window->menuBar()) + "</table>");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(sheet);
    column->addWidget(buttons);
    dialog.resize(580, 620);
    dialog.exec();
}

void showRules(QMainWindow* /*window*/, const Puzzle& /*puzzle*/) {}

void showAbout(QMainWindow* window) {
    QMessageBox box(window);
    box.setWindowTitle(Help::tr("About Caracole"));
    box.setIconPixmap(applicationIcon().pixmap(QSize(72, 72), window->devicePixelRatio()));
    box.setText("<h3>" + Help::tr("Caracole %1").arg(QCoreApplication::applicationVersion()) +
                "</h3>");
    box.setInformativeText(
        Help::tr("An explorer for chessboard puzzles, with proved-optimal solutions.") + "\n\n" +
        Help::tr("Free software under the MIT licence. It uses Qt %1 (LGPL 3) and COIN-OR CLP "
                 "(Eclipse Public License).")
            .arg(qVersion()));
    box.exec();
}

} // namespace caracole
