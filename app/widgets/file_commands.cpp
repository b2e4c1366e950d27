#include "app/widgets/file_commands.h"

#include "app/common/files.h"
#include "app/common/wording.h"
#include "app/control/examples.h"
#include "app/widgets/dialogs/gallery.h"
#include "app/widgets/import/case_bar.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/save_path.h"
#include "solver/format/puzzle_file.h"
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
      recoveryNotice_(new NoticeBar), notice_(new NoticeBar),
      cases_(new CaseBar(workspace,
                         [this](Puzzle puzzle) { return adopt(std::move(puzzle), false); })) {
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
    return {orphanNotice_, recoveryNotice_, cases_, notice_};
}

void FileCommands::notify(const QString& text) {
    if (text.isEmpty()) {
        notice_->hide();
    } else {
        notice_->display(text);
    }
}

QString FileCommands::displayName() const {
    const QString title = shortTitle(workspace_.puzzle());
    if (!path().isEmpty()) {
        return nameOfFile(path());
    }
    return title.isEmpty() ? tr("Untitled") : title;
}

void FileCommands::newPuzzle() {
    if (mayReplace()) {
        show({.type = workspace_.puzzle().type, .board = Board(8, 8)}, {}, false);
    }
}

void FileCommands::chooseExample() {
    std::optional<Puzzle> example =
        Gallery::choose(window_, tr("Examples"), loadExamples(), !workspace_.hidesAnswer());
    if (example && mayReplace()) {
        show(std::move(*example), {}, false);
    }
}

bool FileCommands::adopt(Puzzle puzzle, bool isModified) {
    if (!mayReplace()) {
        return false;
    }
    show(std::move(puzzle), {}, isModified);
    return true;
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
    const QString stem = displayName().replace(QRegularExpression(R"([/\\:*?"<>|.])"), "_");
    const QFileInfo file(path());
    const QString suffix = file.suffix().isEmpty() ? "puzzle" : file.suffix();
    const QString name =
        naming.arg(path().isEmpty() ? stem : file.completeBaseName()) + '.' + suffix;
    const QString chosen =
        askSavePath(window_, tr("Save As"), QDir(startingFolder()).filePath(name),
                    tr("Puzzles (*.puzzle)"), {"puzzle", "txt", suffix});
    return !chosen.isEmpty() && write(chosen);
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
    orphan_ = Orphan::find(recovery_.folder());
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

bool FileCommands::mayReplace() {
    workspace_.editor().release();
    const Player& player = workspace_.player();
    if (player.hasUnsavedMoves() && !player.attempt()->isFinished() &&
        ask(window_, tr("Give up your attempt at “%1”?").arg(displayName()),
            tr("To keep its moves, cancel and choose Save Attempt in Play mode."),
            QMessageBox::Discard | QMessageBox::Cancel,
            QMessageBox::Cancel) != QMessageBox::Discard) {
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

void FileCommands::show(Puzzle puzzle, DocumentFile file, bool isModified) {
    reading_.drop();
    notice_->hide();
    file_ = std::move(file);
    recovery_.setFile(file_);
    workspace_.document().reset(std::move(puzzle), isModified);
    emit fileChanged();
}

bool FileCommands::write(const QString& path) {
    workspace_.editor().release();
    Puzzle puzzle = workspace_.puzzleToSave();
    std::string text = writePuzzleFile(puzzle);
    if (text.size() > largestFileBytes && !puzzle.solution.isEmpty()) {
        if (ask(window_, tr("Save the puzzle without its solution?"),
                tr("The moves are too many for a file, which can be at most %1 MiB.")
                    .arg(largestFileBytes / mebibyte),
                QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Save) != QMessageBox::Save) {
            return false;
        }
        puzzle.solution = {};
        text = writePuzzleFile(puzzle);
    }
    try {
        file_ = DocumentFile::save(path, text);
    } catch (const FileError& error) {
        ask(window_, tr("“%1” could not be saved.").arg(nameOfFile(path)),
            tr("%1\n\nThe puzzle is still open, and no file has been changed.").arg(error.cause()));
        return false;
    }

    recovery_.setFile(file_);
    workspace_.document().history().setClean();
    recovery_.renew();
    settings_.addRecentFile(file_.path());
    emit fileChanged();
    emit saved();
    return true;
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
    show(work.puzzle, work.file, work.isModified);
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
