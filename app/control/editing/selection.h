#pragma once

#include "app/control/document.h"
#include "app/control/editing/clip.h"
#include "app/control/editing/tools.h"

#include <QObject>
#include <QRegion>

#include <optional>

namespace caracole {

/// The selected squares, and what can be done to them. Each change of the puzzle is one undo step.
/// Once it is moved, turned or pasted the selection floats: until anything else changes, what it
/// covers comes back when it moves on.
class Selection : public QObject {
    Q_OBJECT

public:
    enum class Combine { Replace, Add, Subtract };

    explicit Selection(Document& document);

    const QRegion& area() const { return area_; }
    bool isEmpty() const { return area_.isEmpty(); }
    bool contains(Square square) const;
    void select(const QRegion& area);
    void clear() { select({}); }

    /// A drag carries the selection if it begins on it and is to replace it. Otherwise it selects.
    /// Squares are counted on the board as it was at the press.
    void press(const Tool& tool, Square square, Combine combine);
    void drag(Square square);
    void release();
    void cancel();
    bool isDragging() const { return drag_.has_value(); }
    bool isCarrying() const { return drag_ && drag_->carries; }

    /// These need a selection.
    Clip copy() const;
    void erase(const QString& label);
    void moveBy(Offset step);
    /// Flips or turns it about its centre. `reshape` is asked for a board of its size.
    void transform(const QString& label, Reshape (*reshape)(const Board&));

    /// Centres it on a square, as nearly as keeps it on the board, and selects it.
    void paste(Clip clip, Square centre);

signals:
    void changed();
    void refused(const caracole::Message& why);
    /// An undo or a redo has put back the squares that were selected then.
    void restored();

private:
    struct Floating {
        Clip clip;
        /// The puzzle without it. The rest is counted on this board.
        Puzzle ground;
        /// Doubled, so that four turns bring it back to where it was.
        QPoint twiceCentre;
        char surroundings;
        /// The board in the document's history, and the one on show.
        QRect settledFrame;
        QRect frame;
    };
    struct Drag {
        const Tool* tool;
        Gesture gesture;
        Combine combine;
        QRegion before;
        bool carries;
        /// How far it has been carried.
        QPoint carried{};
    };

    void lift();
    void floatOver(Puzzle ground, Clip clip, QPoint corner);
    /// Drafts the floating selection. Returns false, and does nothing, if no board is large enough.
    bool show(const Clip& clip, QPoint twiceCentre);
    void commit(const QString& label, const QRegion& before);
    void showDraggedArea();
    void followDocument();

    Document& document_;
    QRegion area_;
    /// That of the board which the area lies on.
    QRect frame_;
    std::optional<Floating> floating_;
    std::optional<Drag> drag_;
    bool isEditing_ = false;
};

} // namespace caracole
