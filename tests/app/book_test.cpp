#include "app/common/files.h"
#include "tests/app/rig.h"
#include "tests/support/suite.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTemporaryDir>

namespace caracole {

/// Keeping and changing a book in the window.
class BookTest : public QObject {
    Q_OBJECT

    using Rig = testing::Rig;

    static std::string rookPuzzle(const std::string& title, const std::string& rows) {
        return "caracole: 2\ntitle: " + title + "\ntype: capture\nmen: chess\nboard:\n" + rows;
    }

    static bool waitForSurvey(Rig& rig) {
        return Rig::waitFor([&] { return rig.workspace.survey().isComplete(); });
    }

    static void clickRow(Rig& rig, int row, Qt::KeyboardModifiers held = {}) {
        auto* list = rig.find<QListView>("pages");
        QVERIFY(Rig::waitFor([&] { return list->isVisible(); }));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, held,
                          list->visualRect(list->model()->index(row, 0)).center());
    }

    QTemporaryDir folder_;
    const QString path_ = folder_.filePath("term.puzzle");
    const std::string book_ =
        rookPuzzle("C", "R#*\n...\n") + rookPuzzle("A", "*.\nR.\n") + rookPuzzle("B", ".*\nR.\n");

private slots:
    void init() {
        Recovery::usualFolder().removeRecursively();
        writeFile(path_, book_);
    }

    void everyChangeOfTheListCanBeUndone() {
        Rig rig;
        QVERIFY(!rig.find("pages")->isVisible());
        rig.open(path_);
        QVERIFY(waitForSurvey(rig));
        QCOMPARE(rig.find<QListView>("pages")->model()->index(0, 0).data(Qt::UserRole),
                 "3 moves · Easy");
        QStringList states = {rig.titles()};
        const auto leadsTo = [&](const char* action, const QString& titles) {
            rig.trigger(action);
            states << titles;
            return rig.titles() == titles;
        };
        QVERIFY(leadsTo("sortByLength", "A, B, C"));
        QCOMPARE(rig.puzzle().title, "C");
        QVERIFY(leadsTo("moveEarlier", "A, C, B"));
        clickRow(rig, 0);
        clickRow(rig, 2, Qt::ControlModifier);
        QVERIFY(leadsTo("duplicate", "A, C, B, A, B"));
        QVERIFY(leadsTo("sortByTitle", "A, A, B, B, C"));
        clickRow(rig, 1);
        clickRow(rig, 3, Qt::ShiftModifier);
        QVERIFY(leadsTo("remove", "A, C"));
        rig.paste(QString::fromStdString(rookPuzzle("D", "R*\n") + rookPuzzle("E", "*R\n")));
        QCOMPARE(rig.titles(), "A, C, D, E");
        QCOMPARE(rig.puzzle().title, "D");

        while (!states.isEmpty()) {
            rig.trigger("undo");
            QCOMPARE(rig.titles(), states.takeLast());
        }
        QVERIFY(!rig.window.isWindowModified());
    }

    void aChapterOfTheCourseJoinsTheBook() {
        Rig rig;
        rig.open(path_);
        rig.expectDialog([](QDialog& dialog) { dialog.accept(); });
        rig.trigger("addChapter");
        QCOMPARE(rig.workspace.book().size(), 3 + loadCourse().front().book.size());
        QVERIFY(rig.titles().startsWith("C, A, B, ") && rig.window.files().path() == path_);
    }

    void undoTurnsToThePageThatItChanges() {
        Rig rig;
        rig.open(path_);
        rig.click("b1", Qt::RightButton);
        rig.click("a2", Qt::RightButton);
        clickRow(rig, 2);
        rig.trigger("undo");
        QCOMPARE(rig.puzzle().title, "C");
        QCOMPARE(rig.letters().left(3), "R#*");
    }

    void aDropOnTheListAddsWhereItFalls() {
        Rig rig;
        rig.open(path_);
        clickRow(rig, 0);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path_)});
        auto* list = rig.find<QListView>("pages");
        const QPoint point =
            list->visualRect(list->model()->index(1, 0)).bottomLeft() + QPoint(9, -3);
        QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(list->viewport(), &enter);
        QApplication::sendEvent(list->viewport(), &drop);
        rig.waitForReading();
        QCOMPARE(rig.titles(), "C, A, C, A, B, B");
    }

    void savesEverySolutionOrNone() {
        writeFile(path_, book_ + "note: Go right.\n");
        Rig rig;
        rig.open(path_);
        QVERIFY(waitForSurvey(rig) && rig.window.files().save());
        QCOMPARE(QString::fromStdString(readTextFile(path_)).count("solution:"), 3);

        rig.open(path_);
        const QString shared = folder_.filePath("shared.puzzle");
        rig.expectQuestion(QMessageBox::Yes);
        rig.expectFileDialog(shared);
        rig.trigger("saveForSharing");
        QCOMPARE(readTextFile(shared), writeBook(Book::of(readBook("book: term\n" + book_))));
        QCOMPARE(rig.window.files().path(), path_);
    }

    void aMalformedPuzzleIsNamedKeptAndMended() {
        const std::string broken = rookPuzzle("Ragged", "R.*\n..\n");
        writeFile(path_, broken + book_);
        Rig rig;
        rig.open(path_);
        QVERIFY(rig.shows("Puzzle 1 cannot be read. Line 7"));
        QCOMPARE(rig.puzzle().title, "C");
        QVERIFY(rig.window.files().save());
        QVERIFY(readTextFile(path_).starts_with(broken));

        clickRow(rig, 0);
        bool hasStayedOpen = false;
        rig.expectDialog([&](QDialog& dialog) {
            QPushButton* ok = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
            ok->click();
            hasStayedOpen = dialog.isVisible();
            QTest::keyClicks(dialog.findChild<QPlainTextEdit*>(),
                             "..#"); // the faulty line is selected
            ok->click();
        });
        rig.pressKeys("Return");
        QVERIFY(hasStayedOpen);
        QCOMPARE(rig.letters(), "R.*/..#");
        QCOMPARE(rig.titles(), "Ragged, C, A, B");
    }

    void aFullBookRefusesMoreAndStaysAsItWas() {
        Rig rig;
        rig.workspace.document().reset(
            Book{.pages = Pages(Book::mostPuzzles, pageOf(firstExample()))}, false);
        rig.expectQuestion(QMessageBox::Ok);
        rig.trigger("duplicate");
        QVERIFY(rig.question().contains("at most 10000 puzzles") && !rig.window.isWindowModified());
    }

    void recoveryHoldsTheWholeBookAndItsPage() {
        std::string unsaved;
        {
            Rig rig;
            rig.open(path_);
            rig.trigger("nextPuzzle");
            rig.expectDialog([](QDialog& dialog) {
                dialog.findChild<QLineEdit*>("taskField")->setText("Go up.");
                dialog.findChild<QLineEdit*>("bookTitleField")->setText("Term");
                dialog.accept();
            });
            rig.trigger("details");
            unsaved = writeBook(rig.workspace.book());
            QVERIFY(unsaved.find("book: Term") != std::string::npos);
        }
        Rig rig;
        rig.window.files().offerOrphan();
        rig.pressButton("recover");
        QCOMPARE(writeBook(rig.workspace.book()), unsaved);
        QCOMPARE(rig.puzzle().task, "Go up.");
    }

    void aLaunchReturnsToWhereThePersonWas() {
        {
            Rig rig;
            rig.window.start({.path = path_});
            rig.waitForReading();
            rig.trigger("playMode");
            rig.trigger("nextPuzzle");
        }
        {
            Rig rig(Rig::Memory::Kept);
            rig.window.start({});
            QVERIFY(rig.puzzle().title == "A" && rig.workspace.hidesAnswer());
            QCOMPARE(rig.window.files().path(), path_);
        }
        QFile::remove(path_);
        Rig rig(Rig::Memory::Kept);
        rig.window.start({});
        QVERIFY(rig.shows("cannot be opened now") && rig.puzzle() == firstExample());
    }
};

CARACOLE_SUITE(BookTest)

} // namespace caracole

#include "book_test.moc"
