// The part of `FileCommands` that Open, Paste and drop share.
#include "app/common/files.h"
#include "app/common/wording.h"
#include "app/widgets/file_commands.h"
#include "app/widgets/import/case_bar.h"
#include "app/widgets/import/import_preview.h"
#include "app/widgets/kit/controls.h"

#include <QFileDialog>
#include <QMimeData>

namespace caracole {

void FileCommands::chooseFile() {
    const QString chosen =
        QFileDialog::getOpenFileName(window_, tr("Open"), startingFolder(),
                                     tr("Puzzles and boards (%1);;All files (*)")
                                         .arg("*.puzzle *.txt *.in *.fen *.pgn *.csv *.tsv"));
    if (!chosen.isEmpty()) {
        open(chosen);
    }
}

void FileCommands::open(const QString& path) {
    // The question about unsaved work waits until the file has proved readable, unless the answer
    // could change this very file.
    const bool isReopening = !file_.path().isEmpty() && QFileInfo(path) == QFileInfo(file_.path());
    if (!isReopening || mayReplace()) {
        read([path](const Hints& hints) { return DocumentFile::open(path, hints); }, path);
        hasLeave_ = isReopening;
    }
}

void FileCommands::openText(const QString& text) {
    read([text](const Hints& hints) { return DocumentFile::fromText(text, hints); }, {});
}

bool FileCommands::canTake(const QMimeData& dropped) {
    return dropped.urls().value(0).isLocalFile() || dropped.hasText();
}

void FileCommands::take(const QMimeData& dropped) {
    if (const QUrl url = dropped.urls().value(0); url.isLocalFile()) {
        QTimer::singleShot(0, this, [this, url] { open(url.toLocalFile()); });
    } else {
        QTimer::singleShot(0, this, [this, text = dropped.text()] { openText(text); });
    }
}

void FileCommands::read(Source source, const QString& path) {
    workspace_.editor().release();
    hasLeave_ = false;
    reading_.start(
        [source = std::move(source),
         puzzle = workspace_.puzzle()](const Background::StopFlag& /*stop*/) {
            return source(
                {.chessmen = Chessmen::InFen, .openPuzzle = &puzzle, .allowsDoubt = true});
        },
        [this, path](DocumentFile::Opened opened) { arrive(std::move(opened), path); });
}

void FileCommands::arrive(DocumentFile::Opened opened, const QString& path) {
    if (!opened.failure.isEmpty()) {
        ask(window_,
            path.isEmpty() ? tr("This text cannot be read.")
                           : tr("“%1” cannot be opened.").arg(QFileInfo(path).fileName()),
            opened.failure);
        return;
    }
    const QString remark = opened.remark;
    if (!bringIn(std::move(opened)) || path.isEmpty()) {
        return;
    }
    settings_.addRecentFile(QFileInfo(path).absoluteFilePath());
    if (!remark.isEmpty()) {
        notice_->append(remark);
    }
}

bool FileCommands::bringIn(DocumentFile::Opened opened) {
    if (const auto& how = opened.readings.front().interpretation;
        how && how->source == Interpretation::Source::MoveList) {
        checkMoves(opened.readings.front());
        return false;
    }
    std::vector<Reading> readings =
        ImportPreview::confirm(window_, opened.text, std::move(opened.readings));
    if (readings.size() > 1) {
        return cases_->offer(std::move(readings));
    }
    if (readings.empty() || (!hasLeave_ && !mayReplace())) {
        return false;
    }
    const Reading& reading = readings.front();
    show(reading.puzzle, opened.file, false);
    if (reading.interpretation && !reading.puzzle.solution.isEmpty()) {
        checkMoves(reading);
    } else {
        notify(reading.illegalMove ? placedText(*reading.illegalMove) : QString());
    }
    return true;
}

void FileCommands::checkMoves(const Reading& reading) {
    if (reading.unfinished) {
        notify(tr("The moves cannot be checked until the puzzle is finished. %1")
                   .arg(translated(reading.unfinished->cause())));
    } else {
        notify({});
        workspace_.check(reading.puzzle.solution);
    }
}

} // namespace caracole
