#pragma once

#include "app/control/background.h"
#include "app/control/document_file.h"
#include "app/control/recovery.h"
#include "app/control/settings.h"
#include "app/control/workspace.h"
#include "app/widgets/panels/notice_bar.h"

#include <QObject>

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
    /// These two return at once, and read in the background. Another puzzle that is put in
    /// meanwhile ends the reading.
    void open(const QString& path);
    void openText(const QString& text);
    bool isReading() const { return reading_.isRunning(); }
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
    bool mayReplace();
    using Source = std::function<DocumentFile::Opened(const Hints&)>;
    /// `path` is empty for text that no file holds.
    void read(Source source, const QString& path);
    void arrive(DocumentFile::Opened opened, const QString& path);
    /// Returns whether it took the open puzzle's place.
    bool bringIn(DocumentFile::Opened opened);
    void checkMoves(const Reading& reading);
    void show(Puzzle puzzle, DocumentFile file, bool isModified);
    bool write(const QString& path);
    QString startingFolder() const;
    void recoverOrphan();

    QWidget* window_;
    Workspace& workspace_;
    Settings& settings_;
    DocumentFile file_;
    /// The user has agreed to let the open puzzle go, and has not changed it since.
    bool hasLeave_ = false;
    Recovery recovery_;
    std::optional<Orphan> orphan_;
    /// Other copies wait until the recovered work has one of its own.
    bool owesOffer_ = false;
    NoticeBar* orphanNotice_;
    NoticeBar* recoveryNotice_;
    NoticeBar* notice_;
    CaseBar* cases_;
    Background reading_;
};

} // namespace caracole
