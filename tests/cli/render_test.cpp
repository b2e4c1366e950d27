#include "app/common/files.h"
#include "solver/format/puzzle_file.h"
#include "tests/cli/program.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

namespace caracole {

class RenderTest : public QObject {
    Q_OBJECT

    /// With an environment that names a platform which does not exist.
    void start(QProcess& process, const QString& arguments, const QString& scale = "1") const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("XDG_RUNTIME_DIR");
        environment.insert("QT_QPA_PLATFORM", "absent");
        environment.insert("QT_SCALE_FACTOR", scale);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(CARACOLE_CLI, ("render " + arguments).split(' '));
    }

    int render(const QString& arguments, const QString& scale = "1") {
        QProcess process;
        start(process, arguments, scale);
        const testing::Result result = testing::finish(process);
        said_ = result.output;
        return result.status;
    }

    QByteArray written(const QString& name) const {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QTemporaryDir folder_;
    QByteArray said_;

private slots:
    void initTestCase() { writeFile(folder_.filePath("one"), "type: capture\nboard:\n..P\nk.#\n"); }

    void writesEachFormatWithNoDisplay() {
        for (const auto& [name, signature] : {std::pair{"a.PNG", "\x89PNG"},
                                              {"a.svg", "<?xml"},
                                              {"a.gif", "GIF89a"},
                                              {"a.pdf", "%PDF"}}) {
            QCOMPARE(render(QString("one -o ") + name), 0);
            QCOMPARE(said_, "");
            QVERIFY(written(name).startsWith(signature));
        }
        QCOMPARE(render("one -o b.png", "2"), 0);
        QCOMPARE(written("b.png"), written("a.PNG"));
        QCOMPARE(render("one one -o w.pdf --worksheet --title Club"), 0);
        QCOMPARE(written("w.pdf").count("/Type /Page\n"), 2);
    }

    void eachSwitchChangesThePicture() {
        writeFile(folder_.filePath("swap"), "type: swap\nboard:\nB..\n...\nW..\n");
        QSet<QByteArray> pictures;
        for (const char* flag : {"", " --no-caption", " --no-goal", " --no-coordinates"}) {
            QCOMPARE(render(QString("swap -o s.png --no-answer") + flag), 0);
            pictures << written("s.png");
        }
        for (const char* flag : {"--route", "--no-lines", "--no-numbers", "--graph", "--with-graph",
                                 "--colours dark", "--colors grey"}) {
            QCOMPARE(render(QString("one --output s.png ") + flag), 0);
            pictures << written("s.png");
        }
        QCOMPARE(pictures.size(), 11);
    }

    void refusesBadUsageAndWritesNothing() {
        for (const auto& [arguments, cause] : {std::pair{"one -o x.jpg", "must end in"},
                                               {"one -o x.png --step 2", "ends at step 1"},
                                               {"one -o x.png --range 0-1", "does not apply"},
                                               {"one -o x.gif --range 3-1", "0-20"},
                                               {"one -o x.gif --range 2..3", "There is no step 2"},
                                               {"one -o x.png --size 5", "100 to 8000"},
                                               {"one one -o x.png", "--case"},
                                               {"one missing -o x.pdf", "missing: "}}) {
            QCOMPARE(render(arguments), 2);
            QVERIFY2(said_.contains(cause), said_.constData());
        }
        QCOMPARE(render("one -o nowhere/x.png"), 1);
        QVERIFY(QDir(folder_.path()).entryList({"x*"}).isEmpty());
    }

#ifdef Q_OS_LINUX
    void keepsTheOldFileAfterCtrlC() {
        // The warning about its stored moves tells that the program is past reading the file.
        writeFile(folder_.filePath("hard"),
                  writePuzzleFile(testing::tooHardToProve()) + "solution: zz1");
        writeFile(folder_.filePath("old.pdf"), "old");
        QProcess process;
        start(process, "hard -o old.pdf --time 600");
        QVERIFY(process.waitForReadyRead(-1));
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QCOMPARE(testing::finish(process).status, 130);
        QCOMPARE(written("old.pdf"), "old");
    }
#endif
};

CARACOLE_SUITE(RenderTest)

} // namespace caracole

#include "render_test.moc"
