#pragma once

#include "solver/format/reading.h"

#include <QByteArray>
#include <QString>

#include <utility>
#include <vector>

namespace caracole {

/// The file that a document came from or was saved to, and what it held then.
class DocumentFile {
public:
    struct Opened;

    /// No file yet.
    DocumentFile() = default;
    DocumentFile(QString path, QByteArray fingerprint)
        : path_(std::move(path)), fingerprint_(std::move(fingerprint)) {}

    /// Input in another format gets no path, so that saving never turns it into a puzzle file.
    /// Neither of these throws.
    static Opened open(const QString& path, const Hints& hints = {});
    /// The same for text that no file holds.
    static Opened fromText(const QString& text, const Hints& hints);
    /// Throws `FileError`, and then the file is as it was.
    static DocumentFile save(const QString& path, const std::string& text);

    const QString& path() const { return path_; }
    const QByteArray& fingerprint() const { return fingerprint_; }

    /// Whether the file now holds something else, which saving would destroy.
    bool hasChangedOnDisk() const;

private:
    QString path_;
    QByteArray fingerprint_;
};

struct DocumentFile::Opened {
    DocumentFile file{};
    std::vector<Reading> readings{};
    /// Kept for reading it again with other hints.
    std::string text{};
    /// Names the encoding, if one had to be assumed.
    QString remark{};
    /// Why there are no readings, with its place if it has one.
    QString failure{};
};

} // namespace caracole
