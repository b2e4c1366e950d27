#include "app/common/files.h"
#include "app/control/book_edits.h"
#include "app/control/playing/score_sheet.h"
#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QClipboard>
#include <QMimeData>
#include <QTemporaryDir>

namespace caracole {

/// Playing through a book: stars, scores, pupil mode and the course.
class GameTest : public QObject {
    Q_OBJECT

    using Rig = testing::Rig;

    void beginPlaying(Rig& rig, const QString& player = "Ada") const {
        rig.window.start({.path = path_, .isForPupil = true, .player = player});
        rig.waitForReading();
        QVERIFY(rig.waitForVerdict());
    }

    static int starsAfter(Rig& rig, const char* squares) {
        rig.waitForVerdict();
        rig.clickAll(squares);
        return rig.workspace.scorekeeper().stars();
    }

    static Score scoreOf(Rig& rig, const QString& player) {
        return ScoreFolder(ScoreFolder::usual()).read(player, ScoreFolder::keyOf(rig.puzzle()));
    }

    QTemporaryDir folder_;
    const QString path_ = folder_.filePath("term.puzzle");
    const std::string first_ = "caracole: 2\ntitle: =Corner\ntask: Go far.\nnote: Two "
                               "moves.\ntype: capture\nmen: chess\nboard:\n..*\n...\nR..\n";
    const std::string unfinished_ = "caracole: 2\ntype: capture\nboard:\n..*\n";
    const std::string second_ =
        "caracole: 2\ntitle: Bend\ntype: capture\nmen: chess\nboard:\nR#*\n...\n";

private slots:
    void init() {
        Recovery::usualFolder().removeRecursively();
        writeFile(path_, first_ + unfinished_ + second_);
    }

    void aChildPlaysThroughAndTheCoachSeesHow() {
        Rig rig;
        beginPlaying(rig, "+Zoë \"Z\", 3b");
        QVERIFY(rig.textOf("place") == "1 of 3" && rig.shows("Go far.") &&
                !rig.shows("Two moves."));
        rig.click("a2");
        QVERIFY(Rig::waitFor([&] { return rig.workspace.player().standing().slip.has_value(); }));
        QCOMPARE(starsAfter(rig, "c2 c3"), 2);
        rig.trigger("restart");
        QVERIFY(!rig.find("reward")->isVisible());
        QCOMPARE(starsAfter(rig, "a3 c3"), 3);
        QVERIFY(rig.shows("Nobody can do it in fewer than 2 moves.") &&
                rig.find("sparks")->isVisible());

        rig.pressButton("goOn");
        QCOMPARE(rig.textOf("place"), "3 of 3");
        rig.settings.set(setting::reducedMotion, true);
        QVERIFY(Rig::waitFor([&] { return rig.find<QAction>("hint")->isEnabled(); }));
        rig.trigger("hint");
        rig.click("a1");
        rig.trigger("restart");
        QCOMPARE(starsAfter(rig, "a1 c1 c2"), 2);
        QVERIFY(rig.find("reward")->isVisible() && !rig.find("sparks")->isVisible());

        QVERIFY(Rig::waitFor([&] { return rig.workspace.survey().isComplete(); }));
        const QStringList lines =
            QString::fromStdString(ScoreSheet(rig.workspace).csv()).split("\r\n");
        const QString name = "\"'+Zoë \"\"Z\"\", 3b\"";
        QVERIFY2(lines.value(1).startsWith(name + ",1,\"'=Corner\",3,2,2,2,0,\"Move 1: a1-a2\",2"),
                 qPrintable(lines.value(1)));
        QVERIFY2(lines.value(3).startsWith(name + ",3,\"Bend\",2,3,3,2,1,,2"),
                 qPrintable(lines.value(3)));
        QCOMPARE(readTextFile(path_), first_ + unfinished_ + second_);
    }

    void enterGoesOnOnlyAfterAWin() {
        Rig rig;
        beginPlaying(rig);
        rig.pressKeys("Return; Up; Up; Return; Right; Right; Return");
        QVERIFY(rig.workspace.scorekeeper().stars() == 3 && rig.textOf("place") == "1 of 3");
        rig.pressKeys("Return");
        QCOMPARE(rig.textOf("place"), "3 of 3");
    }

    void scoresAndMovesOutliveTheWindowAndAReordering() {
        {
            Rig rig;
            beginPlaying(rig);
            QCOMPARE(starsAfter(rig, "a3 c3"), 3);
            QCOMPARE(scoreOf(rig, "Ada").stars, 3); // on disk at once, in case of a crash
            rig.trigger("nextPuzzle");
            rig.click("a1");
            rig.pressKeys("Ctrl+Home; Ctrl+Shift+Z");
        }
        writeFile(path_, second_ + first_);
        Rig rig(Rig::Memory::Kept);
        beginPlaying(rig, "ADA");
        QCOMPARE(rig.workspace.player().attempt()->step(), 1);
        QCOMPARE(rig.workspace.scorekeeper().starsOn(rig.workspace.book().pages[1]), 3);
        QCOMPARE(starsAfter(rig, "c1 c2"), 3);
        QCOMPARE(scoreOf(rig, "Ada").tries, 1);

        rig.settings.set(setting::pupil, QString("Ben")); // as another window would
        QCOMPARE(rig.workspace.scorekeeper().playerName(), "ADA");
        rig.workspace.setPlayerName("Ben");
        QVERIFY(!rig.workspace.player().canUndo() && !rig.workspace.player().canRedo());
        QCOMPARE(rig.workspace.scorekeeper().starsOn(rig.workspace.book().pages[1]), 0);
    }

    // Stored scores are found by this key, so it must never change.
    void pinsTheKeyAndTheFileOfAScore() {
        QCOMPARE(ScoreFolder::keyOf(firstExample()), "839ece2eb1dbf74c0801afdd7daf4c014c4f75fe");
        QCOMPARE(ScoreFolder::keyOf(testing::chessPuzzle("capture", "R.*/.b.", {{"safe", "yes"}})),
                 "3abb701ad42333815da5c8ccbd45a6518d17adc8");
        const QDir folder(folder_.filePath("scores"));
        const QString ada = "e4ea294c062c525643df036a35ca579b905fa400";
        folder.mkpath(ada);
        writeBytes(
            folder.filePath(ada + "/key.json"),
            R"({"player": "Ada", "tries": 4, "hints": 1, "stars": 2, "best": 18, "shown": true,
            "slipStep": 3, "slipSquares": "a1-b3", "moves": "a1-c2", "lastPlayed": "2026-01-02T03:04:05", "helpedOn": "2026-01-01"})");
        writeBytes(folder.filePath(ada + "/damaged.json"), "{\"pla");
        const Score expected{
            4, 1, 2, 18, true, 3, "a1-b3", "a1-c2", {{2026, 1, 2}, {3, 4, 5}}, {2026, 1, 1}};
        QVERIFY(ScoreFolder(folder).read("Ada", "key") == expected);
        QCOMPARE(ScoreFolder(folder).players(), QStringList{"Ada"});
    }

    void anAnswerThatWasSeenOrShownIsNotFullMarks() {
        Rig rig;
        rig.open(path_);
        QVERIFY(rig.waitForVerdict());
        rig.trigger("playMode");
        QCOMPARE(starsAfter(rig, "a3 c3"), 2);

        // A page that cannot be played is passed over.
        rig.pressKeys("Ctrl+PgDown");
        QVERIFY(rig.workspace.hidesAnswer() && rig.waitForVerdict());
        Player& player = rig.workspace.player();
        while (player.nextHint() && !player.wasShownTheRest()) {
            player.askForHint();
        }
        player.goTo(3);
        QCOMPARE(rig.workspace.scorekeeper().stars(), 1);
        QVERIFY(!scoreOf(rig, {}).best);
        rig.trigger("restart");
        QCOMPARE(starsAfter(rig, "a1 c1 c2"), 2);

        rig.paste("a2 a1 c1 c2");
        QVERIFY(player.attempt()->isFinished() && rig.workspace.scorekeeper().stars() == 0);
    }

    void anAnswerIsNotForgottenByTurningThePage() {
        Rig rig;
        rig.open(path_);
        QVERIFY(rig.waitForVerdict());
        rig.workspace.turnTo(2);
        rig.pressKeys("P; Ctrl+PgUp");
        QCOMPARE(starsAfter(rig, "a3 c3"), 2);
    }

    void aGlanceAtTheDistancesIsHelp() {
        Rig rig;
        rig.trigger("playMode");
        rig.open(path_);
        QVERIFY(rig.waitForVerdict() && rig.workspace.scorekeeper().help() == Help::None);
        rig.pressKeys("D; D");
        QCOMPARE(starsAfter(rig, "a3 c3"), 2);
    }

    void playingLocksTheBookAndTheKeysThatLeave() {
        Rig rig;
        rig.open(path_);
        rig.trigger("playMode");
        QVERIFY(rig.find<QAction>("watchMode")->shortcut().isEmpty());
        rig.expectQuestion(QMessageBox::Ok);
        rig.paste(QString::fromStdString(second_));
        QCOMPARE(rig.workspace.book().size(), 3);
        rig.trigger("editMode");
        QVERIFY(!rig.find<QAction>("watchMode")->shortcut().isEmpty());
    }

    void aPupilGetsOnlyASavedBookAndHasItAfterARestart() {
        {
            Rig rig;
            rig.window.start({.path = path_});
            rig.waitForReading();
            rig.trigger("duplicate");
            rig.expectQuestion(QMessageBox::Cancel);
            rig.trigger("pupilMode");
            QVERIFY(!rig.workspace.isForPupil());
            rig.expectQuestion(QMessageBox::Save);
            rig.expectDialog([](QDialog& dialog) { dialog.accept(); });
            rig.trigger("pupilMode");
        }
        Rig rig(Rig::Memory::Kept);
        rig.window.start({.player = "Ben"});
        QVERIFY(rig.workspace.isForPupil() && rig.workspace.book().size() == 4);
        QCOMPARE(rig.workspace.scorekeeper().playerName(), "Ben");
    }

    void aTitledBookWithoutSolutionsOpensHidden() {
        writeFile(path_, "book: Term\n" + unfinished_ + first_);
        Rig rig;
        rig.open(path_);
        QVERIFY(rig.workspace.hidesAnswer() && rig.workspace.document().page() == 1);
        const QAbstractItemModel* list = rig.find<QAbstractItemView>("pages")->model();
        QCOMPARE(list->flags(list->index(0, 0)), Qt::NoItemFlags);
    }

    void addedPuzzlesTakeThePlaceOfANewEmptyBoard() {
        Rig rig;
        rig.window.start({});
        rig.pressButton("paintMyOwn");
        rig.window.files().addFiles({path_}, 1);
        rig.waitForReading();
        QVERIFY(rig.workspace.book().size() == 3 && rig.workspace.mode() == Mode::Edit);
        rig.trigger("undo");
        QVERIFY(rig.workspace.book().size() == 1 && rig.puzzle() == blankLike(firstExample()));
    }

    void deletingAnExtraPuzzleCostsTheBookNothing() {
        Rig rig;
        rig.open(path_);
        rig.workspace.document().welcome(firstExample());
        rig.trigger("remove");
        QVERIFY(!rig.workspace.document().hasGuest() && !rig.window.isWindowModified());
    }

    void helpCostsNothingOnALaterDay() {
        Rig rig;
        const Puzzle puzzle = readBook(first_).front().puzzle;
        ScoreFolder(ScoreFolder::usual())
            .write("Ada", ScoreFolder::keyOf(puzzle),
                   {.hints = 1, .helpedOn = QDate::currentDate().addDays(-1)});
        beginPlaying(rig);
        QCOMPARE(starsAfter(rig, "a3 c3"), 3);
    }

    void noKeyOrClickTakesAPupilToAnAnswerOrChangesTheBook() {
        Rig rig;
        beginPlaying(rig);
        const std::string book = writeBook(rig.workspace.book());
        rig.answerOtherDialogs([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        QGuiApplication::clipboard()->setText(QString::fromStdString(second_));
        const auto isSafe = [&] {
            QApplication::processEvents();
            return rig.workspace.isForPupil() && rig.workspace.hidesAnswer() &&
                   !rig.workspace.player().wasShownTheRest() && !rig.board->hasOverlay() &&
                   !rig.window.files().isReading() && writeBook(rig.workspace.book()) == book;
        };
        for (const QAction* action : rig.window.findChildren<QAction*>()) {
            for (const QKeySequence& keys :
                 action->objectName() == "quit" ? QList<QKeySequence>() : action->shortcuts()) {
                for (int press = 0; press < 4; ++press) {
                    QTest::keySequence(rig.board, keys);
                    QVERIFY2(isSafe(), qPrintable(keys.toString()));
                }
            }
        }
        for (QAbstractButton* button : rig.window.findChildren<QAbstractButton*>()) {
            if (button->isVisible()) {
                button->click();
                QVERIFY2(isSafe(), qPrintable(button->text()));
            }
        }
        QMimeData data;
        data.setText("a1 a3 c3");
        QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&rig.window, &enter);
        QVERIFY(!enter.isAccepted());

        rig.expectQuestion(QMessageBox::Yes);
        rig.pressButton("leavePupilMode");
        QVERIFY(!rig.workspace.isForPupil() && rig.workspace.hidesAnswer());
        QCOMPARE(rig.workspace.scorekeeper().playerName(), "");
    }

    void oneKeyGivesAnotherPuzzleAndLeavesTheBookAlone() {
        Rig rig;
        beginPlaying(rig);
        const Puzzle model = rig.puzzle();
        QVERIFY(Rig::waitFor([&] {
            rig.waitForVerdict();
            if (!rig.workspace.document().hasGuest()) {
                rig.pressKeys("K");
                QTest::qWait(800); // on a busy machine it may find none in its time
            }
            return rig.workspace.document().hasGuest();
        }));
        QVERIFY(rig.puzzle().board != model.board && rig.workspace.hidesAnswer() &&
                !rig.window.isWindowModified());
        rig.expectQuestion(QMessageBox::Yes);
        rig.pressButton("leavePupilMode");
        rig.trigger("editMode");
        rig.trigger("mirrorLeftToRight");
        QCOMPARE(rig.workspace.book().size(), 4);
        QVERIFY(rig.workspace.book().pages[0]->puzzle == model);
    }

    void theFirstLaunchAsksAndGivesNothingAway() {
        for (const auto& [choice, mode] : {std::pair{"watchIt", Mode::Watch},
                                           {"tryIt", Mode::Play},
                                           {"paintMyOwn", Mode::Edit}}) {
            Rig rig;
            rig.window.start({});
            QVERIFY(rig.waitForVerdict() && rig.shows("change places?") && !rig.shows("16"));
            rig.pressButton(choice);
            QVERIFY(Rig::waitFor([&rig, wanted = mode] { return rig.workspace.mode() == wanted; }));
            QVERIFY(!rig.find("welcome")->isVisible());
        }
        Rig rig(Rig::Memory::Kept);
        rig.window.start({});
        QVERIFY(!rig.find("welcome")->isVisible());
    }

    void theCourseGoesOnFromChapterToChapterAndAcrossARestart() {
        const std::vector<Chapter> course = loadCourse();
        {
            Rig rig;
            rig.window.start({});
            rig.expectDialog([](QDialog& dialog) { dialog.accept(); });
            rig.trigger("course");
            QCOMPARE(starsAfter(rig, "a4"), 3);
            for (int turns = 0; turns <= course[0].book.size(); ++turns) {
                rig.trigger("nextPuzzle");
            }
        }
        Rig rig(Rig::Memory::Kept);
        rig.window.start({});
        QVERIFY(rig.puzzle() == course[1].book.pages[1]->puzzle && rig.workspace.hidesAnswer());
    }

    void provesEveryParOfTheCourse() {
        QSet<QString> questions;
        int count = 0;
        for (const Chapter& chapter : loadCourse()) {
            for (const SharedPage& page : chapter.book.pages) {
                const Puzzle& puzzle = page->puzzle;
                QVERIFY2(!whyUnplayable(*page) && !puzzle.title.empty(), qPrintable(chapter.id));
                const auto game = typeOf(puzzle).newGame(puzzle);
                const Outcome outcome = solve(questionOf(puzzle));
                QVERIFY2(!game->replay(puzzle.solution) && game->isSolved(), puzzle.title.c_str());
                QVERIFY2(outcome.status() == Status::Optimal && outcome.length == game->length(),
                         puzzle.title.c_str());
                questions.insert(ScoreFolder::keyOf(puzzle));
                ++count;
            }
        }
        QVERIFY(count >= 120 && questions.size() == count);
    }
};

CARACOLE_SUITE(GameTest)

} // namespace caracole

#include "game_test.moc"
