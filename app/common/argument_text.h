#pragma once

#include "solver/study/argument/explanation.h"

#include <QString>

namespace caracole {

/// One step with its table and its details, a line each.
QString plainText(const Explanation::Step& step);
/// All the steps, numbered.
QString plainText(const Explanation& explanation);

} // namespace caracole
