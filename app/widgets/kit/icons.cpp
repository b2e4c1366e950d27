#include "app/widgets/kit/icons.h"

#include "app/render/artwork.h"
#include "app/render/figures.h"
#include "app/widgets/kit/appearance.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>

#include <utility>

namespace caracole {
namespace {

class PaintedIconEngine final : public QIconEngine {
public:
    explicit PaintedIconEngine(std::function<void(QPainter&, const QRectF&, QIcon::Mode)> paint)
        : paint_(std::move(paint)) {}

    QIconEngine* clone() const override { return new PaintedIconEngine(paint_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        QRectF square(QPointF(), QSizeF(1, 1).scaled(rect.size(), Qt::KeepAspectRatio));
        square.moveCenter(QRectF(rect).center());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paint_(*painter, square, mode);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty()) { // a button that is squeezed to nothing asks for this
            return {};
        }
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    // A window manager asks which sizes there are.
    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override {
        return {{16, 16}, {32, 32}, {64, 64}, {128, 128}};
    }

private:
    std::function<void(QPainter&, const QRectF&, QIcon::Mode)> paint_;
};

} // namespace

QIcon paintedIcon(std::function<void(QPainter&, const QRectF&, QIcon::Mode)> paint) {
    return QIcon(new PaintedIconEngine(std::move(paint)));
}

QIcon lineIcon(const QString& name, QPalette::ColorRole role) {
    return paintedIcon([=](QPainter& painter, const QRectF& rect, QIcon::Mode mode) {
        const QPalette palette = QApplication::palette();
        const QColor colour = mode == QIcon::Disabled
                                  ? palette.color(QPalette::Disabled, QPalette::WindowText)
                                  : palette.color(role);
        paintArtwork(painter, rect, "icons/" + name, {{"#000", colour}});
    });
}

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

QIcon applicationIcon() {
    return paintedIcon([](QPainter& painter, const QRectF& rect, QIcon::Mode) {
        paintArtwork(painter, rect, "icons/caracole");
    });
}

} // namespace caracole
