#pragma once

#include "app/control/document.h"
#include "app/control/document_file.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <memory>
#include <optional>

namespace caracole {

/// Unsaved work that a crashed Caracole left behind. While this object lives, no other window is
/// offered the same work.
class Orphan {
public:
    /// The newest one that no running Caracole holds.
    static std::optional<Orphan> find(const QDir& folder);

    const Puzzle& puzzle() const { return puzzle_; }
    /// The file that the work belongs to, if it had one.
    const DocumentFile& file() const { return file_; }
    const QDateTime& time() const { return time_; }

    void discard();

private:
    Orphan() = default;

    QString path_;
    std::unique_ptr<QLockFile> lock_;
    Puzzle puzzle_;
    DocumentFile file_;
    QDateTime time_;
};

/// Keeps a copy of a document's unsaved work in a file of its own, locked while this process lives.
class Recovery : public QObject {
    Q_OBJECT

public:
    static QDir usualFolder();

    Recovery(Document& document, const QDir& folder);
    /// Leaves the copy if there is unsaved work that `discard` was not called for.
    ~Recovery() override;

    const QDir& folder() const { return folder_; }
    void setFile(const DocumentFile& file) { file_ = file; }

    /// Writes the copy at once and waits for it. Returns whether that worked.
    bool flush();
    /// The user chose to drop the work.
    void discard();

signals:
    void failed(const QString& cause);

private:
    void followDocument();
    void writeCopy();

    Document& document_;
    DocumentFile file_;
    QDir folder_;
    QString path_;
    QLockFile lock_;
    QTimer delay_;
    std::atomic<bool> wasWritten_ = false;
    /// One thread, so that writes and removals keep their order.
    QThreadPool writer_;
};

} // namespace caracole
