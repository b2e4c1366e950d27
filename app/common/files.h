#pragma once

#include <QString>

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace caracole {

/// A file could not be read or written.
class FileError : public std::runtime_error {
public:
    explicit FileError(QString cause)
        : std::runtime_error(cause.toStdString()), cause_(std::move(cause)) {}

    /// In the user's language, without the file's name.
    const QString& cause() const { return cause_; }

private:
    QString cause_;
};

/// Throws `FileError` if a text of this size is too large to read.
void checkSize(qint64 bytes);

/// Returns UTF-8, whatever the encoding. Where that is not Unicode, `remark` gets a sentence that
/// names the one assumed.
std::string decodeText(const QByteArray& bytes, QString* remark = nullptr);

/// These decode too. They throw `FileError`, at once if the text is too large.
std::string readTextFile(const QString& path, QString* remark = nullptr);
std::string readStandardInput(QString* remark = nullptr);

/// Replaces the file whole, or throws `FileError` and leaves it as it was.
void writeBytes(const QString& path, std::string_view contents);
/// The same for a file that Caracole must be able to read again, which limits its size.
void writeFile(const QString& path, std::string_view contents);

} // namespace caracole
