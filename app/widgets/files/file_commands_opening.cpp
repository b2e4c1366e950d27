// The part of `FileCommands` that Open, Paste and drop share.
#include "app/common/files.h"
#include "app/common/wording.h"
#include "app/widgets/files/file_commands.h"
#include "app/widgets/files/import_preview.h"
#include "app/widgets/kit/controls.h"
#include "solver/format/judge_output.h"
#include "solver/format/puzzle_file.h"

#include <QFileDialog>
#include <QImageReader>
#include <QMimeData>

namespace caracole {

namespace {

QString filterForReading() {
    return FileCommands::tr("Puzzles and boards (%1);;All files (*)")
        .arg("*.puzzle *.txt *.in *.out *.fen *.pgn *.csv *.tsv");
}

QString filterForPictures() {
    return FileCommands::tr("Pictures (%1)").arg(Silhouette::picturePatterns());
}

/// Cells of a spreadsheet come with a picture of themselves, and a browser's picture with its
/// address.
bool offersPicture(const QMimeData& data) {
    return data.hasImage() && !data.urls().value(0).isLocalFile() &&
           (!data.hasText() || data.hasUrls());
}

/// From the bytes where there are any, so that its size is known before it is decoded.
std::function<Silhouette()> loaderOfPicture(const QMimeData& data) {
    QList<QByteArray> formats = QImageReader::supportedMimeTypes();
    formats.prepend("image/png"); // it keeps transparency
    for (const QByteArray& format : formats) {
        if (const QByteArray bytes = data.hasFormat(format) ? data.data(format) : QByteArray();
            !bytes.isEmpty()) {
            return [bytes] { return Silhouette::ofData(bytes); };
        }
    }
    return [picture = data.imageData().value<QImage>()] { return Silhouette(picture); };
}

/// As a copy without solutions is. Opening it must not give the first answer away.
bool isForPlayers(const Book& book) {
    return !book.title.empty() && std::ranges::all_of(book.pages, [](const SharedPage& page) {
        return !page->fault && page->puzzle.solution.isEmpty();
    });
}

QString remarkOnFaults(const Book& book) {
    const auto isMalformed = [](const SharedPage& page) { return page->fault.has_value(); };
    const auto first = std::ranges::find_if(book.pages, isMalformed);
    if (first == book.pages.end()) {
        return {};
    }
    const auto count = static_cast<int>(std::ranges::count_if(book.pages, isMalformed));
    return FileCommands::tr("Puzzle %1 cannot be read. %2")
               .arg(first - book.pages.begin() + 1)
               .arg(placedText(*(*first)->fault)) +
           '\n' +
           (count == 1
                ? FileCommands::tr(
                      "It stays in the book as it is. Double-click it in the list to mend it.")
                : FileCommands::tr("All %1 such puzzles stay in the book as they are. Double-click "
                                   "one in the list to mend it.")
                      .arg(count));
}

} // namespace

void FileCommands::chooseFile() {
    const QString chosen = QFileDialog::getOpenFileName(
        window_, tr("Open"), startingFolder(), filterForReading() + ";;" + filterForPictures());
    if (!chosen.isEmpty()) {
        open(chosen);
    }
}

void FileCommands::choosePicture() {
    const QString chosen = QFileDialog::getOpenFileName(window_, tr("Shape from a Picture"),
                                                        startingFolder(), filterForPictures());
    if (!chosen.isEmpty()) {
        openPicture(chosen);
    }
}

void FileCommands::openPicture(const QString& path) {
    readPicture([path] { return Silhouette::ofFile(path); }, path);
}

bool FileCommands::mayEditBoard() {
    if (!workspace_.canEdit() && !workspace_.isForPupil()) {
        notify(tr("The board cannot be changed while you play or present. Choose Edit first."));
    }
    return workspace_.canEdit();
}

void FileCommands::readPicture(std::function<Silhouette()> load, const QString& path) {
    if (!mayEditBoard()) {
        return;
    }
    workspace_.editor().release();
    reading_.start(
        [load = std::move(load)](const Background::StopFlag& /*stop*/) { return load(); },
        [this, path](const Silhouette& picture) {
            if (!picture.failure().isEmpty()) {
                ask(window_,
                    path.isEmpty() ? tr("This picture cannot be used.")
                                   : tr("“%1” cannot be opened.").arg(QFileInfo(path).fileName()),
                    picture.failure());
            } else if (mayEditBoard()) {
                notify({});
                emit pictureRead(picture);
            }
        });
}

void FileCommands::chooseFilesToAdd() {
    const QStringList chosen = QFileDialog::getOpenFileNames(window_, tr("Add Puzzles"),
                                                             startingFolder(), filterForReading());
    if (!chosen.isEmpty()) {
        addFiles(chosen, workspace_.document().page() + 1);
    }
}

void FileCommands::open(const QString& path) {
    if (Silhouette::isPicture(path)) {
        openPicture(path);
        return;
    }
    // The question about unsaved work waits until the file has proved readable, unless the answer
    // could change this very file.
    const bool isReopening = !file_.path().isEmpty() && QFileInfo(path) == QFileInfo(file_.path());
    if (!isReopening || mayReplace()) {
        read({sourceOfFile(path)});
        hasLeave_ = isReopening;
    }
}

void FileCommands::openText(const QString& text) {
    read({sourceOfText(text)});
}

void FileCommands::addFiles(const QStringList& paths, int before) {
    std::vector<Source> sources;
    std::ranges::transform(paths, std::back_inserter(sources), sourceOfFile);
    read(sources, before);
}

bool FileCommands::reopen(const QString& path, int page) {
    DocumentFile::Opened opened = DocumentFile::open(path);
    if (opened.file.path().isEmpty()) {
        return false;
    }
    show(Book::of(std::move(opened.readings)), opened.file, false, page);
    notify(workspace_.isForPupil() ? QString() : remarkOnFaults(workspace_.book()));
    return true;
}

bool FileCommands::canTake(const QMimeData& dropped) {
    return dropped.urls().value(0).isLocalFile() || dropped.hasText() || dropped.hasImage();
}

void FileCommands::take(const QMimeData& dropped, std::optional<int> before) {
    if (offersPicture(dropped)) {
        readPicture(loaderOfPicture(dropped));
        return;
    }
    QStringList paths;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    if (!before && (paths.isEmpty() ? workspace_.book().size() : paths.size()) > 1) {
        before = workspace_.document().page() + 1;
    }
    QTimer::singleShot(0, this, [this, paths, before, text = dropped.text()] {
        if (paths.isEmpty()) {
            read({sourceOfText(text)}, before);
        } else if (before && (paths.size() > 1 || !Silhouette::isPicture(paths.front()))) {
            addFiles(paths, *before);
        } else {
            open(paths.front());
        }
    });
}

FileCommands::Source FileCommands::sourceOfFile(const QString& path) {
    return {[path](const Hints& hints) { return DocumentFile::open(path, hints); }, path};
}

FileCommands::Source FileCommands::sourceOfText(const QString& text) {
    return {[text](const Hints& hints) { return DocumentFile::fromText(text, hints); }};
}

void FileCommands::read(const std::vector<Source>& sources, std::optional<int> before) {
    workspace_.editor().release();
    hasLeave_ = false;
    reading_.start(
        [sources, puzzle = workspace_.puzzle()](const Background::StopFlag& stop) {
            std::vector<DocumentFile::Opened> all;
            for (auto source = sources.begin(); source != sources.end() && !stop; ++source) {
                all.push_back(source->load(
                    {.chessmen = Chessmen::InFen, .openPuzzle = &puzzle, .allowsDoubt = true}));
            }
            return all;
        },
        [this, sources, before](std::vector<DocumentFile::Opened> all) {
            if (!before) {
                arrive(std::move(all.front()), sources.front().path);
                return;
            }
            Pages pages;
            QStringList remarks;
            for (std::size_t index = 0; index < all.size(); ++index) {
                const Book book = bookFrom(std::move(all[index]), sources[index].path, remarks);
                pages.insert(pages.end(), book.pages.begin(), book.pages.end());
            }
            if (!pages.empty() && add(pages, before)) {
                notify(remarks.join(' '));
            }
        });
}

void FileCommands::checkFirstOf(const std::vector<Reading>& solutions) {
    const Reading& first = solutions.front();
    checkMoves(first.puzzle.solution,
               first.unfinished ? std::optional(first.unfinished->cause()) : std::nullopt);
    QStringList said =
        first.interpretation->remarks.empty() ? QStringList() : readingRemarks(first);
    if (solutions.size() > 1) {
        said.append(tr("This is the first of %L1 solutions.").arg(solutions.size()));
    }
    if (!first.unfinished && !said.isEmpty()) {
        notify(said.join(' '));
    }
}

Book FileCommands::bookFrom(DocumentFile::Opened opened, const QString& path,
                            QStringList& remarks) {
    if (looksLikeJudgeOutput(opened.text)) {
        checkOutput(opened.text);
        return {};
    }
    if (!opened.failure.isEmpty()) {
        ask(window_,
            path.isEmpty() ? tr("This text cannot be read.")
                           : tr("“%1” cannot be opened.").arg(QFileInfo(path).fileName()),
            opened.failure);
        return {};
    }
    if (const auto& how = opened.readings.front().interpretation;
        how && how->source == Interpretation::Source::MoveList) {
        checkFirstOf(opened.readings);
        return {};
    }
    std::vector<Reading> readings =
        ImportPreview::confirm(window_, opened.text, std::move(opened.readings));
    remarks.append(opened.remark);
    if (readings.size() > Book::mostPuzzles) {
        remarks.append(tr("These are the first %L1 of %L2 cases, since a book holds no more. The "
                          "command line takes them all.")
                           .arg(Book::mostPuzzles)
                           .arg(readings.size()));
        readings.resize(Book::mostPuzzles);
    }
    // A case must keep its number when the book is sorted.
    if (readings.size() > 1 && !isPuzzleFile(opened.text)) {
        for (int number = 0; Reading & reading : readings) {
            ++number;
            if (reading.puzzle.title.empty()) {
                reading.puzzle.title = (reading.interpretation ? tr("Position %1") : tr("Case %1"))
                                           .arg(number)
                                           .toStdString();
            }
        }
    }
    if (readings.size() == 1 && readings.front().illegalMove && !readings.front().interpretation) {
        remarks.prepend(placedText(*readings.front().illegalMove));
    }
    Book book = Book::of(std::move(readings));
    remarks.append(remarkOnFaults(book));
    remarks.removeAll(QString());
    return book;
}

void FileCommands::arrive(DocumentFile::Opened opened, const QString& path) {
    const DocumentFile file = opened.file;
    const bool isGuessed = opened.readings.size() == 1 && opened.readings.front().interpretation;
    const bool isJudgeInput = opened.readings.size() > 1 &&
                              !opened.readings.front().interpretation && !isPuzzleFile(opened.text);
    QStringList remarks;
    Book book = bookFrom(std::move(opened), path, remarks);
    if (book.pages.empty() || (!hasLeave_ && !mayReplace())) {
        return;
    }
    show(std::move(book), file, false);
    if (isForPlayers(workspace_.book())) {
        workspace_.turnTo(workspace_.firstUnsolvedPage().value_or(0));
        workspace_.setMode(Mode::Play);
    }
    if (isJudgeInput && holdsCases(workspace_.book())) {
        workspace_.comparison().awaitOutput();
    }
    if (isGuessed && !workspace_.puzzle().solution.isEmpty()) {
        const std::vector<Message>& problems = workspace_.solver().problems();
        checkMoves(workspace_.puzzle().solution,
                   problems.empty() ? std::nullopt : std::optional(problems.front()));
    }
    if (!path.isEmpty()) {
        settings_.addRecentFile(QFileInfo(path).absoluteFilePath());
    }
    if (!remarks.isEmpty() && !workspace_.isForPupil()) {
        notice_->append(remarks.join(' '));
    }
}

void FileCommands::checkOutput(const std::string& output) {
    if (!holdsCases(workspace_.book())) {
        ask(window_, tr("These Yes and No lines are a program's output, not a board."),
            tr("Open the input that the program read, and then give its output again. Every case "
               "needs a knight and a move limit."));
    } else if (!workspace_.isForPupil()) {
        notify({});
        workspace_.setMode(Mode::Edit);
        workspace_.comparison().compareWith(output);
    }
}

void FileCommands::checkMoves(const Solution& moves, const std::optional<Message>& problem) {
    if (problem) {
        notify(tr("The moves cannot be checked until the puzzle is finished. %1")
                   .arg(translated(*problem)));
    } else if (!workspace_.isForPupil()) {
        notify({});
        workspace_.check(moves);
    }
}

} // namespace caracole
