#include "app/common/encoding.h"

#include <QString>
#include <QStringDecoder>

#include <optional>
#include <string_view>

namespace caracole {
namespace {

std::optional<QStringConverter::Encoding> markedEncoding(const QByteArray& bytes) {
    if (const auto encoding = QStringConverter::encodingForData(bytes)) {
        return encoding;
    }
    // Our texts begin in ASCII, where UTF-16 makes every second byte zero.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return std::nullopt;
}

// Qt has this code page only when built with ICU. It is Latin-1 but for the bytes 0x80 to 0x9F.
QString fromWindows1252(const QByteArray& bytes) {
    constexpr char16_t firstDiffering = 0x80;
    constexpr std::u16string_view differing = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD"
                                              u"\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        const int index = character.unicode() - firstDiffering;
        if (index >= 0 && index < std::ssize(differing)) {
            character = differing[index];
        }
    }
    return text;
}

} // namespace

std::string decodeText(const QByteArray& bytes) {
    const std::optional<QStringConverter::Encoding> marked = markedEncoding(bytes);
    if (!marked && bytes.isValidUtf8()) {
        return bytes.toStdString();
    }
    QStringDecoder decoder(marked.value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    return (marked || !decoder.hasError() ? text : fromWindows1252(bytes)).toStdString();
}

} // namespace caracole
