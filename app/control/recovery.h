#pragma once

#include "app/control/background.h"
#include "app/control/document_file.h"
#include "app/control/workspace.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QTimer>

#include <memory>

namespace caracole {

/// What a recovery copy holds.
struct UnsavedWork {
    Book book{};
    int page = 0;
    /// The file that the work belongs to, if it had one.
    DocumentFile file{};
    /// False if only the attempt is unsaved.
    bool isModified = true;
    /// A player's moves in a book of one, apart from those that the puzzle stores.
    Solution attempt{};
};

/// Unsaved work that a crashed Caracole left behind. While this object lives, no other window is
/// offered the same work, unless the disk is too full for a lock.
class Orphan {
public:
    /// The newest one that no running Caracole holds.
    static std::optional<Orphan> find(const QDir& folder);

    const UnsavedWork& work() const { return work_; }
    const QDateTime& time() const { return time_; }

    void discard();

private:
    Orphan() = default;

    QString path_;
    std::unique_ptr<QLockFile> lock_;
    UnsavedWork work_;
    QDateTime time_;
};

/// Keeps a copy of a workspace's unsaved work in a file of its own, locked while this process
/// lives. A copy that fails is tried again until it works.
class Recovery : public QObject {
    Q_OBJECT

public:
    static QDir usualFolder();

    Recovery(Workspace& workspace, const QDir& folder);
    /// Leaves the copy if there is unsaved work that `discard` was not called for.
    ~Recovery() override;

    const QDir& folder() const { return folder_; }
    void setFile(const DocumentFile& file) { file_ = file; }

    /// Brings the copy up to date without the usual delay, or removes it if nothing is unsaved.
    void renew();
    /// The orphan's work is in the workspace now. Its old copy goes once that work is safe without
    /// it. Returns whether that is so already.
    bool supersede(Orphan orphan);
    /// The user chose to drop the work, and is closing the window.
    void discard();

signals:
    /// Comes once, however many tries fail.
    void failed(const QString& cause);
    /// After a failure, no work lacks a copy any more.
    void mended();

private:
    void renewSoon();
    Solution unsavedAttempt() const;
    void takeResult(const QString& failure);

    Workspace& workspace_;
    DocumentFile file_;
    QDir folder_;
    QString path_;
    QLockFile lock_;
    QTimer delay_;
    bool isFailing_ = false;
    bool isDiscarded_ = false;
    std::vector<Orphan> superseded_;
    /// The attempt of the latest copy. Most of a player's changes leave it as it is.
    Solution copiedAttempt_;
    Background writer_;
};

} // namespace caracole
