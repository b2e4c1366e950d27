#pragma once

#include <QIcon>
#include <QPalette>

#include <functional>

namespace caracole {

struct Man;

/// An icon that is drawn afresh at each size and in the theme of the moment.
QIcon paintedIcon(std::function<void(QPainter&, const QRectF&, QIcon::Mode)> paint);

/// One of resources/icons, in a colour of the palette.
QIcon lineIcon(const QString& name, QPalette::ColorRole role = QPalette::WindowText);

/// A man on a light square, which shows black ones in the dark theme too.
QIcon manIcon(const Man& man);

QIcon applicationIcon();

} // namespace caracole
