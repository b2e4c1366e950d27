#include "app/widgets/board/sketch.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace caracole {
namespace {

/// As on lichess. Each has a second key, since some desktops keep one for themselves.
Doodle::Pen penFor(Qt::KeyboardModifiers held) {
    const bool isRed = held.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (held.testAnyFlags(Qt::AltModifier | Qt::MetaModifier)) {
        return isRed ? Doodle::Pen::Yellow : Doodle::Pen::Blue;
    }
    return isRed ? Doodle::Pen::Red : Doodle::Pen::Green;
}

} // namespace

Sketch::Sketch(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace.document(), &Document::questionChanged, this, &Sketch::clear);
    connect(&workspace.player(), &Player::moved, this, &Sketch::clear);
    connect(&workspace, &Workspace::modeChanged, this, &Sketch::followPosition);
    connect(&workspace.explainer(), &Explainer::changed, this, &Sketch::followPosition);
    for (const Playback* playback : {&workspace.playback(), &workspace.player().playback()}) {
        connect(playback, &Playback::stateChanged, this, &Sketch::followPosition);
    }
}

void Sketch::begin(Square square, Qt::KeyboardModifiers held) {
    if (workspace_.puzzle().board.contains(square)) {
        draft_ = Doodle{square, square, penFor(held)};
        emit changed();
    }
}

void Sketch::stretchTo(Square square) {
    if (draft_ && draft_->to != square) {
        draft_->to = square;
        emit changed();
    }
}

void Sketch::finish() {
    const std::optional<Doodle> drawn = std::exchange(draft_, std::nullopt);
    if (drawn && workspace_.puzzle().board.contains(drawn->to)) {
        const bool isThere = std::ranges::count(doodles_, *drawn) > 0;
        std::erase_if(doodles_, [&](const Doodle& old) {
            return old.from == drawn->from && old.to == drawn->to;
        });
        if (!isThere) {
            doodles_.push_back(*drawn);
        }
    }
    emit changed();
}

void Sketch::cancel() {
    draft_.reset();
    emit changed();
}

void Sketch::clear() {
    if (draft_ || !doodles_.empty()) {
        doodles_.clear();
        cancel();
    }
}

void Sketch::paint(QPainter& painter, const Geometry& geometry) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Doodle& doodle : doodles_) {
        paintDoodle(painter, doodle, geometry, false);
    }
    if (draft_ && workspace_.puzzle().board.contains(draft_->to)) {
        paintDoodle(painter, *draft_, geometry, true);
    }
}

void Sketch::followPosition() {
    const Mode mode = workspace_.mode();
    const std::pair position(mode, mode == Mode::Why ? workspace_.explainer().step()
                                                     : workspace_.playbackOnShow().step());
    if (std::exchange(position_, position) != position || workspace_.canPaint()) {
        clear();
    }
}

} // namespace caracole
