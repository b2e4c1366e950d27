#include "app/control/editing/selection.h"

#include "app/control/editing/area.h"

#include <QScopedValueRollback>

#include <utility>

namespace caracole {

Selection::Selection(Document& document)
    : document_(document), frame_(frameOf(document.puzzle().board)) {
    connect(&document, &Document::questionChanged, this, &Selection::followDocument);
    connect(&document, &Document::replaced, this, &Selection::clear);
    connect(&document, &Document::draftDropped, this, [this] {
        if (isCarrying()) {
            select(QRegion(drag_->before));
        }
    });
}

bool Selection::contains(Square square) const {
    return area_.contains(asPoint(square));
}

void Selection::select(const QRegion& area) {
    drag_.reset();
    floating_.reset();
    if (const QRegion before = std::exchange(area_, area & frame_); before != area_) {
        emit changed();
    }
}

void Selection::press(const Tool& tool, Square square, Combine combine) {
    const bool carries = combine == Combine::Replace && contains(square);
    drag_ = {&tool, {{square}}, combine, area_, carries};
    if (!carries) {
        floating_.reset();
        showDraggedArea();
    }
}

void Selection::drag(Square square) {
    if (!drag_ || square == drag_->gesture.last()) {
        return;
    }
    drag_->gesture.extendTo(square);
    if (drag_->carries) {
        lift();
        const QPoint distance = asPoint(square) - asPoint(drag_->gesture.first());
        if (show(floating_->clip, floating_->twiceCentre + 2 * distance)) {
            drag_->carried = distance;
        }
    } else if (drag_->tool->followsDrag()) {
        showDraggedArea();
    }
}

void Selection::release() {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (drag && drag->carries && drag->gesture.hasMoved()) {
        floating_->twiceCentre += 2 * drag->carried;
        commit(tr("Move Selection"), drag->before);
    }
}

void Selection::cancel() {
    if (!drag_) {
        return;
    }
    const QScopedValueRollback editing(isEditing_, true);
    const QRegion before = std::exchange(drag_, std::nullopt)->before;
    document_.cancelDraft();
    if (floating_) {
        floating_->frame = floating_->settledFrame;
    }
    area_ = before;
    emit changed();
}

Clip Selection::copy() const {
    return floating_ ? floating_->clip : Clip::of(document_.puzzle(), area_);
}

void Selection::erase(const QString& label) {
    release();
    lift();
    const QRegion before = area_;
    const Board nothing(1, 1, letter::hole);
    show({{.type = document_.puzzle().type, .board = nothing}, nothing}, {});
    commit(label, before);
    floating_.reset();
}

void Selection::moveBy(Offset step) {
    release();
    lift();
    const QRegion before = area_;
    const QPoint twiceCentre = floating_->twiceCentre + 2 * QPoint(step.columns, step.rows);
    if (show(floating_->clip, twiceCentre)) {
        floating_->twiceCentre = twiceCentre;
        commit(tr("Move Selection"), before);
    }
}

void Selection::transform(const QString& label, Reshape (*reshape)(const Board&)) {
    release();
    lift();
    const QRegion before = area_;
    Clip clip = floating_->clip;
    clip.reshape(reshape(clip.outline).forward);
    if (show(clip, floating_->twiceCentre)) {
        floating_->clip = std::move(clip);
        commit(label, before);
    }
}

void Selection::paste(Clip clip, Square centre) {
    release();
    const QRegion before = area_;
    const QSize size = clip.size();
    const auto placed = [](int middle, int length, int room) {
        return std::clamp(middle - length / 2, std::min(room - length, 0) / 2,
                          std::max(room - length, (room - length) / 2));
    };
    floatOver(document_.puzzle(), std::move(clip),
              {placed(centre.column, size.width(), frame_.width()),
               placed(centre.row, size.height(), frame_.height())});
    show(floating_->clip, floating_->twiceCentre);
    commit(tr("Paste"), before);
}

void Selection::lift() {
    if (!floating_) {
        Puzzle ground = document_.puzzle();
        vacate(ground, area_);
        floatOver(std::move(ground), copy(), area_.boundingRect().topLeft());
    }
}

void Selection::floatOver(Puzzle ground, Clip clip, QPoint corner) {
    const QPoint twiceCentre = 2 * corner + QPoint(clip.size().width(), clip.size().height());
    floating_ = {std::move(clip), std::move(ground),
                 twiceCentre,     surroundingsOf(document_.puzzle().board),
                 frame_,          frame_};
}

bool Selection::show(const Clip& clip, QPoint twiceCentre) {
    Floating& floating = *floating_;
    // A shift rounds down on both sides of zero, where a division would not.
    const QPoint corner((twiceCentre.x() - clip.size().width()) >> 1,
                        (twiceCentre.y() - clip.size().height()) >> 1);
    const QRect solid = solidBoundsOf(clip.part.board).translated(corner);
    const QRect frame = frameAround(floating.ground.board, solid);
    if (!solid.isNull() && !frame.contains(solid)) {
        emit refused(boardIsFullGrown());
        return false;
    }
    Puzzle shown = floating.ground;
    Reshape::toFrame(shown.board, frame, floating.surroundings).forward.applyTo(shown);
    const std::optional<Message> refusal = clip.stamp(shown, corner - frame.topLeft());

    const QScopedValueRollback editing(isEditing_, true);
    floating.frame = frame;
    document_.draft(
        [&](Puzzle& puzzle) {
            puzzle.board = std::move(shown.board);
            puzzle.goal = std::move(shown.goal);
            puzzle.men = std::move(shown.men);
            puzzle.marks = std::move(shown.marks);
            puzzle.clues = std::move(shown.clues);
        },
        frame.translated(-floating.settledFrame.topLeft()));
    area_ = clip.area().translated(corner - frame.topLeft()) & frame_;
    emit changed();
    if (refusal) {
        emit refused(*refusal);
    }
    return true;
}

void Selection::commit(const QString& label, const QRegion& before) {
    floating_->settledFrame = floating_->frame;
    document_.commitDraft(label, [this, before, after = area_](bool isUndone) {
        select(isUndone ? before : after);
        emit restored();
    });
}

void Selection::showDraggedArea() {
    const Puzzle& puzzle = document_.puzzle();
    const QRegion covered = areaOf(drag_->tool->cover(drag_->gesture, puzzle.board, puzzle));
    if (drag_->combine == Combine::Replace) {
        area_ = covered;
    } else {
        area_ = drag_->combine == Combine::Add ? drag_->before | covered : drag_->before - covered;
    }
    emit changed();
}

void Selection::followDocument() {
    const QRect before = std::exchange(frame_, frameOf(document_.puzzle().board));
    if (!isEditing_) {
        select(before == frame_ ? area_ : QRegion());
    }
}

} // namespace caracole
