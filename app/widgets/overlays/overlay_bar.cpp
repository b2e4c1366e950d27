#include "app/widgets/overlays/overlay_bar.h"

#include <QWidget>

namespace caracole {

QWidget* makeOverlayBar(const WindowParts& /*parts*/) {
    auto* widget = new QWidget;
    widget->hide();
    return widget;
}

} // namespace caracole
