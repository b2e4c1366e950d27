#pragma once

#include "app/control/document.h"
#include "app/control/settings.h"

class QWidget;

/// The dialogs that are a few fields with OK and Cancel.
namespace caracole {

void editDetails(QWidget* parent, Document& document);
void editSettings(QWidget* parent, Settings& settings);
/// Shows the lines of a malformed page. Returns what they hold once they can be read.
std::optional<Pages> mendPage(QWidget* parent, const Page& page);
std::optional<QString> askForPlayer(QWidget* parent, QStringList known, const QString& present,
                                    const QString& explanation);

} // namespace caracole
