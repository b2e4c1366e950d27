#pragma once

#include "app/export/graph_figure.h"
#include "app/export/page_flow.h"
#include "app/export/stage.h"
#include "solver/study/argument/explanation.h"

namespace caracole::exporting {

/// Writes the steps of an explanation, each beside its picture on the board and on any graph.
void addArgument(PageFlow& flow, const std::shared_ptr<Stage>& stage,
                 const std::shared_ptr<const Explanation>& explanation,
                 const std::optional<GraphFigure>& graph);

} // namespace caracole::exporting
