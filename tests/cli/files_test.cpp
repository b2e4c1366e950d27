#include "app/common/files.h"

#include "app/common/encoding.h"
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
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            for (const auto flag :
                 {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
                QCOMPARE(decodeText(QStringEncoder(encoding, flag)(text)), text.toStdString());
            }
        }
        QCOMPARE(decodeText("title: \xE9 \x96 \x80"), text.toStdString());
        QCOMPARE(decodeText("caf\xE9"), "café");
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

    void hasEnglishPlurals() {
        QCOMPARE(QCoreApplication::translate("Swap", "%n move(s)", nullptr, 1), "1 move");
        QCOMPARE(QCoreApplication::translate("Swap", "%n move(s)", nullptr, 2), "2 moves");
    }
};

CARACOLE_SUITE(FilesTest)

} // namespace caracole

#include "files_test.moc"
