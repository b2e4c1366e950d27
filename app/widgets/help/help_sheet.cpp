#include "app/widgets/help/help_sheet.h"

#include <QDialogButtonBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace caracole {

HelpSheet::HelpSheet(QWidget* parent, const QString& title)
    : QDialog(parent), page_(new QTextBrowser) {
    setWindowTitle(title);
    page_->setAccessibleName(title);
    page_->setFrameShape(QFrame::NoFrame);
    page_->document()->setDocumentMargin(14);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(page_);
    column->addWidget(buttons);
    resize(620, 640);
}

QString HelpSheet::embed(const QImage& picture) {
    const QString name = QString("picture%1").arg(++pictureCount_);
    page_->document()->addResource(QTextDocument::ImageResource, QUrl(name), picture);
    const QSize size = picture.deviceIndependentSize().toSize();
    return QString("<img src=%1 width=%2 height=%3>")
        .arg(name)
        .arg(size.width())
        .arg(size.height());
}

void HelpSheet::present(const QString& html) {
    page_->setHtml(html);
    exec();
}

} // namespace caracole
