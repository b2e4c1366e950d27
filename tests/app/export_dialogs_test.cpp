#include "app/common/files.h"
#include "app/export/exporter.h"
#include "app/widgets/export/destinations.h"
#include "app/widgets/generator/request_form.h"
#include "solver/puzzles/registry.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QPrinter>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>

namespace caracole {

class ExportDialogsTest : public QObject {
    Q_OBJECT

    using Rig = testing::Rig;

    /// The rig answers no dialog while it is answering another.
    static void clickAndAnswer(QDialog& dialog, const char* button,
                               const std::function<void(QDialog&)>& answer) {
        QTimer::singleShot(0, &dialog, [&] {
            answer(*qobject_cast<QDialog*>(QApplication::activeModalWidget()));
        });
        dialog.findChild<QPushButton*>(button)->click();
    }

    QByteArray saved(QDialog& dialog, const QString& name, const QString& extension) const {
        clickAndAnswer(dialog, "saveExport", [&](QDialog& files) {
            files.findChild<QLineEdit*>("fileNameEdit")->setText(folder_.filePath(name));
            files.accept();
        });
        Rig::waitFor([&] { return !dialog.isVisible(); });
        return contentsOf(folder_.filePath(name + extension));
    }

    static QByteArray contentsOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static int pagesIn(const QByteArray& pdf) {
        return static_cast<int>(pdf.count("/Type /Page\n"));
    }

    QByteArray exportedPicture(Rig& rig, const QString& name) const {
        QByteArray png;
        rig.expectDialog([&](QDialog& dialog) { png = saved(dialog, name, ".png"); });
        rig.trigger("exportFile");
        return png;
    }

    QTemporaryDir folder_;
    const Puzzle puzzle_ = testing::makePuzzle("capture", testing::boardOf("..P./k#../...P"));

private slots:
    void givesTheTeacherTheSameSlideFromAnyWindow() {
        Rig rig;
        rig.load(puzzle_);
        QVERIFY(rig.waitForVerdict());
        rig.workspace.playback().jumpTo(2);
        const QByteArray slide = exportedPicture(rig, "light");
        const exporting::Exhibit exhibit{puzzle_, rig.workspace.solver().outcome()};
        QVERIFY(!QImage::fromData(slide).isNull());
        QCOMPARE(slide, encode({exhibit}, {.moment = exporting::Moment::Step, .step = 2},
                               exporting::Format::Png));
        rig.settings.set(setting::theme, static_cast<int>(ThemeChoice::Dark));
        rig.window.resize(700, 500);
        QCOMPARE(exportedPicture(rig, "dark"), slide);
    }

    void keepsTheAnswerFromAPlayer() {
        Rig rig;
        rig.load(puzzle_);
        QVERIFY(rig.waitForVerdict());
        rig.workspace.setMode(Mode::Play);
        const exporting::Options bare{.moment = exporting::Moment::Puzzle};
        QCOMPARE(exportedPicture(rig, "play"), encode({{puzzle_}}, bare, exporting::Format::Png));

        QByteArray pdf;
        rig.expectDialog([&](QDialog& dialog) { pdf = saved(dialog, "play", ".pdf"); });
        rig.trigger("print");
        QCOMPARE(pagesIn(pdf), 1);

        QGuiApplication::clipboard()->clear();
        rig.trigger("copyImage");
        QVERIFY(Rig::waitFor([] { return !QGuiApplication::clipboard()->image().isNull(); }));
        const QByteArray board = encode({{puzzle_}}, {.moment = bare.moment, .hasCaption = false},
                                        exporting::Format::Png);
        QCOMPARE(QGuiApplication::clipboard()->image(), QImage::fromData(board));
    }

    void givesTheCoachTwelvePuzzlesAndTheirKey() {
        Rig rig;
        generator::Request request = generator::Request::usual(*findType("capture"));
        request.count = 12;
        request.rises = true;
        rig.expectDialog([&](QDialog& dialog) {
            dialog.findChild<RequestForm*>()->setRequest(request);
            Rig::waitFor([&] {
                return dialog.findChild<QLabel*>("headline")->text().startsWith("12 puzzle");
            });
            dialog.accept();
        });
        rig.trigger("generate");
        std::vector<exporting::Exhibit> exhibits;
        for (const SharedPage& page : rig.workspace.book().pages) {
            exhibits.push_back({page->puzzle});
        }
        QCOMPARE(exhibits.size(), 12);
        QByteArray pdf;
        rig.expectDialog([&](QDialog& dialog) { pdf = saved(dialog, "sheet", ".pdf"); });
        rig.trigger("worksheet");
        QCOMPARE(pagesIn(pdf), 3);
        rig.expectDialog([&](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("firstPuzzle")->setValue(7);
            pdf = saved(dialog, "half", ".pdf");
        });
        rig.trigger("worksheet");
        QCOMPARE(pagesIn(pdf), 2);

        QPrinter printer;
        printer.setOutputFileName(folder_.filePath("key.pdf"));
        printer.setFromTo(3, 3);
        printExport(printer, exhibits, {.product = exporting::Product::Worksheet}, {});
        QCOMPARE(pagesIn(contentsOf(printer.outputFileName())), 1);
    }

    void previewsALooseGridBeforeAddingIt() {
        const QString path = folder_.filePath("outline.txt");
        writeFile(path, "....\n....\n....\n");
        Rig rig;
        QString doubt;
        rig.expectFileDialog(path);
        rig.expectDialog([&](QDialog& dialog) {
            doubt = dialog.findChild<QLabel*>("advice")->text();
            dialog.accept();
        });
        rig.trigger("addFiles");
        rig.waitForReading();
        QVERIFY(doubt.contains("more than one type"));
        QCOMPARE(rig.workspace.book().size(), 2);
    }

    void cancelsASaveAndStaysOpen() {
        Rig rig;
        rig.load(testing::tooHardToProve());
        QString status;
        rig.expectDialog([&](QDialog& dialog) {
            clickAndAnswer(dialog, "saveExport", [&](QDialog& files) {
                files.findChild<QLineEdit*>("fileNameEdit")->setText(folder_.filePath("never.pdf"));
                files.accept();
            });
            dialog.reject();
            Rig::waitFor([&] { return dialog.findChild<QPushButton*>("saveExport")->isEnabled(); });
            status = dialog.isVisible() ? rig.textOf("exportStatus") : QString();
            dialog.reject();
        });
        rig.trigger("worksheet");
        QVERIFY(status.startsWith("Cancelled"));
        QVERIFY(!QFile::exists(folder_.filePath("never.pdf")));
    }
};

CARACOLE_SUITE(ExportDialogsTest)

} // namespace caracole

#include "export_dialogs_test.moc"
