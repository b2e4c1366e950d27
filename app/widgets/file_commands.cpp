#include "app/widgets/file_commands.h"

#include "app/common/files.h"
#include "app/common/wording.h"
#include "app/control/examples.h"
#include "app/control/off_thread.h"
#include "app/widgets/dialogs/gallery.h"
#include "app/widgets/kit/controls.h"

#include <QFileDialog>
#include <QMimeData>
#include <QRegularExpression>
#include <QScopedValueRollback>

#include <utility>

namespace caracole {
namespace {

QString nameOfFile(const QString& path) {
    return QFileInfo(path).fileName();
}

QString placedText(const InputError& error) {
    return FileCommands::tr("Line %1, column %2: %3")
        .arg(error.place().line)
        .arg(error.place().column)
        .arg(translated(error.cause()));
}

} // namespace

// A request to close, or a drop, can arrive while a large file is read or written.
template <typename Work> auto FileCommands::whileBusy(Work work) {
    const QScopedValueRollback busy(isBusy_, true);
    return runOffThread(std::move(work));
}

FileCommands::FileCommands(QWidget* window, Workspace& workspace, Settings& settings)
    : window_(window), workspace_(workspace), settings_(settings),
      recovery_(workspace.document(), Recovery::usualFolder()), orphanNotice_(new NoticeBar),
      notice_(new NoticeBar) {
    orphanNotice_->addButton(tr("Recover"), "recover", [this] { recoverOrphan(); });
    orphanNotice_->addButton(tr("Discard"), "discardOrphan", [this] {
        orphan_->discard();
        offerOrphan();
    });
    connect(orphanNotice_, &NoticeBar::dismissed, this, [this] { orphan_.reset(); });
    connect(&recovery_, &Recovery::failed, this, [this](const QString& cause) {
        notice_->display(
            tr("Unsaved work cannot be copied for recovery, so save it soon. %1").arg(cause));
    });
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
    std::optional<Puzzle> example = Gallery::choose(window_, tr("Examples"), loadExamples());
    if (example && mayReplace()) {
        show(std::move(*example), {}, false);
    }
}

void FileCommands::chooseFile() {
    const QString chosen = QFileDialog::getOpenFileName(
        window_, tr("Open"), startingFolder(), tr("Puzzles (*.puzzle *.txt *.in);;All files (*)"));
    if (!chosen.isEmpty()) {
        open(chosen);
    }
}

void FileCommands::open(const QString& path) {
    // The question about unsaved work waits until the file has proved readable, unless the answer
    // could change this very file.
    const bool isReopening = !file_.path().isEmpty() && QFileInfo(path) == QFileInfo(file_.path());
    if (isBusy_ || (isReopening && !mayReplace())) {
        return;
    }
    std::optional<DocumentFile::Opened> opened = read(path);
    if (!opened) {
        return;
    }
    const std::optional<InputError> illegalMove = opened->readings.front().illegalMove;
    std::optional<Puzzle> puzzle = chooseCase(path, std::move(opened->readings));
    if (puzzle && (isReopening || mayReplace())) {
        show(std::move(*puzzle), opened->file, false);
        settings_.addRecentFile(QFileInfo(path).absoluteFilePath());
        if (illegalMove) {
            notice_->display(placedText(*illegalMove));
        }
    }
}

bool FileCommands::adopt(Puzzle puzzle, bool isModified) {
    if (isBusy_ || !mayReplace()) {
        return false;
    }
    show(std::move(puzzle), {}, isModified);
    return true;
}

bool FileCommands::canTake(const QMimeData& dropped) {
    return dropped.urls().value(0).isLocalFile();
}

void FileCommands::take(const QMimeData& dropped) {
    QTimer::singleShot(0, this,
                       [this, path = dropped.urls().value(0).toLocalFile()] { open(path); });
}

bool FileCommands::save() {
    if (path().isEmpty()) {
        return saveAs();
    }
    if (whileBusy([file = file_] { return file.hasChangedOnDisk(); }) &&
        ask(window_, tr("“%1” has changed on disk since it was opened.").arg(displayName()),
            tr("Saving replaces those changes. To keep both, cancel and choose Save As."),
            QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Save) {
        return false;
    }
    return write(path());
}

bool FileCommands::saveAs() {
    QFileDialog dialog(window_, tr("Save As"), startingFolder(), tr("Puzzles (*.puzzle)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("puzzle");
    const QString stem = displayName().replace(QRegularExpression(R"([/\\:*?"<>|.])"), "_");
    dialog.selectFile(path().isEmpty() ? stem + ".puzzle" : displayName());
    return dialog.exec() == QDialog::Accepted && write(dialog.selectedFiles().constFirst());
}

bool FileCommands::prepareToClose() {
    if (isBusy_ || !mayReplace()) {
        return false;
    }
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
    const QString& path = orphan_->file().path();
    orphanNotice_->display(
        path.isEmpty()
            ? tr("Caracole ended with unsaved work, from %1.").arg(when)
            : tr("Caracole ended with unsaved work on “%1”, from %2.").arg(nameOfFile(path), when));
}

bool FileCommands::mayReplace() {
    workspace_.editor().release();
    if (!workspace_.document().isModified()) {
        return true;
    }
    const auto answer =
        ask(window_, tr("Save the changes to “%1”?").arg(displayName()),
            tr("They will be lost otherwise."),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Save ? save() : answer == QMessageBox::Discard;
}

std::optional<DocumentFile::Opened> FileCommands::read(const QString& path) {
    QString cause = tr("It holds no puzzle.");
    try {
        DocumentFile::Opened opened = whileBusy([&] { return DocumentFile::open(path); });
        if (!opened.readings.empty()) {
            return opened;
        }
    } catch (const FileError& error) {
        cause = error.cause();
    } catch (const InputError& error) {
        cause = placedText(error);
    }
    ask(window_, tr("“%1” cannot be opened.").arg(nameOfFile(path)), cause);
    return std::nullopt;
}

std::optional<Puzzle> FileCommands::chooseCase(const QString& path, std::vector<Reading> readings) {
    if (readings.size() == 1) {
        return std::move(readings.front().puzzle);
    }
    std::vector<Puzzle> cases;
    for (Reading& reading : readings) {
        cases.push_back(std::move(reading.puzzle));
        cases.back().title = tr("Case %1").arg(cases.size()).toStdString();
    }
    return Gallery::choose(window_, nameOfFile(path), std::move(cases));
}

void FileCommands::show(Puzzle puzzle, DocumentFile file, bool isModified) {
    notice_->hide();
    file_ = std::move(file);
    recovery_.setFile(file_);
    workspace_.document().reset(std::move(puzzle), isModified);
    emit fileChanged();
}

bool FileCommands::write(const QString& path) {
    workspace_.editor().release();
    try {
        file_ = whileBusy([&path, puzzle = workspace_.puzzleToSave()] {
            return DocumentFile::save(path, puzzle);
        });
    } catch (const FileError& error) {
        ask(window_, tr("“%1” could not be saved.").arg(nameOfFile(path)),
            tr("%1\n\nThe puzzle is still open, and no file has been changed.").arg(error.cause()));
        return false;
    }
    recovery_.setFile(file_);
    workspace_.document().history().setClean();
    recovery_.discard();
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
    show(orphan_->puzzle(), orphan_->file(), true);
    // The old copy goes only once this window has one of its own.
    if (recovery_.flush()) {
        orphan_->discard();
        offerOrphan();
    } else {
        orphanNotice_->hide();
    }
}

} // namespace caracole
