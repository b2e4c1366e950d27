#pragma once

#include "solver/search/context.h"

namespace caracole::loop {

void search(const SearchStart& position, SearchContext& context);

/// The same for an open path.
void searchPath(const SearchStart& position, SearchContext& context);

} // namespace caracole::loop
