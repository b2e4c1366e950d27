#include "app/widgets/graph/graph_pane.h"

#include <QWidget>

namespace caracole {

QWidget* makeGraphPane(const WindowParts& /*parts*/) {
    auto* widget = new QWidget;
    widget->hide();
    return widget;
}

} // namespace caracole
