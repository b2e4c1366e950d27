#include "app/common/languages.h"
#include "app/common/wording.h"
#include "app/widgets/help/manual_pages.h"
#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"
#include "tests/app/rig.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QLibraryInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QScrollBar>
#include <QTextBrowser>

namespace caracole {

class HelpTest : public QObject {
    Q_OBJECT

    static QString pageOf(testing::Rig& rig, const QString& action) {
        QString text;
        rig.expectDialog([&](QDialog& dialog) {
            text = dialog.findChild<QTextBrowser*>()->toPlainText();
            dialog.reject();
        });
        rig.trigger(action);
        return text;
    }

private slots:
    void explainsTheRulesInForce() {
        testing::Rig rig;
        rig.load(readPuzzleFile("type: capture\npiece: camel\nlimit: 7\nboard:\nk.P\n").puzzle);
        const QString capture = pageOf(rig, "rules");
        QVERIFY(capture.contains(translated(typeOf(rig.puzzle()).description().task)));
        QVERIFY(capture.contains("jumps 3 one way and 1 to the side"));
        QVERIFY(capture.contains("Move limit: 7"));

        rig.load(readPuzzleFile("type: loop\nboard:\n..\n..\n").puzzle);
        const QString loop = pageOf(rig, "rules");
        QVERIFY(loop.contains("turns after every step"));
        QVERIFY(!loop.contains("slides"));
    }

    void explainsTheMenOnTheBoardAndNoOthers() {
        testing::Rig rig;
        rig.load(readPuzzleFile("type: capture\nsafe: yes\nmen: chess\nX white rook + camel\n"
                                "board:\nX.*p\n")
                     .puzzle);
        const QString page = pageOf(rig, "rules");
        for (const char* words : {"Take every black piece and every star", "up, down or sideways",
                                  "jumps 3 one way", "diagonally forward", "shields nothing"}) {
            QVERIFY2(page.contains(words), words);
        }
        QVERIFY(!page.contains("queen", Qt::CaseInsensitive));
    }

    void listsTheKeysOfSubmenusToo() {
        testing::Rig rig;
        const QKeySequence keys = rig.find<QAction>("copyImage")->shortcut();
        QVERIFY(!keys.isEmpty());
        QVERIFY(pageOf(rig, "shortcuts").contains(keys.toString(QKeySequence::NativeText)));
    }

    void everyLinkOfTheManualLeadsSomewhere() {
        const QRegularExpression link("(?:href|src)=.([-\\w./:#]+)");
        QList<QUrl> due;
        for (const ManualPage& page : manualContents()) {
            due.append(page.url);
        }
        QVERIFY(due.size() > 10);
        QMap<QString, QString> pages;
        while (!due.isEmpty()) {
            const QUrl url = due.takeLast();
            QVERIFY2(QFile::exists(':' + url.path()), qPrintable(url.toString()));
            if (url.path().endsWith(".md") && !pages.contains(url.path())) {
                pages[url.path()] = htmlOf(url, 600);
                for (const QRegularExpressionMatch& match : link.globalMatch(pages[url.path()])) {
                    if (!match.captured(1).startsWith("http")) {
                        due.append(url.resolved(match.captured(1)));
                    }
                }
            }
            QVERIFY2(!url.hasFragment() ||
                         pages[url.path()].contains("name=\"" + url.fragment() + '"'),
                     qPrintable(url.toString()));
        }
    }

    void theManualFollowsLinksAndFindsWords() {
        testing::Rig rig;
        rig.trigger("manual");
        auto* manual = rig.find<QDialog>("manualWindow");
        auto* page = manual->findChild<QTextBrowser*>();
        QCOMPARE(page->source().fileName(), "window.md");
        page->setSource(QUrl("playing.md#the-course"));
        QCOMPARE(manual->findChild<QListWidget*>()->currentItem()->text(), "Playing");
        QVERIFY(page->verticalScrollBar()->value() > 0);
        page->backward();
        QVERIFY(page->toPlainText().startsWith("Using the window"));
        QTest::keyClicks(manual->findChild<QLineEdit*>(), "--per-page");
        QCOMPARE(page->textCursor().selectedText(), "--per-page");
    }

    void remembersTheChosenLanguage() {
        testing::Rig rig;
        rig.expectDialog([](QDialog& dialog) {
            auto* box = dialog.findChild<QComboBox*>("language");
            box->setCurrentText("Deutsch");
            dialog.accept();
        });
        rig.trigger("settings");
        QCOMPARE(rig.settings.get(setting::language), "de");
    }

    void translatesQtsOwnDialogs() {
        const QDir folder(QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        if (!folder.exists("qtbase_de.qm")) {
            QSKIP("Qt's translations are not installed.");
        }
        const auto restore = qScopeGuard([] { useLanguage("en"); });
        useLanguage("de");
        const QDialogButtonBox buttons(QDialogButtonBox::Cancel);
        QCOMPARE(buttons.button(QDialogButtonBox::Cancel)->text().remove('&'), "Abbrechen");
    }
};

CARACOLE_SUITE(HelpTest)

} // namespace caracole

#include "help_test.moc"
