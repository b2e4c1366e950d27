#include "app/control/document_file.h"

#include "app/common/files.h"
#include "app/common/wording.h"
#include "solver/format/book.h"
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

DocumentFile::Opened readOrTellWhyNot(const std::function<std::string(QString*)>& load,
                                      const Hints& hints) {
    DocumentFile::Opened opened;
    try {
        opened.text = load(&opened.remark);
        opened.readings = readPuzzles(opened.text, hints);
        if (const std::optional<Message> remark = remarkOnKeysBetweenPuzzles(opened.text)) {
            opened.remark = (opened.remark + ' ' + translated(*remark)).trimmed();
        }
        if (opened.readings.empty()) {
            opened.failure = translated(phrase("Files", "It holds no puzzle."));
        }
    } catch (const FileError& error) {
        opened.failure = error.cause();
    } catch (const InputError& error) {
        opened.failure = placedText(error);
    }
    return opened;
}

} // namespace

DocumentFile::Opened DocumentFile::open(const QString& path, const Hints& hints) {
    Opened opened =
        readOrTellWhyNot([&](QString* remark) { return readTextFile(path, remark); }, hints);
    if (opened.failure.isEmpty() && isPuzzleFile(opened.text)) {
        opened.file = {QFileInfo(path).absoluteFilePath(), fingerprintOf(opened.text)};
    }
    return opened;
}

DocumentFile::Opened DocumentFile::fromText(const QString& text, const Hints& hints) {
    const auto encode = [&](QString* /*remark*/) {
        // No character takes less than a byte, so most texts that are too large need no conversion.
        checkSize(text.size());
        std::string bytes = text.toStdString();
        checkSize(std::ssize(bytes));
        return bytes;
    };
    return readOrTellWhyNot(encode, hints);
}

DocumentFile DocumentFile::save(const QString& path, const std::string& text) {
    writeFile(path, text);
    return {QFileInfo(path).absoluteFilePath(), fingerprintOf(text)};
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
