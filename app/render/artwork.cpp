#include "app/render/artwork.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace caracole {

void paintArtwork(QPainter& painter, const QRectF& rect, const QString& name,
                  const std::vector<Recolouring>& colours) {
    QFile file(":/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly)) {
        qWarning("No artwork is named %s", qUtf8Printable(name));
        return;
    }
    QByteArray svg = file.readAll();
    for (const auto& [original, replacement] : colours) {
        svg.replace(original, replacement.name().toLatin1());
    }
    QSvgRenderer(svg).render(&painter, rect);
}

} // namespace caracole
