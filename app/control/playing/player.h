#pragma once

#include "app/control/playback.h"
#include "app/control/playing/coach_controller.h"
#include "solver/study/play/hint.h"

#include <QObject>

#include <optional>
#include <vector>

namespace caracole {

/// A person solving the puzzle by hand: their moves, the piece in their hand, and their hints.
/// The attempt says where they stand. The playback only animates that, and the coach judges it.
class Player : public QObject {
    Q_OBJECT

public:
    enum class Motion { Glide, Jump };

    Player(const Document& document, SolveController& solver);

    /// Begins an attempt at the document's puzzle, unless one is under way. All that follows needs
    /// one.
    void resume();
    void pause();
    /// The question has changed.
    void abandon();

    const Attempt* attempt() const { return attempt_ ? &*attempt_ : nullptr; }
    const Standing& standing() const { return coach_.standing(); }
    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }

    /// The piece whose moves are marked. A route's one piece always is.
    std::optional<Square> selected() const;
    std::vector<Square> targets() const;
    bool holdsPiece(Square square) const;
    /// Why the latest try was not played; empty if it was.
    const Message& refusal() const { return refusal_; }

    /// A move that was refused for the attack that would follow it.
    struct Ambush {
        Move move;
        /// From the attacker to its victim.
        Move threat;
    };
    const std::optional<Ambush>& ambush() const { return ambush_; }

    /// What a click means here: to start on the square, to take up its piece, or to move to it.
    void choose(Square square, Motion motion = Motion::Glide);
    /// Where a dragged piece is dropped. It is refused on another piece, where a click takes that
    /// up.
    void moveTo(Square square, Motion motion);
    void deselect();

    /// Whether there is an attempt whose moves the document does not hold.
    bool hasUnsavedMoves() const;

    bool canUndo() const;
    bool canRedo() const;
    void undo();
    void redo();
    /// Goes to another step of the line of moves.
    void goTo(int step, Motion motion = Motion::Jump);
    void restart() { takeUp({}); }
    /// Goes back to just before the standing's slip.
    void returnToBestRoute();
    /// Starts afresh with these moves made, as far as they are legal.
    void takeUp(const Solution& moves);
    /// The same for another person, who cannot bring back the moves of the last.
    void takeOver(const Solution& moves);

    /// The hint on show, and the one that `askForHint` would give. There is none while no way to
    /// finish is known.
    const std::optional<Hint>& hint() const { return hint_; }
    std::optional<Hint> nextHint() const;
    void askForHint();
    void setMayShowTheRest(bool mayShow) { mayShowTheRest_ = mayShow; }
    int hintCount() const { return hintCount_; }
    /// Whether the line of moves ends as the last grade of hint played it.
    bool wasShownTheRest() const { return wasShownTheRest_; }

signals:
    /// Anything but the picture of a gliding piece.
    void changed();
    /// These come before `changed`: the person made a move or took a hint, or the moves were
    /// replaced.
    void moved();
    void hinted();
    void restarted();

private:
    bool aimsAt(Square square) const;
    void select(Square square);
    void refuse(Message why, std::optional<Ambush> ambush = {});
    void refuseMove(Move move, const Message& objection);
    /// The playback then stands at `shownStep`.
    void showLine(int shownStep);
    void replaceMoves(const Solution& moves);
    void showMoreOfTheRest();
    void followCoach();
    void arrive();

    const Document& document_;
    std::optional<Attempt> attempt_;
    CoachController coach_;
    Playback playback_;
    /// The playback is playing the rest, and so sets the pace at which the attempt goes on.
    bool isShowingTheRest_ = false;

    /// The moves before a restart, for redo to bring back.
    Solution beforeRestart_;
    std::optional<Square> selected_;
    Message refusal_;
    std::optional<Ambush> ambush_;
    std::optional<Hint> hint_;
    int hintCount_ = 0;
    bool wasShownTheRest_ = false;
    bool mayShowTheRest_ = true;
};

} // namespace caracole
