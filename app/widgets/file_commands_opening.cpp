// The part of `FileCommands` that Open, Paste and drop share.
#include "app/common/files.h"
#include "app/common/interpretation_text.h"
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
    if (isBusy_ || (isReopening && !mayReplace())) {
        return;
    }
    auto opened = read([&](const Hints& hints) { return DocumentFile::open(path, hints); },
                       tr("“%1” cannot be opened.").arg(QFileInfo(path).fileName()));
    if (opened && bringIn(std::move(*opened), isReopening)) {
        settings_.addRecentFile(QFileInfo(path).absoluteFilePath());
    }
}

void FileCommands::openText(const QString& text) {
    if (isBusy_) {
        return;
    }
    auto opened = read([&](const Hints& hints) { return DocumentFile::fromText(text, hints); },
                       tr("This text cannot be read."));
    if (opened) {
        bringIn(std::move(*opened), false);
    }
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

std::optional<DocumentFile::Opened> FileCommands::read(const Source& source,
                                                       const QString& failure) {
    workspace_.editor().release();
    QString cause = tr("It holds no puzzle.");
    try {
        DocumentFile::Opened opened = whileBusy([&source, puzzle = workspace_.puzzle()] {
            return source({.openPuzzle = &puzzle, .allowsDoubt = true});
        });
        if (!opened.readings.empty()) {
            return opened;
        }
    } catch (const FileError& error) {
        cause = error.cause();
    } catch (const InputError& error) {
        cause = placedText(error);
    }
    ask(window_, failure, cause);
    return std::nullopt;
}

bool FileCommands::bringIn(DocumentFile::Opened opened, bool hasLeave) {
    if (opened.readings.size() > 1) {
        return cases_->offer(std::move(opened.readings));
    }
    std::optional<Reading> reading = std::move(opened.readings.front());
    if (reading->interpretation &&
        reading->interpretation->source == Interpretation::Source::MoveList) {
        checkMoves(*reading);
        return false;
    }
    const bool isPreviewed = ImportPreview::isNeededFor(*reading);
    if (isPreviewed) {
        reading = ImportPreview::confirm(window_, opened.text, std::move(*reading));
    }
    if (!reading || (!hasLeave && !mayReplace())) {
        return false;
    }
    show(reading->puzzle, opened.file, false);
    if (reading->interpretation && !reading->puzzle.solution.isEmpty()) {
        checkMoves(*reading);
    } else if (reading->illegalMove) {
        notify(placedText(*reading->illegalMove));
    } else if (!isPreviewed) {
        notify(readingRemarks(*reading).join(' '));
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
