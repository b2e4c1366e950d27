#pragma once

#include <QString>

class QWidget;

namespace caracole {

/// Has a screen reader say the text, wherever the focus is.
void announce(QWidget* source, const QString& text);

} // namespace caracole
