#pragma once

#include "app/control/workspace.h"
#include "app/render/doodle.h"

#include <QObject>

#include <optional>
#include <vector>

namespace caracole {

/// The arrows and rings that a person has drawn over one position. They go when it does.
class Sketch : public QObject {
    Q_OBJECT

public:
    explicit Sketch(Workspace& workspace);

    const std::vector<Doodle>& doodles() const { return doodles_; }
    bool isDrawing() const { return draft_.has_value(); }

    /// The keys that are held choose the pen.
    void begin(Square square, Qt::KeyboardModifiers held);
    void stretchTo(Square square);
    /// Adds what was being drawn, or takes it away if it is there already.
    void finish();
    void cancel();
    void clear();

    void paint(QPainter& painter, const Geometry& geometry) const;

signals:
    void changed();

private:
    void followPosition();

    Workspace& workspace_;
    std::vector<Doodle> doodles_;
    std::optional<Doodle> draft_;
    /// The mode and the step that they were drawn on.
    std::pair<Mode, int> position_{Mode::Edit, 0};
};

} // namespace caracole
