#include "app/control/document_file.h"

#include "app/common/files.h"
#include "solver/format/puzzle_file.h"
#include "solver/format/reader.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace caracole {
namespace {

// The contents, not the time: clocks are coarse, and copying tools set them back.
QByteArray fingerprintOf(const std::string& text) {
    return QCryptographicHash::hash(text, QCryptographicHash::Sha1);
}

} // namespace

DocumentFile::Opened DocumentFile::open(const QString& path, const Hints& hints) {
    std::string text = readTextFile(path);
    Opened opened{{}, readPuzzles(text, hints), std::move(text)};
    if (isPuzzleFile(opened.text)) {
        opened.file = {QFileInfo(path).absoluteFilePath(), fingerprintOf(opened.text)};
    }
    return opened;
}

DocumentFile::Opened DocumentFile::fromText(const QString& text, const Hints& hints) {
    // No character takes less than a byte, so most texts that are too large need no conversion.
    checkSize(text.size());
    std::string bytes = text.toStdString();
    checkSize(std::ssize(bytes));
    return {{}, readPuzzles(bytes, hints), std::move(bytes)};
}

DocumentFile::Saved DocumentFile::save(const QString& path, Puzzle puzzle,
                                       const std::string& firstLines) {
    std::string text = firstLines + writePuzzleFile(puzzle);
    const bool isTooLarge = text.size() > largestFileBytes;
    if (isTooLarge) {
        puzzle.solution = {};
        text = firstLines + writePuzzleFile(puzzle);
    }
    writeFile(path, text);
    return {{QFileInfo(path).absoluteFilePath(), fingerprintOf(text)}, isTooLarge};
}

bool DocumentFile::hasChangedOnDisk() const {
    if (path_.isEmpty() || !QFileInfo::exists(path_)) {
        return false;
    }
    try {
        return fingerprintOf(readTextFile(path_)) != fingerprint_;
    } catch (const FileError&) {
        return true;
    }
}

} // namespace caracole
