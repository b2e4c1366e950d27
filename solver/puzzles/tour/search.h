#pragma once

#include "solver/search/context.h"

namespace caracole::tour {

void search(const SearchStart& position, SearchContext& context);

} // namespace caracole::tour
