#pragma once

#include <QStringList>

class QWidget;

namespace caracole {

/// The one way to ask where a file goes. A name with none of the `extensions` gets the first, and a
/// file that exists is replaced only by consent. Returns nothing if the user declines.
QString askSavePath(QWidget* parent, const QString& title, const QString& proposedPath,
                    const QString& filter, const QStringList& extensions);

/// Asks, if the file exists. It is for a path that no dialog has asked about as it is.
bool mayWriteTo(QWidget* parent, const QString& path);

} // namespace caracole
