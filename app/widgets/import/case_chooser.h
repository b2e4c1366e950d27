#pragma once

#include <optional>

class QWidget;

namespace caracole {

class CaseList;

/// Lists the cases in a dialog, beginning at `row`. Returns the row that the user opens.
std::optional<int> chooseCase(QWidget* parent, CaseList& cases, int row, bool showsVerdicts);

} // namespace caracole
