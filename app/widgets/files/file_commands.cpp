#include "app/widgets/files/file_commands.h"

#include "app/common/files.h"
#include "app/common/wording.h"
#include "app/control/book_edits.h"
#include "app/control/examples.h"
#include "app/widgets/dialogs/gallery.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/save_path.h"
#include "solver/format/reader.h"

#include <QApplication>
#include <QFileInfo>
#include <QRegularExpression>

#include <utility>

namespace caracole {
namespace {

QString nameOfFile(const QString& path) {
    return QFileInfo(path).fileName();
}

} // namespace

FileCommands::FileCommands(QWidget* window, Workspace& workspace, Settings& settings)
    : window_(window), workspace_(workspace), settings_(settings),
      recovery_(workspace, Recovery::usualFolder()), orphanNotice_(new NoticeBar),
      recoveryNotice_(new NoticeBar), notice_(new NoticeBar) {
    orphanNotice_->addButton(tr("Recover"), "recover", [this] { recoverOrphan(); });
    orphanNotice_->addButton(tr("Discard"), "discardOrphan", [this] {
        orphan_->discard();
        offerOrphan();
    });
    connect(orphanNotice_, &NoticeBar::dismissed, this, [this] { orphan_.reset(); });
    connect(&recovery_, &Recovery::failed, this, [this](const QString& cause) {
        recoveryNotice_->display(
            tr("Unsaved work cannot be copied for recovery, so save it soon. %1").arg(cause));
    });
    connect(&recovery_, &Recovery::mended, this, [this] {
        recoveryNotice_->hide();
        if (std::exchange(owesOffer_, false)) {
            offerOrphan();
        }
    });
    // A dialog is about the puzzle that is open, so another waits for it to close.
    reading_.holdNewsWhile([] { return QApplication::activeModalWidget() != nullptr; });
    connect(&workspace.document(), &Document::changed, this, [this] { hasLeave_ = false; });
    connect(&workspace.player().playback(), &Playback::loaded, this, [this] { hasLeave_ = false; });
}

QWidgetList FileCommands::noticeBars() const {
    return {orphanNotice_, recoveryNotice_, notice_};
}

void FileCommands::notify(const QString& text) {
    if (text.isEmpty()) {
        notice_->hide();
    } else {
        notice_->display(text);
    }
}

QString FileCommands::displayName() const {
    const Book& book = workspace_.book();
    const QString title =
        book.size() == 1 && book.title.empty() ? shortTitle(workspace_.puzzle()) : shortTitle(book);
    if (!path().isEmpty()) {
        return nameOfFile(path());
    }
    return title.isEmpty() ? tr("Untitled") : title;
}

void FileCommands::newPuzzle() {
    adopt(Book::of(blankLike(workspace_.puzzle())), false);
}

void FileCommands::chooseExample() {
    if (std::optional<Puzzle> example = askForExample(window_, !workspace_.hidesAnswer())) {
        adopt(Book::of(std::move(*example)), false);
    }
}

bool FileCommands::adopt(Book book, bool isModified, int page) {
    if (!mayReplace()) {
        return false;
    }
    show(std::move(book), {}, isModified, page);
    return true;
}

bool FileCommands::openChapter(const Chapter& chapter, int page) {
    if (!mayReplace()) {
        return false;
    }
    show(chapter.book, {}, false, page, chapter.id);
    return true;
}

bool FileCommands::add(const Pages& pages, std::optional<int> before) {
    workspace_.editor().release();
    Document& document = workspace_.document();
    const std::optional<Message> why =
        workspace_.hidesAnswer()
            ? phrase("FileCommands", "The book is locked while you play. Click Edit first.")
            : BookEdits(document).add(pages, before.value_or(document.page() + 1));
    if (why) {
        ask(window_, tr("Nothing was added."), translated(*why));
    }
    return !why;
}

bool FileCommands::save() {
    if (path().isEmpty()) {
        return saveAs();
    }
    if (file_.hasChangedOnDisk() &&
        ask(window_, tr("“%1” has changed on disk since it was opened.").arg(displayName()),
            tr("Saving replaces those changes. To keep both, cancel and choose Save As."),
            QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Save) {
        return false;
    }
    return write(path());
}

bool FileCommands::saveAs(const QString& naming) {
    const QString chosen = askWhereToSave(tr("Save As"), naming);
    return !chosen.isEmpty() && write(chosen);
}

bool FileCommands::saveAttempt(bool mayReuseFile) {
    const bool isInPlace = mayReuseFile && workspace_.storesAttempt();
    Document& document = workspace_.document();
    const int historyBefore = document.history().index();
    document.edit(tr("Store the Attempt"), [&](Puzzle& puzzle) {
        puzzle.solution = workspace_.player().attempt()->played();
    });
    const bool isSaved = isInPlace ? save() : saveAs(tr("%1 attempt"));
    if (!isSaved) {
        document.history().setIndex(historyBefore);
    }
    return isSaved;
}

void FileCommands::saveForSharing() {
    workspace_.editor().release();
    Book book = withoutSolutions(workspace_.book());
    if (book.title.empty() && book.size() > 1) {
        // With a title it opens in Play mode.
        book.title = (path().isEmpty() ? displayName() : QFileInfo(path()).completeBaseName())
                         .simplified()
                         .toStdString();
    }
    const auto leftOut =
        std::erase_if(book.pages, [](const SharedPage& page) { return page->fault.has_value(); });
    if (std::ranges::any_of(book.pages, [](const SharedPage& page) {
            return !page->puzzle.notes.empty() || !page->puzzle.comments.empty();
        })) {
        const auto answer =
            ask(window_, tr("Leave the notes out too?"),
                tr("Notes and comments often tell the answer, but they may also give credit."),
                QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, QMessageBox::Yes);
        if (answer == QMessageBox::Cancel) {
            return;
        }
        if (answer == QMessageBox::Yes) {
            book = withoutNotes(std::move(book));
        }
    }
    const QString chosen =
        askWhereToSave(tr("Save a Copy without Solutions"), tr("%1 without solutions"));
    if (!chosen.isEmpty() && !path().isEmpty() && QFileInfo(chosen) == QFileInfo(path())) {
        ask(window_, tr("The copy needs a name of its own."),
            tr("It would replace the book that is open."));
    } else if (!chosen.isEmpty() && writeText(chosen, writeBook(book))) {
        notify(leftOut == 0 ? QString()
                            : tr("The copy lacks %n puzzle(s) that cannot be read.", nullptr,
                                 static_cast<int>(leftOut)));
        emit saved(chosen);
    }
}

QString FileCommands::proposedPath(const QString& naming, const QString& suffix) const {
    const QString stem = path().isEmpty()
                             ? displayName().replace(QRegularExpression(R"([/\\:*?"<>|.])"), "_")
                             : QFileInfo(path()).completeBaseName();
    return QDir(startingFolder()).filePath(naming.arg(stem) + '.' + suffix);
}

QString FileCommands::askWhereToSave(const QString& title, const QString& naming) {
    const QString present = QFileInfo(path()).suffix();
    const QString suffix = present.isEmpty() ? "puzzle" : present;
    return askSavePath(window_, title, proposedPath(naming, suffix), tr("Puzzles (*.puzzle)"),
                       {"puzzle", "txt", suffix});
}

bool FileCommands::prepareToClose() {
    if (!mayReplace()) {
        return false;
    }
    reading_.drop();
    recovery_.discard();
    return true;
}

void FileCommands::offerOrphan() {
    orphan_.reset();
    orphan_ = workspace_.isForPupil() ? std::nullopt : Orphan::find(recovery_.folder());
    if (!orphan_) {
        orphanNotice_->hide();
        return;
    }
    const QString when = window_->locale().toString(orphan_->time(), QLocale::ShortFormat);
    const QString& path = orphan_->work().file.path();
    orphanNotice_->display(
        path.isEmpty()
            ? tr("Caracole ended with unsaved work, from %1.").arg(when)
            : tr("Caracole ended with unsaved work on “%1”, from %2.").arg(nameOfFile(path), when));
}

bool FileCommands::mayGiveUpAttempt() {
    if (!workspace_.hasUnsavedAttempt() || workspace_.player().attempt()->isFinished()) {
        return true;
    }
    const auto answer =
        ask(window_, tr("Save your attempt at “%1”?").arg(displayName()),
            tr("Its moves will be lost otherwise."),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Save ? setAttemptAside() : answer == QMessageBox::Discard;
}

// A copy leaves the open file as it is, with its own unsaved changes and without these moves.
bool FileCommands::setAttemptAside() {
    if (workspace_.storesAttempt() && !path().isEmpty()) {
        return saveAttempt(true);
    }
    Puzzle attempt = workspace_.puzzle();
    attempt.solution = workspace_.player().attempt()->played();
    const QString chosen = askWhereToSave(tr("Save As"), tr("%1 attempt"));
    return !chosen.isEmpty() &&
           writeText(chosen, writeBook({workspace_.book().title, {pageOf(std::move(attempt))}}));
}

bool FileCommands::prepareForPupil() {
    workspace_.editor().release();
    if (!mayGiveUpAttempt()) {
        return false;
    }
    if (!workspace_.document().isModified()) {
        return true;
    }
    const auto answer = ask(window_, tr("Save the changes to “%1”?").arg(displayName()),
                            tr("A pupil plays a saved book, so that nothing of yours can be lost."),
                            QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Save && save();
}

bool FileCommands::mayReplace() {
    workspace_.editor().release();
    if (!mayGiveUpAttempt()) {
        return false;
    }
    if (!workspace_.document().isModified()) {
        return true;
    }
    const auto answer =
        ask(window_, tr("Save the changes to “%1”?").arg(displayName()),
            tr("They will be lost otherwise."),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Save ? save() : answer == QMessageBox::Discard;
}

void FileCommands::show(Book book, DocumentFile file, bool isModified, int page,
                        const QString& chapter) {
    reading_.drop();
    notice_->hide();
    workspace_.comparison().end();
    file_ = std::move(file);
    chapter_ = chapter;
    recovery_.setFile(file_);
    workspace_.document().reset(std::move(book), isModified, page);
    emit fileChanged();
}

bool FileCommands::write(const QString& path) {
    workspace_.editor().release();
    workspace_.document().keepGuest();
    const Book book = workspace_.bookToSave();
    // Recovery and edits of a board can take a book past what a file may hold.
    if (const std::optional<Message> why = whyTooLarge(book.pages)) {
        ask(window_, tr("“%1” could not be saved.").arg(nameOfFile(path)), translated(*why));
        return false;
    }
    std::string text = writeBook(book);
    if (text.size() > largestFileBytes &&
        std::ranges::any_of(
            book.pages, [](const SharedPage& page) { return !page->puzzle.solution.isEmpty(); })) {
        if (ask(window_, tr("Save without the solutions?"),
                tr("The moves are too many for a file, which can be at most %1 MiB.")
                    .arg(largestFileBytes / mebibyte),
                QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Save) != QMessageBox::Save) {
            return false;
        }
        text = writeBook(withoutSolutions(book));
    }
    std::optional<DocumentFile> file = writeText(path, text);
    if (!file) {
        return false;
    }
    file_ = std::move(*file);
    chapter_.clear();
    recovery_.setFile(file_);
    workspace_.document().history().setClean();
    recovery_.renew();
    settings_.addRecentFile(file_.path());
    emit fileChanged();
    emit saved(file_.path());
    return true;
}

std::optional<DocumentFile> FileCommands::writeText(const QString& path, const std::string& text) {
    try {
        return DocumentFile::save(path, text);
    } catch (const FileError& error) {
        ask(window_, tr("“%1” could not be saved.").arg(nameOfFile(path)),
            tr("%1\n\nThe puzzle is still open, and no file has been changed.").arg(error.cause()));
        return std::nullopt;
    }
}

QString FileCommands::startingFolder() const {
    const QString latest = path().isEmpty() ? settings_.get(setting::recentFiles).value(0) : path();
    return latest.isEmpty() ? QString() : QFileInfo(latest).absolutePath();
}

void FileCommands::recoverOrphan() {
    if (!mayReplace()) {
        return;
    }
    const UnsavedWork work = orphan_->work();
    show(work.book, work.file, work.isModified, work.page);
    if (!work.attempt.isEmpty()) {
        workspace_.check(work.attempt);
    }
    if (recovery_.supersede(*std::exchange(orphan_, std::nullopt))) {
        offerOrphan();
    } else {
        orphanNotice_->hide();
        owesOffer_ = true;
    }
}

} // namespace caracole
