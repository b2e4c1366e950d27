#pragma once

#include "app/export/exhibit.h"
#include "app/export/options.h"
#include "app/widgets/export/export_task.h"

#include <QBuffer>
#include <QMovie>
#include <QWidget>

#include <vector>

class QLabel;
class QToolButton;

namespace caracole {

/// Shows an export as it will be: a picture, a running animation, or pages to leaf through.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    ExportPreview();

    /// What is on show stays until the new one is ready.
    void display(std::vector<exporting::Exhibit> exhibits, const exporting::Options& options,
                 exporting::Format format);
    void displayMessage(const QString& message);
    void setAnimates(bool animates) { animates_ = animates; }

    /// Whether a message stands in the place of an export.
    bool isBlank() const { return !message_.isEmpty(); }
    const QImage& image() const { return image_; }

signals:
    void changed();

private:
    void paintEvent(QPaintEvent* event) override;
    void render();
    void showPage(QImage image, QSize fileSize, int page, int pageCount);
    void animate();
    void setImage(QImage image);

    std::vector<exporting::Exhibit> exhibits_;
    exporting::Options options_;
    exporting::Format format_ = exporting::Format::Png;
    bool animates_ = true;
    int page_ = 0;

    QImage image_;
    /// `image_` at the size last painted.
    QImage fitted_;
    QString message_;
    QLabel* summary_;
    QToolButton* previous_;
    QToolButton* next_;
    QBuffer gif_;
    QMovie movie_;
    ExportTask task_;
};

} // namespace caracole
