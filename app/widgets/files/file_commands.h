#pragma once

#include "app/control/background.h"
#include "app/control/document_file.h"
#include "app/control/editing/silhouette.h"
#include "app/control/examples.h"
#include "app/control/recovery.h"
#include "app/control/settings.h"
#include "app/control/workspace.h"
#include "app/widgets/kit/notice_bar.h"

#include <QObject>

#include <optional>

class QMimeData;

namespace caracole {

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
    /// The `id` of the course's chapter that is open, if one is.
    const QString& chapter() const { return chapter_; }
    /// The file's name, or else the title of the book or of its one puzzle.
    QString displayName() const;
    /// For a file made from the book. `naming` makes its name from the present one.
    QString proposedPath(const QString& naming, const QString& suffix) const;

    void newPuzzle();
    void chooseExample();
    void chooseFile();
    void choosePicture();
    /// These return at once, and read in the background. Another book that is put in meanwhile
    /// ends the reading.
    void open(const QString& path);
    void openText(const QString& text);
    void addFiles(const QStringList& paths, int before);
    bool isReading() const { return reading_.isRunning(); }
    /// Reads at once and asks nothing. Returns whether it could.
    bool reopen(const QString& path, int page);

    /// These put in a book that no file holds, unless the user keeps their unsaved work.
    bool adopt(Book book, bool isModified, int page = 0);
    bool openChapter(const Chapter& chapter, int page = 0);
    /// Into the open book, or else it says why not. They go after the open page, unless told.
    bool add(const Pages& pages, std::optional<int> before = {});
    void chooseFilesToAdd();

    static bool canTake(const QMimeData& dropped);
    /// Returns at once, so that a question does not hold up the program that it came from. One file
    /// is opened, and so is text unless a book of several is open. The rest is added, as is all
    /// that has a place to go `before`.
    void take(const QMimeData& dropped, std::optional<int> before = {});

    /// These return whether the book was saved.
    bool save();
    bool saveAs(const QString& naming = "%1");
    /// With the player's moves. Only a file that holds an attempt already can be reused.
    bool saveAttempt(bool mayReuseFile);

    /// Writes a copy that gives no answer away. The open book stays as it is.
    void saveForSharing();
    /// Asks about unsaved work. Returns whether the window may close.
    bool prepareToClose();
    /// The same before a pupil takes over, who must not be left to decide about it.
    bool prepareForPupil();
    /// Says why not, while the board is locked.
    bool mayEditBoard();
    /// Asks if there is an unsaved one.
    bool mayGiveUpAttempt();
    /// Offers work that a crashed Caracole left behind, if there is any.
    void offerOrphan();

signals:
    void fileChanged();
    void saved(const QString& path);
    /// One was opened, pasted or dropped.
    void pictureRead(const caracole::Silhouette& picture);

private:
    bool mayReplace();
    bool setAttemptAside();
    struct Source {
        std::function<DocumentFile::Opened(const Hints&)> load;
        /// Empty for text that no file holds.
        QString path{};
    };
    static Source sourceOfFile(const QString& path);
    static Source sourceOfText(const QString& text);
    /// With a place to go `before` they are added. Otherwise there is one, to be opened.
    void read(const std::vector<Source>& sources, std::optional<int> before = {});
    /// `path` is empty if no file holds it.
    void readPicture(std::function<Silhouette()> load, const QString& path = {});
    void openPicture(const QString& path);
    /// Asks whatever the reading leaves open. Gives no pages if there is none to take.
    Book bookFrom(DocumentFile::Opened opened, const QString& path, QStringList& remarks);
    void checkFirstOf(const std::vector<Reading>& solutions);
    void arrive(DocumentFile::Opened opened, const QString& path);
    void checkOutput(const std::string& output);
    void checkMoves(const Solution& moves, const std::optional<Message>& problem);
    void show(Book book, DocumentFile file, bool isModified, int page = 0,
              const QString& chapter = {});
    QString askWhereToSave(const QString& title, const QString& naming);
    std::optional<DocumentFile> writeText(const QString& path, const std::string& text);
    bool write(const QString& path);
    QString startingFolder() const;
    void recoverOrphan();

    QWidget* window_;
    Workspace& workspace_;
    Settings& settings_;
    DocumentFile file_;
    QString chapter_;
    /// The user has agreed to let the open puzzle go, and has not changed it since.
    bool hasLeave_ = false;
    Recovery recovery_;
    std::optional<Orphan> orphan_;
    /// Other copies wait until the recovered work has one of its own.
    bool owesOffer_ = false;
    NoticeBar* orphanNotice_;
    NoticeBar* recoveryNotice_;
    NoticeBar* notice_;
    Background reading_;
};

} // namespace caracole
