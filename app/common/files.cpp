#include "app/common/files.h"

#include "app/common/encoding.h"
#include "app/common/wording.h"
#include "solver/format/reader.h"
#include "solver/search/limits.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <cstdio>

namespace caracole {
namespace {

// In pieces, since a pipe does not tell its size and may never end.
std::string readText(QFile& file) {
    constexpr qint64 pieceSize = 1 << 16;
    checkSize(file.size());
    QByteArray bytes;
    bytes.reserve(file.size());
    for (QByteArray piece = file.read(pieceSize); !piece.isEmpty(); piece = file.read(pieceSize)) {
        checkSize(bytes.size() + piece.size());
        bytes += piece;
    }
    if (file.error() != QFile::NoError) {
        throw FileError(file.errorString());
    }
    return decodeText(bytes);
}

} // namespace

void checkSize(qint64 bytes) {
    if (bytes > static_cast<qint64>(largestFileBytes)) {
        throw FileError(translated(phrase("Files", "A puzzle file can be at most %1 MiB.")
                                       .arg(static_cast<int>(largestFileBytes / mebibyte))));
    }
}

std::string readTextFile(const QString& path) {
    if (QFileInfo(path).isDir()) {
        throw FileError(translated(phrase("Files", "This is a folder, not a file.")));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(file.errorString());
    }
    return readText(file);
}

std::string readStandardInput() {
    QFile file;
    if (!file.open(stdin, QIODevice::ReadOnly)) {
        throw FileError(file.errorString());
    }
    return readText(file);
}

void writeFile(const QString& path, std::string_view contents) {
    checkSize(static_cast<qint64>(contents.size()));
    writeBytes(path, contents);
}

void writeBytes(const QString& path, std::string_view contents) {
    const auto size = static_cast<qint64>(contents.size());
    // `commit` alone can report success on a full disk, so the write and the flush are checked too.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents.data(), size) != size ||
        !file.flush() || !file.commit()) {
        throw FileError(file.errorString());
    }
}

} // namespace caracole
