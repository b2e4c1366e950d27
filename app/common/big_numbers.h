#pragma once

#include <QLocale>
#include <QString>

#include <string_view>

namespace caracole {

/// A count's decimal digits as "1.25 × 10⁹⁵". It must have more of them than the 2 to 9 `figures`
/// that are kept. A count that is not exact is rounded down, so that "at least" stays true.
QString roundedCount(std::string_view digits, int figures, bool isExact, const QLocale& locale);

} // namespace caracole
