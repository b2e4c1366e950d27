#include "app/common/files.h"

#include "solver/format/reader.h"
#include "tests/support/full_disk.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QScopeGuard>
#include <QStringEncoder>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace caracole {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void decodesWhatEditorsSave() {
        const QString text = "title: é – €";
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE,
              QStringConverter::Utf32LE, QStringConverter::Utf32BE}) {
            for (const auto flag :
                 {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
                QCOMPARE(decodeText(QStringEncoder(encoding, flag)(text)), text.toStdString());
            }
        }
        QCOMPARE(decodeText("title: \xE9 \x96 \x80"), text.toStdString());
        QCOMPARE(decodeText("caf\xE9"), "café");
        QCOMPARE(decodeText("\xEF\xBB\xBFtitle: \xC3\xA9\xE9"), "title: é\uFFFD");
    }

    void namesTheEncodingOfAFileThatIsNotUnicode() {
        const auto decoded = [](const QByteArray& title) {
            QString remark;
            const std::string text = decodeText("title: " + title + "\ntype: loop\n", &remark);
            return QString::fromStdString(text).section('\n', 0, 0).mid(7) + " " +
                   remark.section('.', 0, 0);
        };
        const QString assumed = " This file is not Unicode, so it was read as ";
        QCOMPARE(decoded("Año"), "Año ");
        QCOMPARE(decoded("A\xF1o"), "Año" + assumed + "Windows-1252");
        QCOMPARE(decoded("R\xF6sselspr\xFCnge f\xFCr gro\xDF"
                         "e"),
                 "Rösselsprünge für große" + assumed + "Windows-1252");
        // Two letters of Big5 are too few to tell, and a sentence is enough.
        QCOMPARE(decoded("\xA4\xA4\xA4\xE5"), "¤¤¤å" + assumed + "Windows-1252");
        QCOMPARE(
            decoded(QByteArray::fromHex("b36fac4fa440add3a6b3a4bbadd3c34da468aabac344a5d8a141a7daad"
                                        "ccad6ea5ceb3cca4d6aabaa842bcc6a5e6b4aba5a6adcc")),
            "這是一個有六個騎士的題目，我們要用最少的步數交換它們" + assumed + "Big5");
    }

    void refusesAFileOverTheLimit() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("huge"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(largestFileBytes + 1));
        QVERIFY_THROWS_EXCEPTION(FileError, readTextFile(file.fileName()));
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheOldFileWhole() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.puzzle");
        writeFile(path, "old");
        // One text fits Qt's buffer, and so fails only when flushed; the other does not.
        for (const std::size_t size : {100U, 100000U}) {
            {
                const testing::FullDisk fullDisk;
                QVERIFY_THROWS_EXCEPTION(FileError, writeFile(path, std::string(size, 'x')));
            }
            QCOMPARE(readTextFile(path), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"mine.puzzle"});
        }
    }

    void aReadOnlyFolderLeavesTheOldFileWhole() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.puzzle");
        writeFile(path, "old");
        QFile::setPermissions(path, QFile::permissions(path) | QFile::WriteOther);
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner | QFile::ExeOther);
        {
            // Root may write anywhere, so it plays another user for a moment.
            constexpr uid_t nobody = 65534;
            const uid_t user = geteuid();
            QVERIFY(user != 0 || seteuid(nobody) == 0);
            const auto restore = qScopeGuard([user] { QVERIFY(seteuid(user) == 0); });
            QVERIFY_THROWS_EXCEPTION(FileError, writeFile(path, "new"));
        }
        QFile::setPermissions(folder.path(), QFile::permissions(folder.path()) | QFile::WriteOwner);
        QCOMPARE(readTextFile(path), "old");
    }
#endif
};

CARACOLE_SUITE(FilesTest)

} // namespace caracole

#include "files_test.moc"
