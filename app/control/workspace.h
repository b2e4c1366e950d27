#pragma once

#include "app/control/activities.h"
#include "app/control/comparison.h"
#include "app/control/document.h"
#include "app/control/editing/editor.h"
#include "app/control/explainer.h"
#include "app/control/playback.h"
#include "app/control/playing/player.h"
#include "app/control/playing/scorekeeper.h"
#include "app/control/solve_controller.h"
#include "app/control/survey.h"
#include "app/render/scene.h"

#include <QObject>

#include <array>

namespace caracole {

/// One window's book, answer and playback, and the rules that tie them together.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Document& document() { return document_; }
    Editor& editor() { return editor_; }
    SolveController& solver() { return solver_; }
    Playback& playback() { return playback_; }
    /// The player's in `Mode::Play`, and else the answer's.
    Playback& playbackOnShow() { return mode_ == Mode::Play ? player_.playback() : playback_; }
    Explainer& explainer() { return explainer_; }
    Player& player() { return player_; }
    Survey& survey() { return survey_; }
    Comparison& comparison() { return comparison_; }
    Scorekeeper& scorekeeper() { return scorekeeper_; }
    const Book& book() const { return document_.book(); }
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
    bool canPaint() const { return mode_ == Mode::Edit && !isPresenting_ && !isForPupil_; }

    /// Whether a command may change the board, and so turn back to `Mode::Edit`.
    bool canEdit() const { return mode_ != Mode::Play && !isPresenting_ && !isForPupil_; }

    /// For a pupil it stays in `Mode::Play`, the book is locked, and no hint plays the rest. That
    /// needs a page that can be played.
    bool isForPupil() const { return isForPupil_; }
    void setForPupil(bool isForPupil);
    /// Another person takes the board, with their own moves.
    void setPlayerName(const QString& name);

    /// A malformed page cannot be opened, nor while playing one that cannot be played.
    bool canTurnTo(int page) const;
    void turnTo(int page);
    /// The nearest page that can be opened, after the open one or with -1 before it.
    std::optional<int> neighbour(int direction) const;
    /// The first that can be played and has earned the player no star.
    std::optional<int> firstUnsolvedPage() const;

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
    /// Turns to playing, and tells what each line costs, which is else kept secret.
    void challenge();
    bool isChallenged() const { return isChallenged_; }
    /// Whether the puzzle's stored moves are an attempt to go on with.
    bool storesAttempt() const;
    /// Whether an attempt goes into the puzzle's file. In a book it is kept with the player's
    /// scores.
    bool savesAttempts() const;
    bool hasUnsavedAttempt() const { return savesAttempts() && player_.hasUnsavedMoves(); }

    void setTrailStyle(TrailStyle style);
    /// Whether the squares of a proof's reason are marked. Those of a problem always are.
    bool marksReason() const { return marksReason_; }
    void setMarksReason(bool marks);

    /// Valid until the next event.
    Scene scene() const;

    /// Each puzzle has the best solution known, unless it holds moves that this would not better
    /// or the answer is hidden.
    Book bookToSave() const;

signals:
    void modeChanged();
    /// Comes before `modeChanged`.
    void pupilModeChanged();
    /// The verdict, or which solution is on show.
    void answerChanged();
    void sceneChanged();

private:
    Activity& activityOf(Mode mode) const { return *activities_[static_cast<int>(mode)]; }
    void followSolver();
    void prepareExplanation();
    void followNewPuzzle();
    void noteSightOfAnswer();
    void resumeTry();
    std::vector<Square> squaresToHighlight() const;

    Document document_;
    Editor editor_{document_};
    SolveController solver_{document_};
    Playback playback_;
    Explainer explainer_{document_, solver_};
    Player player_{document_, solver_};
    Scorekeeper scorekeeper_{document_, player_};
    Survey survey_{document_, solver_};
    Comparison comparison_{document_};

    const std::array<std::unique_ptr<Activity>, 4> activities_{
        Activity::of(Mode::Edit, *this), Activity::of(Mode::Watch, *this),
        Activity::of(Mode::Play, *this), Activity::of(Mode::Why, *this)};
    Mode mode_ = Mode::Edit;
    /// The latest question was left while playing.
    bool wasPlaying_ = false;
    /// The pages whose answer has been on show, which costs a star when they are played.
    ByPage<bool> answersSeen_;
    bool isForPupil_ = false;
    bool isPresenting_ = false;
    bool presentsFromPlay_ = false;
    bool isChallenged_ = false;
    bool playsWhenSolved_ = false;
    bool showsEqualSolution_ = false;
    TrailStyle trailStyle_;
    bool marksReason_ = false;
    std::vector<Square> highlights_;
};

} // namespace caracole
