#include "app/widgets/counting/solution_counter.h"

#include <QWidget>

namespace caracole {

QWidget* makeSolutionCounter(const WindowParts& /*parts*/) {
    auto* widget = new QWidget;
    widget->hide();
    return widget;
}

} // namespace caracole
