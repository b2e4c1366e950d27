#pragma once

#include "app/control/document.h"
#include "app/control/settings.h"

class QWidget;

/// The dialogs that are a few fields with OK and Cancel.
namespace caracole {

void editDetails(QWidget* parent, Document& document);
void editSettings(QWidget* parent, Settings& settings);

} // namespace caracole
