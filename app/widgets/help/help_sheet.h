#pragma once

#include <QDialog>

class QTextBrowser;

namespace caracole {

/// A page to read, with a Close button.
class HelpSheet : public QDialog {
public:
    HelpSheet(QWidget* parent, const QString& title);

    /// Returns the markup that shows the picture in the page.
    QString embed(const QImage& picture);
    /// Returns when the reader closes it.
    void present(const QString& html);

private:
    QTextBrowser* page_;
    int pictureCount_ = 0;
};

} // namespace caracole
