#include "app/common/files.h"
#include "tests/app/rig.h"
#include "tests/support/full_disk.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QProcess>
#include <QTemporaryDir>

namespace caracole {

class RecoveryTest : public QObject {
    Q_OBJECT

    const std::string original_ = "type: loop\nboard:\n..\n..\n";
    QTemporaryDir folder_;
    const QString path_ = folder_.filePath("my work.puzzle");

    static int copies() {
        return static_cast<int>(Recovery::usualFolder().entryList({"*.puzzle"}).size());
    }

    static bool waitForCopies(int count) {
        return testing::Rig::waitFor([count] { return copies() == count; });
    }

    static bool isOffering(testing::Rig& rig) {
        rig.window.files().offerOrphan();
        return rig.find("recover")->isVisible();
    }

    static QString leaveCopy(const std::string& text) {
        Recovery::usualFolder().mkpath(".");
        QString path = Recovery::usualFolder().filePath("left.puzzle");
        writeFile(path, text);
        return path;
    }

    void startPainting(QProcess& process, const QString& square) const {
        process.start(QCoreApplication::applicationFilePath(), {"--paint-and-wait", path_, square});
    }

    static void crash(QProcess& process) {
        process.kill();
        process.waitForFinished(-1);
    }

private slots:
    void init() {
        Recovery::usualFolder().removeRecursively();
        writeFile(path_, original_);
    }

    void offersTheWorkOfAKilledProcessButNotOfALiveOne() {
        QProcess doomed;
        QProcess survivor;
        startPainting(doomed, "a1");
        startPainting(survivor, "b2");
        QVERIFY(waitForCopies(2));
        testing::Rig rig;
        QVERIFY(!isOffering(rig));

        crash(doomed);
        QCOMPARE(readTextFile(path_), original_);
        QVERIFY(isOffering(rig));
        QVERIFY(!Orphan::find(Recovery::usualFolder())); // nor is it offered twice
        rig.pressButton("recover");
        QCOMPARE(rig.letters(), "../#.");
        QVERIFY(rig.window.isWindowModified() && rig.puzzle().comments.empty());
        QCOMPARE(copies(), 2);
        QVERIFY(rig.window.files().save() && waitForCopies(1));
        QVERIFY(readTextFile(path_).ends_with("..\n#.\n"));

        crash(survivor);
        QVERIFY(isOffering(rig));
        rig.pressButton("discardOrphan");
        QCOMPARE(copies(), 0);
    }

#ifdef Q_OS_UNIX
    void keepsTheOldCopyUntilRecoveredWorkHasANewOne() {
        QProcess doomed;
        startPainting(doomed, "a1");
        QVERIFY(waitForCopies(1));
        crash(doomed);
        testing::Rig rig;
        rig.click("b2");
        QVERIFY(waitForCopies(2) && isOffering(rig));
        rig.expectQuestion(QMessageBox::Discard);
        {
            const testing::FullDisk fullDisk;
            rig.pressButton("recover");
        }
        QCOMPARE(rig.letters(), "../#.");
        QCOMPARE(copies(), 2);
        QVERIFY(waitForCopies(1));
    }
#endif

    void keepsNoCopyOfWorkThatIsUndoneOrDiscarded() {
        testing::Rig rig;
        rig.click("b2");
        QVERIFY(waitForCopies(1));
        rig.pressKeys("Ctrl+Z");
        QVERIFY(waitForCopies(0));
        rig.click("b2");
        QVERIFY(waitForCopies(1));
        rig.expectQuestion(QMessageBox::Discard);
        QVERIFY(rig.window.close() && waitForCopies(0));
    }

    void recoversAnAttemptAndLeavesTheStoredMovesAlone() {
        writeFile(path_, "type: loop\nboard:\n...\n...\nsolution: b1 b2 c2 c1 b1\n");
        Solution played;
        {
            // A window that ends without being closed leaves its copy, as a killed one does.
            testing::Rig rig;
            rig.open(path_);
            rig.trigger("playMode");
            for (const char* square : {"a1", "a2", "b2"}) {
                rig.click(square);
            }
            played = rig.workspace.player().attempt()->played();
            QVERIFY(waitForCopies(1));
        }
        testing::Rig rig;
        QVERIFY(isOffering(rig));
        rig.pressButton("recover");
        QCOMPARE(rig.workspace.mode(), Mode::Play);
        QVERIFY(played.moves.size() == 2 && rig.workspace.player().attempt()->played() == played);
        QCOMPARE(rig.puzzle().solution.moves.size(), 4U);
        QVERIFY(rig.window.files().path() == path_ && !rig.window.isWindowModified());
        QCOMPARE(copies(), 1);
        rig.expectQuestion(QMessageBox::Discard);
        QVERIFY(rig.window.close() && waitForCopies(0));
    }

    void offersACopyOfTheFirstReleaseWhoseLockIsEmpty() {
        writeFile(leaveCopy("; unsaved 0a1b /some%20where/a.puzzle\n" + original_) + ".lock", "");
        testing::Rig rig;
        QVERIFY(isOffering(rig));
        rig.pressButton("recover");
        QCOMPARE(rig.window.files().path(), "/some where/a.puzzle");
        QVERIFY(rig.letters() == "../.." && rig.window.isWindowModified());
    }

#ifdef Q_OS_UNIX
    void offersACopyOnAFullDiskAndCopiesAgainOnceThereIsRoom() {
        const QString left = leaveCopy("; unsaved  \n" + original_);
        writeFile(left + ".lock", "999999999\ncaracole\nelsewhere\n");
        testing::Rig rig;
        const QWidget* warning = rig.window.files().noticeBars().at(1);
        bool isOffered = false;
        {
            const testing::FullDisk fullDisk;
            isOffered = isOffering(rig);
            rig.find<QAbstractButton>("recover")->click();
        }
        QVERIFY(isOffered && warning->isVisible() && QFile::exists(left));
        QVERIFY(testing::Rig::waitFor([&] { return !warning->isVisible(); }));
        QVERIFY(copies() == 1 && !QFile::exists(left));
    }
#endif
};

CARACOLE_SUITE(RecoveryTest)

} // namespace caracole

#include "recovery_test.moc"
