#pragma once

#include <QList>
#include <QString>
#include <QUrl>

/// The pages of docs/, which are built into the program.
namespace caracole {

struct ManualPage {
    QString title;
    QUrl url;
};

/// The pages for users, in the order of the README's table. Links lead to the others too.
QList<ManualPage> manualContents();

/// Empty if there is no such page.
QString markdownOf(const QUrl& page);

/// The page in the colours of the moment. Its headings have the anchors that GitHub gives them, and
/// no picture is wider than `widestPicture`.
QString htmlOf(const QUrl& page, int widestPicture);

} // namespace caracole
