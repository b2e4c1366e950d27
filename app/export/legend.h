#pragma once

#include "app/export/exhibit.h"
#include "app/export/page_flow.h"

#include <span>

namespace caracole::exporting {

/// Names the men on these boards that a pupil could not know by their figures.
void addLegend(PageFlow& flow, std::span<const Exhibit> exhibits);

} // namespace caracole::exporting
