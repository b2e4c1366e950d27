// Times the real window on large boards. docs/developers/performance.md explains the columns.

#include "app/common/application.h"
#include "app/widgets/main_window.h"
#include "solver/format/puzzle_file.h"
#include "tests/support/boards.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QListView>
#include <QScrollBar>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>

namespace caracole {
namespace {

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double medianFrame(BoardView& board) {
    std::vector<double> times;
    for (int frame = 0; frame < 15; ++frame) {
        QElapsedTimer timer;
        timer.start();
        board.repaint();
        times.push_back(millisecondsOf(timer));
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

/// Finds the longest time for which the event loop did not come round.
class StallMeter {
public:
    StallMeter() {
        QObject::connect(&pulse_, &QTimer::timeout, [this] {
            longest_ = std::max(longest_, millisecondsOf(sincePulse_));
            sincePulse_.start();
        });
        pulse_.setTimerType(Qt::PreciseTimer);
        pulse_.start(1);
        sincePulse_.start();
    }

    double longest() const { return longest_; }

private:
    QTimer pulse_;
    QElapsedTimer sincePulse_;
    double longest_ = 0;
};

void runEvents(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void awaitVerdict(Workspace& workspace) {
    do {
        runEvents(50);
    } while (workspace.solver().state() == SolveController::State::Searching);
}

double longestStall(MainWindow& window, Workspace& workspace, const Puzzle& puzzle) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("large.puzzle");
    DocumentFile::save(path, writePuzzleFile(puzzle));
    const auto trigger = [&](const char* name) { window.findChild<QAction*>(name)->trigger(); };
    const std::vector<std::function<void()>> steps = {
        [&] { window.files().open(path); },
        [&] { trigger("last"); },
        [&] { trigger("play"); },
        [&] { trigger("save"); },
        [&] { window.files().open(path); },
        [&] {
            workspace.editor().press({2, 2}, false);
        },
        [&] { workspace.editor().release(); },
        [&] { trigger("undo"); },
        [&] { trigger("rotateRight"); },
        [&] { trigger("undo"); },
    };
    const StallMeter meter;
    for (const auto& step : steps) {
        step();
        do {
            runEvents(200);
        } while (window.files().isReading());
    }
    awaitVerdict(workspace);
    return meter.longest();
}

void measure(const char* name, const Puzzle& puzzle) {
    Settings settings;
    Workspace workspace;
    MainWindow window(workspace, settings);
    window.resize(1440, 1000);
    window.show();
    BoardView& board = *window.findChild<BoardView*>();

    workspace.document().reset(puzzle, false);
    awaitVerdict(workspace);
    workspace.playback().jumpTo(workspace.playback().moveCount());
    const double fitted = medianFrame(board);
    double zoomed = 0;
    for (int step = 0; step < 12; ++step) {
        board.zoomBy(1.5);
        zoomed = std::max(zoomed, medianFrame(board));
    }
    const int moves = workspace.playback().moveCount();
    std::printf("| %s | %d | %.1f | %.1f | %.0f |\n", name, moves, fitted, zoomed,
                longestStall(window, workspace, puzzle));
}

/// The time from each step of shaping a board to the end of its repaint.
void measureShaping() {
    Settings settings;
    Workspace workspace;
    MainWindow window(workspace, settings);
    window.resize(1440, 1000);
    window.show();
    BoardView& board = *window.findChild<BoardView*>();
    Editor& editor = workspace.editor();
    Selection& selection = editor.selection();
    Random random(1);
    Board start = testing::holedBoard(random, 100, 100, 20);
    testing::scatter(random, start, 'W', 100);
    testing::scatter(random, start, 'B', 100);
    const auto time = [&](const char* name, const std::function<void()>& prepare,
                          const std::function<void(int)>& step) {
        workspace.document().reset(testing::makePuzzle("swap", start), false);
        prepare();
        std::vector<double> times;
        for (int count = 1; count <= 21; ++count) {
            runEvents(20);
            QElapsedTimer timer;
            timer.start();
            step(count);
            board.repaint();
            times.push_back(millisecondsOf(timer));
        }
        editor.release();
        std::ranges::sort(times);
        std::printf("| %s | %.0f | %.0f |\n", name, times[times.size() / 2], times.back());
    };
    const auto trigger = [&](const char* name) { window.findChild<QAction*>(name)->trigger(); };
    const auto selectIsland = [&] {
        editor.setTool(Tool::selectArea());
        selection.clear();
        editor.press(start.find('W')[50], false);
        editor.release();
    };
    const auto liftAll = [&] {
        trigger("selectAll");
        editor.press({50, 50}, false);
    };
    const auto beginRectangle = [&] {
        editor.setBrush(squareBrush);
        editor.setTool(Tool::rectangle());
        editor.setSymmetry(Symmetry::QuarterTurn);
        editor.press({50, 50}, false);
    };
    const auto copyAll = [&] {
        trigger("selectAll");
        trigger("copyText");
    };
    const Silhouette picture(window.windowIcon().pixmap(128).toImage().scaled(1000, 1000));
    std::printf("\n| shaping 100x100 | median, ms | slowest, ms |\n| --- | ---: | ---: |\n");
    time(
        "select a connected area", [] {}, [&](int) { selectIsland(); });
    time("turn that area", selectIsland, [&](int) { trigger("rotateRight"); });
    time("drag everything past the edge", liftAll, [&](int far) { editor.drag({50, 50 + far}); });
    time("paste everything", copyAll, [&](int) { trigger("paste"); });
    time("grow with a quarter turn", beginRectangle, [&](int) { editor.drag({-1, -1}); });
    time(
        "invert the holes", [] {}, [&](int) { trigger("invertHoles"); });
    time(
        "cut a board from a picture", [] {},
        [&](int count) {
            picture.board({100, 40 + count});
        });
}

/// The longest stall of each thing that a person does with a full book.
void measureBook() {
    Random random(1);
    Book book;
    while (book.size() < Book::mostPuzzles - 1) {
        Board board = testing::holedBoard(random, 8, 8, 10);
        testing::scatter(random, board, testing::walker, 1);
        testing::scatter(random, board, testing::pawn, random.between(1, 8));
        book.pages.push_back(pageOf(testing::makePuzzle("capture", board)));
    }
    const QTemporaryDir folder;
    const QString path = folder.filePath("book.puzzle");
    DocumentFile::save(path, writeBook(book));

    Settings settings;
    Workspace workspace;
    MainWindow window(workspace, settings);
    window.resize(1440, 1000);
    window.show();
    runEvents(200);
    const auto time = [&](const char* name, int times, const std::function<void()>& step) {
        const StallMeter meter;
        for (; times > 0; --times) {
            step();
            do {
                runEvents(20);
            } while (window.files().isReading());
        }
        std::printf("| %s | %.0f |\n", name, meter.longest());
    };
    const auto command = [&](const char* name) {
        return [&window, name] { window.findChild<QAction*>(name)->trigger(); };
    };
    QScrollBar& bar = *window.findChild<QListView*>("pages")->verticalScrollBar();
    std::printf("\n| a book of 10,000 | longest stall, ms |\n| --- | ---: |\n");
    time("open", 1, [&] { window.files().open(path); });
    time("scroll far", 50, [&] { bar.setValue(random.below(bar.maximum())); });
    time("turn the page", 50, command("nextPuzzle"));
    time("edit a board", 20, command("rotateRight"));
    time("duplicate", 1, command("duplicate"));
    time("move", 20, command("moveLater"));
    time("sort by difficulty", 1, command("sortByDifficulty"));
    time("sort by title", 1, command("sortByTitle"));
    time("undo", 20, command("undo"));
    time("save", 1, command("save"));
    time("begin to play", 1, command("playMode"));
    time("turn the page in Play", 50, command("nextPuzzle"));
}

} // namespace
} // namespace caracole

int main(int argc, char** argv) {
    using namespace caracole;
    QStandardPaths::setTestModeEnabled(true);
    const QApplication application(argc, argv);
    setUpApplication();
    std::printf("| window | moves | frame, ms | slowest zoom, ms | longest stall, ms |\n"
                "| --- | ---: | ---: | ---: | ---: |\n");
    measure("tour, 100x100", testing::makePuzzle("tour", Board(100, 100)));
    measure("loop, 99x99", testing::makePuzzle("loop", Board(99, 99)));
    measure("tour, 1000x1000", testing::makePuzzle("tour", Board(1000, 1000)));
    measure("loop, 999x999", testing::makePuzzle("loop", Board(999, 999)));
    measureShaping();
    measureBook();
}
