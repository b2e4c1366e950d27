#include "app/widgets/kit/status_chip.h"

#include "app/render/artwork.h"
#include "app/widgets/kit/appearance.h"
#include "app/widgets/kit/controls.h"

#include <QEvent>
#include <QPainter>

namespace caracole {
namespace {

struct ChipStyle {
    const char* icon;
    QColor onLight;
    QColor onDark;
    /// What is proved is filled in; what is still open is only outlined.
    bool isFilled;
};

ChipStyle styleOf(StatusChip::Look look) {
    switch (look) {
    case StatusChip::Look::Proved:
        return {"optimal", 0x1e7044, 0x6fd39b, true};
    case StatusChip::Look::Provisional:
        return {"feasible", 0x8a5a00, 0xf0bd5e, false};
    case StatusChip::Look::Refuted:
        return {"impossible", 0xb3261e, 0xf49a92, true};
    case StatusChip::Look::Problem:
        return {"problem", 0xa8480f, 0xf2a877, false};
    case StatusChip::Look::Done:
        return {"optimal", 0x8a5a00, 0xf0bd5e, false};
    case StatusChip::Look::Waiting:
        return {"hand", 0x5b6064, 0xb4b9bd, false};
    case StatusChip::Look::Inviting:
        return {"brush", 0x1a6d76, 0x5cc0c9, false};
    case StatusChip::Look::Open:
        break;
    }
    return {"unknown", 0x5b6064, 0xb4b9bd, false};
}

} // namespace

StatusChip::StatusChip() {
    setObjectName("status");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setTextFormat(Qt::PlainText);
    scaleFont(this, 1, true);
}

void StatusChip::display(Look look, const QString& text) {
    look_ = look;
    setText(text);
    setAccessibleName(text);
    update();
}

void StatusChip::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        setContentsMargins(fontMetrics().height() + 13, 5, 11, 5); // the symbol stands on the left
    }
    QLabel::changeEvent(event);
}

void StatusChip::paintEvent(QPaintEvent* event) {
    const ChipStyle style = styleOf(look_);
    const QColor colour = isDarkTheme() ? style.onDark : style.onLight;
    const QColor onFill = isDarkTheme() ? QColor(0x16191b) : Qt::white;
    const QColor ink = style.isFilled ? onFill : colour;
    const double side = height();

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.2));
    painter.setBrush(withOpacity(colour, style.isFilled ? 1 : 0.08));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), side / 2 - 1, side / 2 - 1);
    paintArtwork(painter, QRectF(7, 4, side - 8, side - 8), QString("icons/") + style.icon,
                 {{"#000", ink}});
    painter.end();

    if (QPalette colours = palette(); colours.color(QPalette::WindowText) != ink) {
        colours.setColor(QPalette::WindowText, ink);
        colours.setColor(QPalette::Text, ink);
        setPalette(colours);
    }
    QLabel::paintEvent(event);
}

} // namespace caracole
