#include "app/control/recovery.h"

#include "app/common/files.h"
#include "solver/format/notation.h"
#include "solver/puzzles/registry.h"

#include <QStandardPaths>
#include <QUrl>
#include <QUuid>

#include <algorithm>

namespace caracole {
namespace {

using namespace std::chrono_literals;

// A copy is a book whose first line is a comment: "; unsaved FINGERPRINT PATH", with the
// fingerprint in hexadecimal and the path percent-encoded. Both are empty for work with no file.
// The line may go on with " modified" or " unmodified", then the open page, then " attempt: MOVES".

QString lockPathOf(const QString& path) {
    return path + ".lock";
}

/// A lock is free once its process has died, however old, young or empty its file is. The system
/// does not let a living process's be removed.
bool takeLock(QLockFile& lock) {
    lock.setStaleLockTime(0);
    return lock.tryLock(0) || (lock.removeStaleLockFile() && lock.tryLock(0));
}

std::string firstLineOf(const UnsavedWork& work) {
    std::string line = "; unsaved " + work.file.fingerprint().toHex().toStdString() + " " +
                       QUrl::toPercentEncoding(work.file.path(), "/").toStdString() +
                       (work.isModified ? " modified " : " unmodified ") +
                       std::to_string(work.page);
    if (!work.attempt.isEmpty()) {
        const Puzzle& puzzle = work.book.pages.front()->puzzle;
        line +=
            " attempt: " + writeSolution(puzzle.board, work.attempt, traitsOf(puzzle).notation());
        std::ranges::replace(line, '\n', ' ');
    }
    return line + '\n';
}

UnsavedWork readCopy(std::string_view text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    const std::string_view origin = line.substr(0, line.find(" attempt:"));
    const QByteArrayList words = QByteArray(origin.data(), std::ssize(origin)).split(' ');
    UnsavedWork work{
        .book = Book::of(readBook(text.substr(line.size()), Chessmen::Nowhere, BookLimits::Waived)),
        .page = words.value(5).toInt(),
        .file = {QUrl::fromPercentEncoding(words.value(3)), QByteArray::fromHex(words.value(2))},
        .isModified = words.value(4) != "unmodified"};
    if (const std::optional<Entry> moves =
            findEntry(LineReader(line.substr(origin.size())), {"attempt"})) {
        const Puzzle& puzzle = work.book.pages.front()->puzzle;
        work.attempt = readSolution(*moves, puzzle.board, traitsOf(puzzle).notation());
    }
    return work;
}

/// Writes the copy, or removes it if there is no work. Returns the cause if that fails.
QString store(const std::optional<UnsavedWork>& work, const QString& path) {
    try {
        if (work) {
            writeBytes(path, firstLineOf(*work) + writeBook(work->book));
        } else {
            QFile::remove(path);
        }
    } catch (const FileError& error) {
        return error.cause();
    }
    return {};
}

} // namespace

std::optional<Orphan> Orphan::find(const QDir& folder) {
    for (const QFileInfo& entry : folder.entryInfoList({"*.puzzle"}, QDir::Files, QDir::Time)) {
        Orphan orphan;
        orphan.path_ = entry.absoluteFilePath();
        orphan.time_ = entry.lastModified();
        orphan.lock_ = std::make_unique<QLockFile>(lockPathOf(orphan.path_));
        // Any other error means that nobody holds it, but no lock can be written.
        if (!takeLock(*orphan.lock_) && orphan.lock_->error() == QLockFile::LockFailedError) {
            continue;
        }
        try {
            // Unlike a puzzle file, a copy may be of any size.
            if (QFile file(orphan.path_); file.open(QIODevice::ReadOnly)) {
                orphan.work_ = readCopy(decodeText(file.readAll()));
                return orphan;
            }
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

Recovery::Recovery(Workspace& workspace, const QDir& folder)
    : workspace_(workspace), folder_(folder),
      path_(folder.absoluteFilePath(QUuid::createUuid().toString(QUuid::Id128) + ".puzzle")),
      lock_(lockPathOf(path_)) {

    delay_.setSingleShot(true);
    Document& document = workspace.document();
    connect(&delay_, &QTimer::timeout, this, &Recovery::renew);
    connect(&document, &Document::changed, this, &Recovery::renewSoon);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Recovery::renewSoon);
    connect(&workspace.player(), &Player::changed, this, [this] {
        if (!delay_.isActive() && unsavedAttempt() != copiedAttempt_) {
            renewSoon();
        }
    });
}

Recovery::~Recovery() {
    blockSignals(true); // the window that would hear of a failure is half gone
    if (delay_.isActive()) {
        renew();
    }
    writer_.finish();
}

void Recovery::renew() {
    delay_.stop();
    copiedAttempt_ = unsavedAttempt();
    const bool isModified = workspace_.document().isModified();
    const bool isNeeded = !isDiscarded_ && (isModified || !copiedAttempt_.isEmpty());
    if (!lock_.isLocked() && !isNeeded) {
        takeResult({});
        return;
    }
    if (!lock_.isLocked() && !(folder_.mkpath(".") && takeLock(lock_))) {
        takeResult(tr("The folder %1 cannot be written.")
                       .arg(QDir::toNativeSeparators(folder_.absolutePath())));
        return;
    }
    std::optional<UnsavedWork> work;
    if (isNeeded) {
        work = {workspace_.book(), workspace_.document().page(), file_, isModified, copiedAttempt_};
    }
    writer_.start([path = path_, work = std::move(work)](
                      const Background::StopFlag& /*stop*/) { return store(work, path); },
                  [this](const QString& failure) { takeResult(failure); });
}

bool Recovery::supersede(Orphan orphan) {
    superseded_.push_back(std::move(orphan));
    renew();
    writer_.finish();
    return superseded_.empty();
}

void Recovery::discard() {
    isDiscarded_ = true;
    renew();
}

void Recovery::renewSoon() {
    // Not restarted by each edit, or steady painting would never be copied.
    if (!delay_.isActive()) {
        delay_.start(500ms);
    }
}

Solution Recovery::unsavedAttempt() const {
    return workspace_.hasUnsavedAttempt() ? workspace_.player().attempt()->played() : Solution();
}

void Recovery::takeResult(const QString& failure) {
    const bool wasFailing = std::exchange(isFailing_, !failure.isEmpty());
    if (isFailing_) {
        delay_.start(2s);
    } else {
        std::ranges::for_each(superseded_, &Orphan::discard);
        superseded_.clear();
    }
    if (isFailing_ != wasFailing) {
        isFailing_ ? emit failed(failure) : emit mended();
    }
}

} // namespace caracole
