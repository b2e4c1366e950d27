#include "app/widgets/export/export_preview.h"

#include "app/export/exporter.h"
#include "app/widgets/kit/appearance.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/icons.h"

#include <QAction>
#include <QPainter>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace caracole {

using exporting::Product;

ExportPreview::ExportPreview() : summary_(plainLabel({}, "muted")) {
    setObjectName("preview");
    setAccessibleName(tr("Preview"));
    setMinimumSize(360, 320);
    summary_->setObjectName("previewSummary");
    const auto pageButton = [this](const char* icon, const QString& text, int direction) {
        auto* action = new QAction(lineIcon(icon), text, this);
        action->setObjectName(QString(icon) + "Page");
        action->setShortcut(direction < 0 ? Qt::Key_PageUp : Qt::Key_PageDown);
        connect(action, &QAction::triggered, this, [this, direction] {
            page_ = std::max(0, page_ + direction);
            render();
        });
        return toolButton(action);
    };
    previous_ = pageButton("previous", tr("Previous Page"), -1);
    next_ = pageButton("next", tr("Next Page"), 1);
    summary_->setMinimumHeight(next_->sizeHint().height());

    auto* row = new QHBoxLayout;
    row->addStretch();
    for (QWidget* part : QWidgetList{previous_, summary_, next_}) {
        row->addWidget(part);
    }
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addStretch();
    column->addLayout(row);

    connect(&task_, &ExportTask::failed, this, &ExportPreview::displayMessage);
    connect(&movie_, &QMovie::frameChanged, this, [this] { setImage(movie_.currentImage()); });
}

void ExportPreview::display(std::vector<exporting::Exhibit> exhibits,
                            const exporting::Options& options, exporting::Format format) {
    page_ = options.product == options_.product ? page_ : 0;
    exhibits_ = std::move(exhibits);
    options_ = options;
    format_ = format;
    message_.clear();
    render();
    emit changed();
}

void ExportPreview::displayMessage(const QString& message) {
    task_.drop();
    movie_.stop();
    message_ = message;
    page_ = 0;
    setAccessibleDescription(message);
    summary_->clear();
    previous_->hide();
    next_->hide();
    setImage({});
    emit changed();
}

void ExportPreview::render() {
    static constexpr double sheetRatio = 1.5;
    static constexpr double mostPixels = 2400;
    movie_.stop();
    task_.start([this, exhibits = exhibits_, options = options_, format = format_,
                 wanted = page_](const exporting::Progress& progress) {
        const exporting::Pages pages = exporting::layOut(exhibits, options, format, progress);
        const int page = std::min(wanted, pages.count() - 1);
        const double longest = std::max(pages.size.width(), pages.size.height());
        const double ratio = std::min(std::max(pages.pixelRatio, sheetRatio), mostPixels / longest);
        return [this, image = imageOf(pages, page, ratio, progress), page, count = pages.count(),
                size = (pages.size * pages.pixelRatio).toSize()] {
            showPage(image, size, page, count);
        };
    });
}

void ExportPreview::showPage(QImage image, QSize fileSize, int page, int pageCount) {
    page_ = page;
    summary_->setText(options_.isForScreens()
                          ? tr("%1 × %2 pixels").arg(fileSize.width()).arg(fileSize.height())
                          : tr("Page %1 of %2").arg(page + 1).arg(pageCount));
    setAccessibleDescription(summary_->text());
    previous_->setVisible(pageCount > 1);
    next_->setVisible(pageCount > 1);
    previous_->defaultAction()->setEnabled(page > 0);
    next_->defaultAction()->setEnabled(page + 1 < pageCount);
    setImage(std::move(image));
    if (options_.product == Product::Animation && animates_) {
        constexpr int largestSide = 900;
        if (std::max(fileSize.width(), fileSize.height()) > largestSide) {
            options_.size = fileSize.scaled(largestSide, largestSide, Qt::KeepAspectRatio);
        }
        animate();
    }
}

void ExportPreview::animate() {
    task_.start(
        [this, exhibits = exhibits_, options = options_](const exporting::Progress& progress) {
            return [this, bytes = encode(exhibits, options, exporting::Format::Gif, progress)] {
                gif_.close();
                gif_.setData(bytes);
                gif_.open(QIODevice::ReadOnly);
                movie_.setDevice(&gif_);
                movie_.start();
            };
        });
}

void ExportPreview::setImage(QImage image) {
    image_ = std::move(image);
    fitted_ = {};
    update();
}

void ExportPreview::paintEvent(QPaintEvent* /*event*/) {
    constexpr int margin = 16;
    const BoardTheme theme = currentBoardTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.background);
    painter.drawRoundedRect(rect(), 8, 8);
    const QRect room(margin, margin, width() - 2 * margin, summary_->y() - margin - 4);
    if (image_.isNull()) {
        painter.setPen(theme.coordinates);
        painter.drawText(room.adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         message_);
        return;
    }
    const double ratio = devicePixelRatio();
    const QSize pixels =
        image_.size().scaled(room.size() * ratio, Qt::KeepAspectRatio).expandedTo({1, 1});
    if (fitted_.size() != pixels) {
        fitted_ = image_.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    QRectF target({}, QSizeF(pixels) / ratio);
    target.moveTopLeft((QRectF(room).center() - target.center()).toPoint());
    painter.fillRect(target.adjusted(-1, -1, 1, 1), withOpacity(theme.coordinates, 0.35));
    painter.drawImage(target, fitted_);
}

} // namespace caracole
