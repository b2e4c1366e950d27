#include "app/common/files.h"
#include "solver/format/puzzle_file.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/full_disk.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTemporaryDir>

namespace caracole {

class SavingTest : public QObject {
    Q_OBJECT

    const std::string original_ = "type: loop\nboard:\n..\n..\n";
    QTemporaryDir folder_;

    QString fileWith(const QString& name, const std::string& text) const {
        writeFile(folder_.filePath(name), text);
        return folder_.filePath(name);
    }

    QString openAndEdit(testing::Rig& rig) const {
        QString path = fileWith("mine.puzzle", original_);
        rig.open(path);
        rig.click("a1");
        return path;
    }

private slots:
    void neverDropsUnsavedWorkUnasked() {
        testing::Rig rig;
        const QString path = openAndEdit(rig);
        const std::vector<std::function<void()>> threats = {[&] { rig.pressKeys("Ctrl+N"); },
                                                            [&] { rig.open(path); },
                                                            [&] { QVERIFY(!rig.window.close()); }};
        for (const auto& threat : threats) {
            rig.expectQuestion(QMessageBox::Cancel);
            threat();
            QVERIFY(rig.hasSeenEveryDialog());
            QCOMPARE(rig.letters(), "../#.");
        }
        rig.expectQuestion(QMessageBox::Save);
        QVERIFY(rig.window.close());
        QCOMPARE(readTextFile(path), "caracole: 1\ntype: loop\nboard:\n..\n#.\n");
    }

    void aCancelledSaveAsKeepsTheWindowOpen() {
        testing::Rig rig;
        rig.click("b2");
        rig.expectQuestion(QMessageBox::Save);
        rig.expectDialog([](QDialog& dialog) { dialog.reject(); });
        QVERIFY(!rig.window.close());
    }

    void aHalfPaintedBoardSavesAndReopens() {
        testing::Rig rig;
        rig.click("b2");
        QCOMPARE(rig.status(), "Unfinished");
        rig.expectFileDialog(folder_.filePath("half.puzzle"));
        rig.pressKeys("Ctrl+Shift+S; Ctrl+N");
        rig.open(folder_.filePath("half.puzzle"));
        QCOMPARE(rig.letters(), "BBB/.../.W./WWW");
        QCOMPARE(rig.status(), "Unfinished");
    }

    void aMalformedFileLeavesTheOpenPuzzle() {
        testing::Rig rig;
        rig.expectQuestion(QMessageBox::Ok);
        rig.open(fileWith("bad.puzzle", "type: loop\nboard:\n..\n.<"));
        QVERIFY2(rig.question().contains("Line 4, column 2: &quot;&lt;&quot; is not a square"),
                 qPrintable(rig.question()));
        QCOMPARE(rig.letters(), "BBB/.../.../WWW");
    }

#ifdef Q_OS_UNIX
    void aFailedSaveKeepsTheFileAndTheModifiedMark() {
        testing::Rig rig;
        const QString path = openAndEdit(rig);
        rig.expectQuestion(QMessageBox::Ok);
        {
            const testing::FullDisk fullDisk;
            rig.trigger("save");
        }
        QVERIFY(rig.question().contains("could not be saved") && rig.window.isWindowModified());
        QCOMPARE(readTextFile(path), original_);
    }
#endif

    void aFileChangedOnDiskIsNotOverwrittenUnasked() {
        testing::Rig rig;
        const QString path = openAndEdit(rig);
        writeFile(path, original_ + "; theirs\n");
        rig.expectQuestion(QMessageBox::Cancel);
        rig.pressKeys("Ctrl+S");
        QCOMPARE(readTextFile(path), original_ + "; theirs\n");
        rig.expectQuestion(QMessageBox::Save);
        rig.pressKeys("Ctrl+S; Ctrl+S");
        QVERIFY(!rig.window.isWindowModified());
    }

    void savingKeepsAUsersOwnMovesAndComments() {
        const std::string text =
            "caracole: 1\n; my try\ntype: loop\nrows: 2\ncolumns: 2\nsolution:\na1 b2\n";
        testing::Rig rig;
        const QString path = fileWith("try.puzzle", text);
        rig.open(path);
        QVERIFY(rig.window.files().noticeBars().constLast()->isVisible());
        rig.click("a1");
        rig.pressKeys("Ctrl+Z");
        QVERIFY(QFile::remove(path));
        QVERIFY(rig.waitForVerdict() && rig.window.files().save());
        QCOMPARE(readTextFile(path), text);
    }

    void judgeInputIsNeverSavedOver() {
        testing::Rig rig;
        rig.open(fileWith("case.txt",
                          "k.......\n" + QByteArray("..P.....\n").repeated(7).toStdString()));
        QCOMPARE(rig.puzzle().type, "capture");
        QCOMPARE(rig.window.files().path(), "");
    }

    void opensADroppedFileAndRemembersIt() {
        const QString path = fileWith("R&D.puzzle", original_);
        {
            testing::Rig rig;
            rig.drop(path);
            QVERIFY(testing::Rig::waitFor([&] { return rig.window.files().path() == path; }));
            rig.trigger("trailNumbers");
            rig.window.resize(790, 640);
            QVERIFY(rig.window.close());
        }
        testing::Rig rig(testing::Rig::Memory::Kept);
        QCOMPARE(rig.window.height(), 640);
        QVERIFY(!rig.workspace.scene().trail.style.hasNumbers);
        auto* recent = rig.find<QMenu>("recentFiles");
        emit recent->aboutToShow();
        recent->actions().constFirst()->trigger();
        rig.waitForReading();
        QCOMPARE(rig.window.files().path(), path);
    }

    void opensTheSettingsAndAnAttemptOfTheFirstRelease() {
        QSettings stored;
        stored.clear();
        stored.sync();
        writeFile(stored.fileName(),
                  "[export]\nsize=800\n[files]\nrecent=/a.puzzle, /my work ä.puzzle\n"
                  "[playback]\nreducedMotion=true\nrepeat=true\nspeed=70\n"
                  "[solve]\nmebibytes=512\nonEdit=false\nseconds=17\n"
                  "[trail]\nlines=false\nnumbers=false\n"
                  "[window]\nlanguage=de\nmoveGraph=true\ntheme=2\n");
        stored.sync();
        testing::Rig rig(testing::Rig::Memory::Kept);
        rig.open(fileWith("attempt.puzzle", "caracole: 1\ntitle: Six\ntype: swap\nboard:\n"
                                            "BBB\n...\n...\nWWW\nsolution:\nb1-c3 c4-a3\n"));
        QVERIFY(rig.workspace.hidesAnswer() && rig.workspace.player().attempt()->step() == 2);

        for (const char* isOn : {"reducedMotion", "repeat", "moveGraph", "darkTheme"}) {
            QVERIFY2(rig.find<QAction>(isOn)->isChecked(), isOn);
        }
        for (const char* isOff : {"solveOnEdit", "trailLines", "trailNumbers"}) {
            QVERIFY2(!rig.find<QAction>(isOff)->isChecked(), isOff);
        }
        const Settings& settings = rig.settings;
        QVERIFY(settings.limits().seconds == 17 && settings.limits().bytes == 512 * mebibyte);
        QVERIFY(settings.get(setting::speed) == 70 && settings.get(setting::language) == "de");
        QVERIFY(settings.get(setting::recentFiles).contains("/my work ä.puzzle"));
        rig.expectDialog([](QDialog& dialog) {
            dialog.reject();
            QCOMPARE(dialog.findChild<QComboBox*>("size")->currentData(), 800);
        });
        rig.trigger("exportFile");
    }

    // GTK's dialog asks about the name as it is typed, and Qt adds a default suffix afterwards.
    void asksBeforeReplacingAFileWhoseExtensionWasLeftOut() {
        testing::Rig rig;
        const QString path = fileWith("lesson 1.2.puzzle", original_);
        const auto typeBareName = [&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(folder_.filePath("lesson 1.2"));
            dialog.accept();
            QVERIFY(dynamic_cast<QFileDialog&>(dialog).defaultSuffix().isEmpty());
        };
        rig.expectDialog(typeBareName);
        rig.expectQuestion(QMessageBox::No);
        rig.expectDialog([](QDialog& dialog) { dialog.reject(); });
        QVERIFY(!rig.window.files().saveAs());
        QCOMPARE(readTextFile(path), original_);

        rig.expectDialog(typeBareName);
        rig.expectQuestion(QMessageBox::Yes);
        QVERIFY(rig.window.files().saveAs());
        QVERIFY(readTextFile(path).find("Six knights") != std::string::npos);
    }

    void savesAPuzzleWithoutASolutionThatNoFileCanHold() {
        testing::Rig rig;
        Puzzle puzzle = testing::makePuzzle("swap", Board(1000, 1000));
        puzzle.solution.moves.assign(2'200'000, {{0, 998}, {0, 999}});
        rig.load(puzzle);
        rig.expectFileDialog(folder_.filePath("long"));
        rig.expectQuestion(QMessageBox::Save);
        QVERIFY(rig.window.files().saveAs() && rig.question().contains("without the solutions"));
        puzzle.solution = {};
        QVERIFY(readPuzzleFile(readTextFile(folder_.filePath("long.puzzle"))).puzzle == puzzle);
    }

    void aFileThatIsStillBeingReadCostsNoWork() {
        testing::Rig rig;
        const QString path = openAndEdit(rig);
        rig.expectQuestion(QMessageBox::Discard);
        rig.window.files().open(path);
        rig.workspace.document().edit("Dig", [](Puzzle& puzzle) { puzzle.board.set({0, 0}, '#'); });
        rig.expectQuestion(QMessageBox::Cancel);
        rig.waitForReading();
        QCOMPARE(rig.letters(), "#./#.");

        // It waits for a dialog that was opened meanwhile, and gives way to another puzzle.
        rig.workspace.document().history().setClean();
        rig.window.files().open(path);
        rig.expectDialog([&](QDialog& dialog) {
            QTest::qWait(200);
            dialog.reject();
            QVERIFY(rig.window.files().isReading());
        });
        rig.trigger("details");
        rig.trigger("new");
        rig.waitForReading();
        QCOMPARE(rig.puzzle().board.rows(), 8);
    }

    void namesTheEncodingOfAFileThatIsNotUnicode() {
        testing::Rig rig;
        rig.open(fileWith("old.puzzle", "title: A\xF1o\n" + original_));
        const QWidget* notice = rig.window.files().noticeBars().constLast();
        QCOMPARE(rig.puzzle().title, "Año");
        QVERIFY(notice->isVisible() &&
                notice->findChild<QLabel*>()->text().contains("Windows-1252"));
    }
};

CARACOLE_SUITE(SavingTest)

} // namespace caracole

#include "saving_test.moc"
