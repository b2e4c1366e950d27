#include "app/widgets/men/man_icon.h"

#include "app/render/figures.h"
#include "app/widgets/kit/appearance.h"
#include "app/widgets/kit/icons.h"

#include <QPainter>

namespace caracole {

QIcon manIcon(const Man& man) {
    return paintedIcon([man](QPainter& painter, const QRectF& rect, QIcon::Mode) {
        const double unit = rect.width() / 40;
        const QRectF tile = rect.adjusted(unit, unit, -unit, -unit);
        painter.setPen(Qt::NoPen);
        painter.setBrush(currentBoardTheme().lightSquare);
        painter.drawRoundedRect(tile, 5 * unit, 5 * unit);
        paintMan(painter, tile, man);
    });
}

} // namespace caracole
