#pragma once

#include <QStringList>

/// A language is named by the code in its catalogue's file name, such as "de" or "zh_TW".
namespace caracole {

/// Those that have a catalogue, English included.
QStringList availableLanguages();

/// The name that its speakers know it by.
QString nativeLanguageName(const QString& language);

/// The first of the wishes, such as "de-AT", that a catalogue meets, or else English. The country
/// does not matter and the script does: Hong Kong gets Taiwan's Chinese, and Beijing does not.
QString nearestLanguage(const QStringList& wishes);

/// Translates texts from now on, Qt's own too. An empty or unknown code follows the system.
void useLanguage(const QString& language);

} // namespace caracole
