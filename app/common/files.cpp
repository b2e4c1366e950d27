#include "app/common/files.h"

#include "app/common/wording.h"
#include "solver/format/reader.h"
#include "solver/search/outcome.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <cstdio>
#include <span>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

namespace caracole {
namespace {

/// What a byte order mark says, or ICU's guess where it is sure, and else what Windows writes in
/// the West. It is too often wrong about the few accents in a puzzle to be asked among the one-byte
/// encodings.
std::string encodingOf(const QByteArray& bytes) {
    constexpr int mereGuess = 15;
    const QByteArray sample = bytes.left(1 << 16);
    UErrorCode status = U_ZERO_ERROR;
    if (const char* marked = ucnv_detectUnicodeSignature(
            sample.data(), static_cast<int>(sample.size()), nullptr, &status)) {
        return marked;
    }
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(sample.size()), &status);
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, count)) {
        const char* name = ucsdet_getName(match, &status);
        const icu::LocalUConverterPointer converter(ucnv_open(name, &status));
        if (U_SUCCESS(status) && ucnv_getMaxCharSize(converter.getAlias()) > 1 &&
            ucsdet_getConfidence(match, &status) > mereGuess) {
            return name;
        }
        status = U_ZERO_ERROR;
    }
    return "Windows-1252";
}

// In pieces, since a pipe does not tell its size and may never end.
std::string readText(QFile& file, QString* remark) {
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
    return decodeText(bytes, remark);
}

} // namespace

std::string decodeText(const QByteArray& bytes, QString* remark) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    std::string text;
    if (bytes.isValidUtf8() && !bytes.contains('\0')) {
        text = bytes.toStdString();
    } else {
        const std::string encoding = encodingOf(bytes);
        icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), encoding.c_str())
            .toUTF8String(text);
        if (remark != nullptr && !encoding.starts_with("UTF")) {
            *remark =
                translated(phrase("Files", "This file is not Unicode, so it was read as %1. If "
                                           "its letters look wrong, save it as UTF-8.")
                               .arg(encoding));
        }
    }
    text.erase(0, text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    return text;
}

void checkSize(qint64 bytes) {
    if (bytes > static_cast<qint64>(largestFileBytes)) {
        throw FileError(translated(phrase("Files", "A puzzle file can be at most %1 MiB.")
                                       .arg(static_cast<int>(largestFileBytes / mebibyte))));
    }
}

std::string readTextFile(const QString& path, QString* remark) {
    if (QFileInfo(path).isDir()) {
        throw FileError(translated(phrase("Files", "This is a folder, not a file.")));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(file.errorString());
    }
    return readText(file, remark);
}

std::string readStandardInput(QString* remark) {
    QFile file;
    if (!file.open(stdin, QIODevice::ReadOnly)) {
        throw FileError(file.errorString());
    }
    return readText(file, remark);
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
