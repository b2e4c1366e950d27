#include "app/common/files.h"
#include "app/common/wording.h"
#include "app/export/animation.h"
#include "app/export/exporter.h"
#include "app/export/stage.h"
#include "app/render/board_theme.h"
#include "app/render/figures.h"
#include "app/render/geometry.h"
#include "app/render/trail.h"
#include "tests/support/boards.h"
#include "tests/support/full_disk.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <cstdlib>
#include <numeric>
#include <set>

namespace caracole::exporting {

class ExportFilesTest : public QObject {
    Q_OBJECT

    static Exhibit solved(const char* type, const Board& board) {
        std::vector<Exhibit> exhibits{{testing::makePuzzle(type, board)}};
        findAnswers(exhibits, {}, {});
        return exhibits.front();
    }

    /// What a reader can select on a page, or nothing if it is no well-formed SVG.
    static QString wordsOn(Pages pages, int page = 0) {
        pages.drawings = {pages.drawings.at(page)};
        QXmlStreamReader xml(svgOf(pages));
        QStringList words;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") {
                words << xml.readElementText();
            }
        }
        return xml.hasError() ? QString() : words.join(' ').replace(QChar::Nbsp, ' ');
    }

    /// The share of pixels whose grey levels differ by more than the tolerance.
    static double difference(const QImage& one, const QImage& other, int tolerance) {
        if (one.size() != other.size()) {
            return 1;
        }
        double differing = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                differing +=
                    std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > tolerance ? 1 : 0;
            }
        }
        return differing / one.width() / one.height();
    }

    Exhibit capture_;
    Exhibit swap_;

private slots:
    void aNarrowPictureOfALargeBoardIsMostlyBoard() {
        const Exhibit exhibit{testing::makePuzzle("loop", Board(70, 70))};
        const QSize size =
            QImage::fromData(encode({exhibit}, {.size = {500, 0}}, Format::Png)).size();
        QCOMPARE(size.width(), 500);
        QVERIFY(size.height() < 650);
    }

    void initTestCase() {
        capture_ = solved("capture", testing::boardOf("..P./k#../...P"));
        swap_ = solved("swap", testing::boardOf("BBB/.../.../WWW"));
    }

    void drawsVectorsThatLookLikeThePng() {
        for (const Exhibit& exhibit :
             {capture_, swap_, solved("loop", Board(4, 4)), solved("tour", Board(3, 4))}) {
            QSvgRenderer svg(encode({exhibit}, {.hasCaption = false}, Format::Svg));
            const QImage drawn = paintedImage(svg.defaultSize(), 1, Qt::red,
                                              [&](QPainter& painter) { svg.render(&painter); });
            const QByteArray png =
                encode({exhibit}, {.size = svg.defaultSize(), .hasCaption = false}, Format::Png);
            const double share = difference(drawn, QImage::fromData(png), 70);
            QVERIFY2(share < 0.02, QByteArray::number(share).constData());
        }
    }

    void embedsNoPixelsInVectors() {
        Board large(600, 3);
        large.set({599, 0}, testing::walker);
        large.set({0, 2}, 'P');
        for (const Exhibit& exhibit :
             {capture_, swap_, solved("tour", Board(10, 10)), solved("capture", large)}) {
            QVERIFY(exhibit.outcome.solution);
            const QByteArray svg = encode({exhibit}, {}, Format::Svg);
            const QByteArray pdf = encode({exhibit}, {}, Format::Pdf);
            QVERIFY(svg.contains("<svg") && !svg.contains("<image"));
            QVERIFY(pdf.startsWith("%PDF") && !pdf.contains("/Subtype /Image"));
        }
    }

    void leavesThePaintersFontToWhoeverDrawsNext() {
        const Man lettered{{'A', {}, Side::Neutral}};
        paintedImage({50, 50}, 1, Qt::white, [&](QPainter& painter) {
            const QFont font = painter.font();
            paintGoalMarker(painter, {0, 0, 50, 50}, lettered);
            QCOMPARE(painter.font(), font);
        });
    }

    void aWorksheetTellsEachPuzzlesOwnTask() {
        const std::vector<Exhibit> exhibits{
            {testing::chessPuzzle("capture", "R.*")},
            {testing::chessPuzzle("capture", "..k/R..", {{"aim", "check"}})}};
        const QString words = wordsOn(
            layOut(exhibits, {.product = Product::Worksheet, .hasKey = false}, Format::Pdf));
        QVERIFY(words.contains("Reach the star") && words.contains("Give check"));
        QVERIFY(!words.contains("every pawn"));
    }

    void linesUpTheBoardsOfARowUnderUnequalCaptions() {
        std::vector<Exhibit> exhibits(2, {testing::makePuzzle("loop", Board(4, 4))});
        exhibits.back().puzzle.task = "One more line.";
        const Options options{.product = Product::Worksheet, .puzzlesPerPage = 4, .hasKey = false};
        const QImage page = imageOf(layOut(exhibits, options, Format::Pdf), 0, 1);
        const auto boardTopAt = [&](int x) {
            int y = 0;
            while (y < page.height() && page.pixelColor(x, y) != options.theme().lightSquare) {
                ++y;
            }
            return y;
        };
        QVERIFY(boardTopAt(90) < page.height());
        QCOMPARE(boardTopAt(page.width() / 2 + 51), boardTopAt(90));
    }

    void namesOnlyAPieceThatTheBoardDoesNotShowPlainly() {
        const auto label = [](const char* type, const char* rows, const char* piece) {
            return unusualPieceLabel(
                testing::makePuzzle(type, testing::boardOf(rows), {{"piece", piece}}));
        };
        QCOMPARE(label("capture", "k.P", "rook"), "");
        QCOMPARE(label("capture", "k.P", "camel"), "Camel (1,3)");
        QCOMPARE(label("tour", "...", "knight"), "Knight");
        QCOMPARE(notableRulesLabel(swap_.puzzle), "");
        QCOMPARE(notableRulesLabel(testing::makePuzzle("loop", Board(2, 2))),
                 "Turns after every step");
        QCOMPARE(notableRulesLabel(testing::makePuzzle("solitaire", testing::boardOf("RR"))),
                 "Every move takes");
    }

    void aWorksheetListsTheRulesOfATaskThatItCuts() {
        Exhibit wordy{testing::chessPuzzle("capture", "R.*", {{"chain", "yes"}})};
        wordy.puzzle.task = QString("Think hard. ").repeated(30).toStdString();
        const Options sheet{.product = Product::Worksheet, .puzzlesPerPage = 9, .hasKey = false};
        QVERIFY(wordsOn(layOut({wordy, swap_}, sheet, Format::Pdf)).contains("every move takes"));
    }

    void keepsATitleAsText() {
        Exhibit exhibit = capture_;
        exhibit.puzzle.title = "<g a=\"1\"></g> & \x01%1 font-family=\"x\"";
        QVERIFY(wordsOn(layOut({exhibit}, {}, Format::Svg))
                    .startsWith("<g a=\"1\"></g> &  %1 font-family=\"x\""));
    }

    void callsOnlyAProvedSolutionOptimal() {
        Exhibit unproved = capture_;
        unproved.outcome.bound = 1;
        for (const Product product : {Product::Picture, Product::StepSheet, Product::Worksheet}) {
            const auto words = [&](const Exhibit& exhibit) {
                const Pages pages = layOut({exhibit}, {.product = product}, Format::Pdf);
                return wordsOn(pages, product == Product::Worksheet ? 1 : 0);
            };
            QVERIFY(words(capture_).contains("Optimal"));
            QVERIFY(words(unproved).contains("Best so far"));
            QVERIFY(!words(unproved).contains("Optimal"));
            QVERIFY(words(solved("capture", testing::boardOf("k../.P./...")))
                        .contains(product == Product::StepSheet ? "nothing can reach b2"
                                                                : "out of reach"));
            QVERIFY(words({capture_.puzzle}).contains("There may still be a solution"));
        }
    }

    void fitsTheStepsWithoutTheirArgumentOnOnePage() {
        Options sheet{.product = Product::StepSheet, .paper = QPageSize::Letter};
        sheet.hasArgument = false;
        const Pages pages = layOut({swap_}, sheet, Format::Pdf);
        QCOMPARE(pages.count(), 1);
        const QString words = wordsOn(pages);
        for (const char* part : {"Swap the white and black knights", "Optimal: 16 moves",
                                 "exhaustive", "Move graph"}) {
            QVERIFY2(words.contains(part), part);
        }
        for (int step = 1; step <= 16; ++step) {
            QVERIFY(words.contains(QString(" %1. ").arg(step)));
        }
    }

    void keepsTheKeyOnItsOwnPage() {
        Exhibit exhibit = capture_;
        exhibit.puzzle.notes = {"A spoiler"};
        const Pages pages =
            layOut(std::vector(12, exhibit), {.product = Product::Worksheet}, Format::Pdf);
        QCOMPARE(pages.count(), 3);
        const QString exercises = wordsOn(pages, 1);
        QVERIFY(exercises.contains("Puzzle 12"));
        QVERIFY(!exercises.contains("Optimal") && !exercises.contains("×") &&
                !exercises.contains("spoiler"));
        QCOMPARE(wordsOn(pages, 2).count("Optimal"), 12);
    }

    void pacesFramesAtEverySpeed() {
        for (const double speed : {0.2, 1.25, 9.0, 24.0, 26.0, 400.0}) {
            const std::vector<Frame> frames = framesOf({10, 410}, speed, speed < 5);
            QCOMPARE(frames.front().position, 10.0);
            QCOMPARE(frames.back().position, 410.0);
            QVERIFY(frames.back().hundredths >= 300);
            double seconds = 0;
            for (std::size_t index = 1; index + 1 < frames.size(); ++index) {
                QVERIFY(frames[index].position > frames[index - 1].position);
                // Browsers slow down any frame that is shorter.
                QVERIFY(frames[index].hundredths >= 2);
                seconds += frames[index].hundredths / 100.0;
            }
            QVERIFY(std::abs(seconds * speed / 400 - 1) < 0.1);
        }
    }

    void animatesUpToTheStillOfTheLastStep() {
        const Options options{.product = Product::Animation,
                              .size = {380, 0},
                              .hasCaption = false,
                              .range = StepRange{0, 2},
                              .movesPerSecond = 4};
        QByteArray gif = encode({capture_}, options, Format::Gif);
        QBuffer buffer(&gif);
        QImageReader reader(&buffer);
        QCOMPARE(reader.loopCount(), -1);
        QVERIFY(reader.imageCount() > 6);
        const QImage first = reader.read();
        QImage last;
        for (int frame = 1; frame < reader.imageCount(); ++frame) {
            last = reader.read();
        }
        QCOMPARE(reader.nextImageDelay(), 3000);
        const QImage still = QImage::fromData(
            encode({capture_},
                   {.moment = Moment::Step, .step = 2, .size = options.size, .hasCaption = false},
                   Format::Png));
        QVERIFY(difference(first, still, 20) > 0.01);
        QCOMPARE(difference(last, still, 20), 0.0);
        QVERIFY(difference(last, still, 0) < 0.05);
    }

    void takesARangeOfALongSolution() {
        const Exhibit tour = solved("tour", Board(72, 72));
        QVERIFY_THROWS_EXCEPTION(ExportError,
                                 encode({tour}, {.product = Product::Animation}, Format::Gif));
        QCOMPARE(layOut({tour}, {.product = Product::StepSheet}, Format::Pdf).count(), 1);
        QCOMPARE(
            layOut({tour}, {.product = Product::StepSheet, .range = StepRange{7, 9}}, Format::Pdf)
                .count(),
            4);
    }

    void leavesTheOldFileWhenItFailsOrIsCancelled() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.gif");
        writeFile(path, "old");
        std::atomic<bool> stop = false;
        const Progress progress{&stop, [&](Progress::Phase, int done, int) { stop = done >= 2; }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, save({capture_}, {.product = Product::Animation},
                                                 Format::Gif, path, progress));
#ifdef Q_OS_UNIX
        bool hasFailed = false;
        try {
            const testing::FullDisk full;
            save({capture_}, {}, Format::Svg, path);
        } catch (const FileError&) {
            hasFailed = true;
        }
        QVERIFY(hasFailed);
#endif
        QCOMPARE(readTextFile(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void numbersEveryMoveOfAWholeAnswerOrNone() {
        const auto numbersOn = [](const Exhibit& exhibit) {
            const Stage stage(exhibit, {});
            const Board& board = exhibit.puzzle.board;
            const Geometry geometry{.viewport = {},
                                    .origin = {},
                                    .squareSize = 96,
                                    .rows = board.rows(),
                                    .columns = board.columns()};
            std::vector<int> moves(exhibit.moveCount());
            std::iota(moves.begin(), moves.end(), 0);
            QPainter unused;
            std::set<int> numbers;
            for (const TrailNumber& tag : placeTrailNumbers(
                     {unused, stage.answer(), geometry, BoardTheme::paper()}, moves)) {
                numbers.insert(tag.number);
            }
            return std::ssize(numbers);
        };
        QCOMPARE(numbersOn(solved("swap", testing::boardOf("##B##/#...B/..##./#..##/#WW##"))), 20);
        QCOMPARE(numbersOn(swap_), 16);
        // The piece returns to the middle seven times.
        QCOMPARE(numbersOn(solved("capture", testing::boardOf("#P#P#/P###P/##k##/P###P/#P#P#"))),
                 15);
        // Forty moves would bury ten squares.
        QCOMPARE(numbersOn(solved("swap", testing::boardOf("#W##/#..#/#W../B.B."))), 0);
    }

    void marksTheSquaresThatAReasonSpeaksOf() {
        std::vector<Exhibit> exhibits{
            {testing::makePuzzle("tour", Board(5, 7), {{"piece", "camel"}})}};
        findAnswers(exhibits, {}, {});
        Exhibit& camel = exhibits.front();
        Options sheet{.product = Product::StepSheet};
        sheet.hasArgument = false;
        const QString words = wordsOn(layOut(exhibits, sheet, Format::Pdf));
        QVERIFY(words.contains("route may use another") && words.contains("the marked squares"));
        const auto firstPage = [&] { return imageOf(layOut(exhibits, sheet, Format::Pdf), 0, 1); };
        const QImage marked = firstPage();
        camel.outcome.proof = Message(camel.outcome.proof).about({});
        QVERIFY(marked != firstPage());

        const Stage unfinished({testing::makePuzzle("tour", testing::boardOf("k.k"))}, {});
        QCOMPARE(unfinished.answer().highlights.size(), 2U);
    }

    void choosesThePaperOfTheUsersRegion() {
        const auto paperWith = [](const char* all, const char* paper, const char* language) {
            const QByteArrayList before = {qgetenv("LC_ALL"), qgetenv("LC_PAPER"), qgetenv("LANG")};
            const auto put = [](const QByteArrayList& values) {
                qputenv("LC_ALL", values[0]);
                qputenv("LC_PAPER", values[1]);
                qputenv("LANG", values[2]);
            };
            put({all, paper, language});
            const QPageSize::PageSizeId id = usualPaper().id();
            put(before);
            return id;
        };
        QCOMPARE(paperWith("", "", "en_US.UTF-8"), QPageSize::Letter);
        QCOMPARE(paperWith("", "de_DE.UTF-8", "en_US.UTF-8"), QPageSize::A4);
        QCOMPARE(paperWith("", "es_CL.UTF-8", "de_DE.UTF-8"), QPageSize::Letter);
        QCOMPARE(paperWith("en_GB.UTF-8", "en_US.UTF-8", "en_US.UTF-8"), QPageSize::A4);
    }
};

CARACOLE_SUITE(ExportFilesTest)

} // namespace caracole::exporting

#include "export_files_test.moc"
