#include "app/widgets/kit/save_path.h"

#include "app/common/wording.h"
#include "app/widgets/kit/controls.h"

#include <QFileDialog>

namespace caracole {

// No default suffix is set: with GTK's dialog, Qt adds it after the question about replacing.
QString askSavePath(QWidget* parent, const QString& title, const QString& proposedPath,
                    const QString& filter, const QStringList& extensions) {
    for (QString path = proposedPath;;) {
        path = QFileDialog::getSaveFileName(parent, title, path, filter);
        if (path.isEmpty() || extensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
            return path;
        }
        path += (path.endsWith('.') ? "" : ".") + extensions.constFirst();
        if (mayWriteTo(parent, path)) {
            return path;
        }
    }
}

bool mayWriteTo(QWidget* parent, const QString& path) {
    const QFileInfo file(path);
    return !file.exists() ||
           ask(parent,
               translated(
                   phrase("Files", "“%1” already exists.").arg(file.fileName().toStdString())),
               translated(phrase("Files", "Do you want to replace it?")),
               QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
}

} // namespace caracole
