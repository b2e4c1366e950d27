#include "app/common/files.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinterInfo>
#include <QProcess>
#include <QPushButton>
#include <QStandardPaths>
#include <QStatusBar>
#include <QTemporaryDir>

namespace caracole {

/// Prints through a CUPS server of its own, whose two printers are stopped, so that jobs stay in
/// the queue. One of them refuses new jobs.
class PrintingTest : public QObject {
    Q_OBJECT

    using Rig = testing::Rig;

    QTemporaryDir folder_;
    QProcess server_;

    void configure(const QString& name, const QString& text) const {
        writeFile(folder_.filePath(name), text.toStdString());
    }

    QByteArray spooled(const QString& name) const {
        QFile file(folder_.filePath("spool/" + name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// `fill` works the print dialog, whose Print button is then pressed.
    static void print(Rig& rig, const std::function<void(QDialog&)>& fill) {
        rig.answerOtherDialogs([&, isAsked = false](QDialog& dialog) mutable {
            auto* button = dialog.findChild<QPushButton*>("printExport");
            if (qobject_cast<QPrintDialog*>(&dialog) != nullptr) {
                fill(dialog);
                QTimer::singleShot(0, &dialog, &QDialog::accept);
            } else if (auto* box = qobject_cast<QMessageBox*>(&dialog)) {
                rig.window.statusBar()->showMessage(box->informativeText());
                box->reject();
                box->parentWidget()->close();
            } else if (button->isEnabled() && !std::exchange(isAsked, true)) {
                QTimer::singleShot(0, button, &QPushButton::click);
            }
        });
        rig.trigger("print");
    }

private slots:
    void initTestCase() {
        const QString program = QStandardPaths::findExecutable("cupsd", {"/usr/sbin", "/usr/bin"});
        if (program.isEmpty()) {
            QSKIP("It needs cupsd.");
        }
        configure("cupsd.conf",
                  QString("Listen %1\nBrowsing No\nDirtyCleanInterval 0\n"
                          "<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n")
                      .arg(qEnvironmentVariable("CUPS_SERVER")));
        configure("cups-files.conf",
                  QString("ServerRoot %1\nStateDir %1\nCacheDir %1/cache\nRequestRoot %1/spool\n"
                          "TempDir %1\nPrintcap %1/printcap\nErrorLog %1/log\nAccessLog "
                          "%1/log\nPageLog %1/log\n")
                      .arg(folder_.path()));
        const QString printer =
            "<Printer %1>\nDeviceURI file:///dev/null\nState Stopped\nAccepting %2\n</Printer>\n";
        configure("printers.conf", printer.arg("willing", "Yes") + printer.arg("refusing", "No"));
        server_.start(program, {"-f", "-c", folder_.filePath("cupsd.conf"), "-s",
                                folder_.filePath("cups-files.conf")});
        QVERIFY(
            Rig::waitFor([] { return QPrinterInfo::availablePrinterNames().contains("willing"); }));
    }

    void cleanupTestCase() {
        server_.kill();
        server_.waitForFinished();
    }

    void printsTheTypedPagesOnce() {
        Rig rig;
        rig.load(testing::makePuzzle("tour", Board(12, 12)));
        QVERIFY(rig.waitForVerdict());
        print(rig, [](QDialog& dialog) {
            dialog.findChild<QComboBox*>("printers")->setCurrentText("willing");
            dialog.findChild<QAbstractButton*>("pagesRadioButton")->click();
            dialog.findChild<QLineEdit*>("pagesLineEdit")->setText("2,4-5");
        });
        QCOMPARE(rig.window.statusBar()->currentMessage(), "Sent to the printer willing.");
        QCOMPARE(spooled("d00001-001").count("/Type /Page\n"), 3);
        QVERIFY(Rig::waitFor([&] { return spooled("c00001").contains("job-name"); }));
        QVERIFY(!spooled("c00001").contains("page-ranges"));
    }

    void saysSoWhenThePrinterRefuses() {
        Rig rig;
        QVERIFY(rig.waitForVerdict());
        print(rig, [](QDialog& dialog) {
            dialog.findChild<QComboBox*>("printers")->setCurrentText("refusing");
        });
        const QString news = rig.window.statusBar()->currentMessage();
        QVERIFY2(news.contains("The printer refused the job") && news.contains("refusing"),
                 qPrintable(news));
    }
};

CARACOLE_SUITE(PrintingTest)

} // namespace caracole

#include "printing_test.moc"
