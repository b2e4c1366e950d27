#pragma once

#include "app/control/activities.h"
#include "app/control/document.h"
#include "app/control/editor.h"
#include "app/control/playback.h"
#include "app/control/player.h"
#include "app/control/solve_controller.h"
#include "app/render/scene.h"

#include <QObject>

#include <array>

namespace caracole {

/// One window's puzzle, answer and playback, and the rules that tie them together.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Document& document() { return document_; }
    Editor& editor() { return editor_; }
    SolveController& solver() { return solver_; }
    Playback& playback() { return playback_; }
    Player& player() { return player_; }
    const Puzzle& puzzle() const { return document_.puzzle(); }

    /// Running or stepping through the answer turns to watching, and an edit or a choice of brush
    /// turns back. In `Mode::Play` a person solves by hand, and the answer is hidden.
    Mode mode() const { return mode_; }
    void setMode(Mode mode);
    Activity& activity() const { return activityOf(mode_); }
    bool hidesAnswer() const { return activity().hidesAnswer(); }

    /// While presenting, the board cannot be painted and does not preview the route.
    bool isPresenting() const { return isPresenting_; }
    void setPresenting(bool isPresenting);
    bool canPaint() const { return mode_ == Mode::Edit && !isPresenting_; }

    /// Searches unless there is a proof already, and plays the solution once the search has ended.
    void solveAndWatch();

    /// A better solution is never swapped in while one is being watched. It waits here.
    bool hasBetterSolution() const;
    void showBestSolution();
    /// Puts another optimal solution on show.
    void showEqualSolution(const std::shared_ptr<const Solution>& solution);

    /// Turns to playing, with these moves made as far as they are legal, and marks them.
    void check(const Solution& moves);
    /// The same with the moves of the answer that have been watched.
    void takeOver();
    /// Whether the puzzle's stored moves are an attempt to go on with.
    bool storesAttempt() const;

    void setTrailStyle(TrailStyle style);
    /// Whether the squares of a proof's reason are marked. Those of a problem always are.
    bool marksReason() const { return marksReason_; }
    void setMarksReason(bool marks);

    /// Valid until the next event.
    Scene scene() const;

    /// The puzzle with the best solution known, unless it holds moves that this would not better
    /// or the answer is hidden.
    Puzzle puzzleToSave() const;

signals:
    void modeChanged();
    /// The verdict, or which solution is on show.
    void answerChanged();
    void sceneChanged();

private:
    Activity& activityOf(Mode mode) const { return *activities_[static_cast<int>(mode)]; }
    void followSolver();
    void followNewPuzzle();
    std::vector<Square> squaresToHighlight() const;

    Document document_;
    Editor editor_{document_};
    SolveController solver_{document_};
    Playback playback_;
    Player player_{document_, solver_};

    const std::array<std::unique_ptr<Activity>, 3> activities_{Activity::of(Mode::Edit, *this),
                                                               Activity::of(Mode::Watch, *this),
                                                               Activity::of(Mode::Play, *this)};
    Mode mode_ = Mode::Edit;
    /// The mode in which the latest question was left.
    Mode earlierMode_ = Mode::Edit;
    bool isPresenting_ = false;
    bool playsWhenSolved_ = false;
    bool showsEqualSolution_ = false;
    TrailStyle trailStyle_;
    bool marksReason_ = false;
    std::vector<Square> highlights_;
};

} // namespace caracole
