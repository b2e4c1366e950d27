#pragma once

#include "solver/model/men.h"

#include <QIcon>

namespace caracole {

/// A man on a light square, which shows black ones in the dark theme too.
QIcon manIcon(const Man& man);

} // namespace caracole
