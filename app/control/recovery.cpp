#include "app/control/recovery.h"

#include "app/common/files.h"
#include "solver/format/puzzle_file.h"

#include <QStandardPaths>
#include <QUrl>
#include <QUuid>

// A copy is a puzzle file whose first line is a comment: "; unsaved FINGERPRINT PATH", with the
// fingerprint in hexadecimal and the path percent-encoded. Both are empty for work with no file.
namespace caracole {
namespace {

QString lockPathOf(const QString& path) {
    return path + ".lock";
}

/// A lock is free once its process has died, however old or young it is.
bool takeLock(QLockFile& lock) {
    lock.setStaleLockTime(0);
    return lock.tryLock(0);
}

std::string originLine(const DocumentFile& file) {
    const QByteArray line = "; unsaved " + file.fingerprint().toHex() + " " +
                            QUrl::toPercentEncoding(file.path(), "/") + "\n";
    return line.toStdString();
}

DocumentFile originIn(std::string_view line) {
    const QByteArrayList words = QByteArray(line.data(), std::ssize(line)).split(' ');
    return {QUrl::fromPercentEncoding(words.value(3)), QByteArray::fromHex(words.value(2))};
}

} // namespace

std::optional<Orphan> Orphan::find(const QDir& folder) {
    for (const QFileInfo& entry : folder.entryInfoList({"*.puzzle"}, QDir::Files, QDir::Time)) {
        Orphan orphan;
        orphan.path_ = entry.absoluteFilePath();
        orphan.time_ = entry.lastModified();
        orphan.lock_ = std::make_unique<QLockFile>(lockPathOf(orphan.path_));
        if (!takeLock(*orphan.lock_)) {
            continue;
        }
        try {
            const std::string text = readTextFile(orphan.path_);
            const std::size_t lineEnd = std::min(text.find('\n'), text.size());
            orphan.file_ = originIn(std::string_view(text).substr(0, lineEnd));
            orphan.puzzle_ = readPuzzleFile(std::string_view(text).substr(lineEnd)).puzzle;
            return orphan;
        } catch (const std::runtime_error&) {
            // It stays where it is: a later Caracole may have written it.
        }
    }
    return std::nullopt;
}

void Orphan::discard() {
    QFile::remove(path_);
    lock_.reset();
}

QDir Recovery::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

Recovery::Recovery(Document& document, const QDir& folder)
    : document_(document), folder_(folder),
      path_(folder.absoluteFilePath(QUuid::createUuid().toString(QUuid::Id128) + ".puzzle")),
      lock_(lockPathOf(path_)) {
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(500);
    connect(&delay_, &QTimer::timeout, this, &Recovery::writeCopy);
    connect(&document, &Document::changed, this, &Recovery::followDocument);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Recovery::followDocument);
}

Recovery::~Recovery() {
    if (delay_.isActive()) {
        writeCopy();
    }
    writer_.waitForDone();
}

bool Recovery::flush() {
    writer_.waitForDone();
    wasWritten_ = false;
    writeCopy();
    writer_.waitForDone();
    return wasWritten_;
}

void Recovery::discard() {
    delay_.stop();
    if (lock_.isLocked()) {
        writer_.start([path = path_] { QFile::remove(path); });
    }
}

void Recovery::followDocument() {
    // Not restarted by each edit, or steady painting would never be copied.
    if (!delay_.isActive()) {
        delay_.start();
    }
}

void Recovery::writeCopy() {
    delay_.stop();
    if (!document_.isModified()) {
        discard();
        return;
    }
    if (!lock_.isLocked() && !(folder_.mkpath(".") && takeLock(lock_))) {
        emit failed(tr("The folder %1 cannot be written.")
                        .arg(QDir::toNativeSeparators(folder_.absolutePath())));
        return;
    }
    writer_.start([this, puzzle = document_.puzzle(), origin = originLine(file_)] {
        try {
            writeFile(path_, origin + writePuzzleFile(puzzle));
            wasWritten_ = true;
        } catch (const FileError& error) {
            emit failed(error.cause());
        }
    });
}

} // namespace caracole
