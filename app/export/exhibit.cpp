#include "app/export/exhibit.h"

#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"

namespace caracole::exporting {

void findAnswers(std::vector<Exhibit>& exhibits, const Limits& limits, const Progress& progress) {
    int done = 0;
    for (Exhibit& exhibit : exhibits) {
        if (!exhibit.wasSearched && typeOf(exhibit.puzzle).problems(exhibit.puzzle).empty()) {
            progress.reach(Progress::Phase::Solving, done, static_cast<int>(exhibits.size()));
            exhibit.outcome =
                solve(exhibit.puzzle, {.limits = limits, .observer = {progress.stop, {}}});
            progress.check();
        }
        exhibit.wasSearched = true;
        ++done;
    }
}

} // namespace caracole::exporting
