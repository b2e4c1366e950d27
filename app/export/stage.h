#pragma once

#include "app/export/exhibit.h"
#include "app/render/scene.h"
#include "solver/model/timeline.h"

#include <optional>

namespace caracole::exporting {

/// The scenes of one exhibit. A scene points into its stage.
class Stage {
public:
    Stage(Exhibit exhibit, TrailStyle style);

    const Exhibit& exhibit() const { return exhibit_; }
    const Puzzle& puzzle() const { return exhibit_.puzzle; }
    Traits traits() const;

    /// The puzzle as it is set, which gives nothing away.
    Scene question() const;
    /// For a type that has a goal: the start with no markers, and the goal itself.
    bool hasGoal() const { return goal_.has_value(); }
    Scene bareStart() const;
    Scene goal() const;
    /// The whole solution over the start, or else the squares that tell why there is none.
    Scene answer() const;
    /// One step of the explanation. The picture must outlive the scene.
    Scene illustrating(const Illustration& picture) const;
    /// Marks the squares that the verdict's reason speaks of. It goes wherever that is printed.
    Scene withReason(Scene scene) const;

    /// These need a solution. A position counts moves, and between two a piece is on its way. Its
    /// scene is valid until the next call.
    Scene at(double position);
    const Timeline& timeline() const { return *timeline_; }

private:
    Exhibit exhibit_;
    TrailStyle style_;
    std::optional<Board> goal_;
    std::vector<Message> problems_;
    std::optional<Timeline> timeline_;
    /// With the piece on a first square that the solution chose.
    Board start_;
};

} // namespace caracole::exporting
