#pragma once

#include "app/render/scene.h"
#include "solver/model/timeline.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <memory>
#include <optional>
#include <vector>

namespace caracole {

/// Moves through a solution in time.
class Playback : public QObject {
    Q_OBJECT

public:
    /// The speed setting runs from 0 to this. Its middle suits the solution's length.
    static constexpr int fastest = 100;

    Playback();

    /// Stands at the start. A null solution leaves nothing to play.
    void load(const Puzzle& puzzle, const std::shared_ptr<const Solution>& solution);

    /// Null if there is no solution.
    const Timeline* timeline() const { return timeline_ ? &*timeline_ : nullptr; }
    int moveCount() const { return timeline_ ? timeline_->moveCount() : 0; }
    /// The step that it stands on or is gliding to.
    int step() const;
    /// The number that the trail and the move list give to the position after `step` moves.
    int numberOfStep(const Traits& traits, int step) const;
    /// The trail at this instant, to go with the timeline's board.
    Trail trail() const;

    bool isPlaying() const { return isPlaying_; }
    void play();
    void pause();
    /// Glides by one move either way.
    void stepBy(int direction);
    void jumpTo(int step);
    /// Goes to the start, with no journey lit.
    void rewind();

    /// The moves of the piece whose journey is lit, counted from 0. Empty if there is none.
    const std::vector<int>& journey() const { return journey_; }
    /// Lights the journey of the piece that makes this move, or puts it out if it is lit.
    void toggleJourney(int move);

    void setSpeed(int setting);
    double movesPerSecond() const;
    /// Whether the moves come slowly enough for the eye to follow.
    bool isFollowable() const;
    void setRepeats(bool repeats) { repeats_ = repeats; }
    void setReducedMotion(bool isReduced);

    /// Lets time pass. The playback's own timer calls it.
    void advance(double seconds);

signals:
    void loaded();
    /// The picture is another.
    void moved();
    /// `step`, `isPlaying`, the journey or the speed is another.
    void stateChanged();

private:
    void headFor(int target, bool isPlaying);
    void moveTo(double position);

    std::optional<Timeline> timeline_;
    std::vector<int> journey_;
    double position_ = 0;
    int target_ = 0;
    bool isPlaying_ = false;
    double secondsAtEnd_ = 0;

    int speed_ = fastest / 2;
    bool repeats_ = false;
    bool hasReducedMotion_ = false;

    QTimer frames_;
    QElapsedTimer clock_;
};

} // namespace caracole
