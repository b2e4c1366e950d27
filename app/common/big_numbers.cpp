#include "app/common/big_numbers.h"

namespace caracole {

QString roundedCount(std::string_view digits, int figures, bool isExact, const QLocale& locale) {
    const int carry = isExact && digits.at(figures) >= '5' ? 1 : 0;
    const QString kept =
        QString::number(QString::fromLatin1(digits.data(), figures).toInt() + carry);
    // Nines that round up gain a digit.
    const qsizetype exponent = std::ssize(digits) - 1 + kept.size() - figures;
    QString text =
        kept.left(1) + locale.decimalPoint() + kept.mid(1, figures - 1) + "\u00a0×\u00a010";
    for (const QChar digit : QString::number(exponent)) {
        text += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    }
    return text;
}

} // namespace caracole
