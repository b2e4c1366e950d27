#pragma once

#include "app/control/document_file.h"
#include "app/control/off_thread.h"
#include "app/control/recovery.h"
#include "app/control/settings.h"
#include "app/control/workspace.h"
#include "app/widgets/panels/notice_bar.h"

#include <QObject>
#include <QScopedValueRollback>

#include <optional>

class QMimeData;

namespace caracole {

class CaseBar;

/// New, Open, Save and recovery, with the questions that keep them from losing work.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(QWidget* window, Workspace& workspace, Settings& settings);

    /// For the window to place.
    QWidgetList noticeBars() const;
    /// Shows a message above the board. An empty one takes the last one away.
    void notify(const QString& text);

    const QString& path() const { return file_.path(); }
    /// The file's name, or else the puzzle's title.
    QString displayName() const;

    void newPuzzle();
    void chooseExample();
    void chooseFile();
    void open(const QString& path);
    void openText(const QString& text);
    /// Puts in a puzzle that no file holds, unless the user keeps their unsaved work.
    bool adopt(Puzzle puzzle, bool isModified);
    static bool canTake(const QMimeData& dropped);
    /// Returns at once, so that a question does not hold up the program that it came from.
    void take(const QMimeData& dropped);
    /// These return whether the puzzle was saved.
    bool save();
    /// `naming` makes the proposed name from the present one.
    bool saveAs(const QString& naming = "%1");

    /// Asks about unsaved work. Returns whether the window may close.
    bool prepareToClose();
    /// Offers work that a crashed Caracole left behind, if there is any.
    void offerOrphan();

signals:
    void fileChanged();
    void saved();

private:
    // A request to close, or a drop, can arrive while a large file is read or written.
    template <typename Work> auto whileBusy(Work work) {
        const QScopedValueRollback busy(isBusy_, true);
        return runOffThread(std::move(work));
    }
    bool mayReplace();
    using Source = std::function<DocumentFile::Opened(const Hints&)>;
    std::optional<DocumentFile::Opened> read(const Source& source, const QString& failure);
    /// Returns whether it took the open puzzle's place.
    bool bringIn(DocumentFile::Opened opened, bool hasLeave);
    void checkMoves(const Reading& reading);
    void show(Puzzle puzzle, DocumentFile file, bool isModified);
    bool write(const QString& path);
    QString startingFolder() const;
    void recoverOrphan();

    QWidget* window_;
    Workspace& workspace_;
    Settings& settings_;
    DocumentFile file_;
    bool isBusy_ = false;
    Recovery recovery_;
    std::optional<Orphan> orphan_;
    NoticeBar* orphanNotice_;
    NoticeBar* recoveryNotice_;
    NoticeBar* notice_;
    CaseBar* cases_;
};

} // namespace caracole
