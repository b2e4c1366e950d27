#include "app/control/playback.h"

#include "solver/puzzles/registry.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace caracole {
namespace {

constexpr double slowestRate = 0.4;
constexpr double usualRate = 1.5;
constexpr double steppingRate = 3;
constexpr double holdBeforeRepeat = 1.5;
/// Faster than this a glide is only a blur.
constexpr double fastestGlide = 20;

double between(double low, double high, double share) {
    return low * std::pow(high / low, share);
}

std::vector<int> journeyThrough(const std::vector<Move>& moves, int move) {
    std::vector<int> journey{move};
    for (int earlier = move - 1; earlier >= 0; --earlier) {
        if (moves[earlier].to == moves[journey.back()].from) {
            journey.push_back(earlier);
        }
    }
    std::ranges::reverse(journey);
    for (int later = move + 1; later < std::ssize(moves); ++later) {
        const Square standing = moves[journey.back()].to;
        if (moves[later].to == standing) {
            break; // it is taken
        }
        if (moves[later].from == standing) {
            journey.push_back(later);
        }
    }
    return journey;
}

} // namespace

Playback::Playback() {
    frames_.setInterval(16);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this,
            [this] { advance(static_cast<double>(clock_.restart()) / 1000); });
}

void Playback::load(const Puzzle& puzzle, const std::shared_ptr<const Solution>& solution) {
    if (!timeline_ && !solution) {
        return;
    }
    frames_.stop();
    timeline_.reset();
    journey_.clear();
    if (solution) {
        timeline_.emplace(boardBefore(puzzle, *solution), solution);
    }
    position_ = 0;
    target_ = 0;
    isPlaying_ = false;
    emit loaded();
    emit stateChanged();
    emit moved();
}

int Playback::step() const {
    if (!isPlaying_) {
        return target_;
    }
    return static_cast<int>(hasReducedMotion_ ? std::floor(position_) : std::ceil(position_));
}

int Playback::numberOfStep(const Traits& traits, int step) const {
    return stepNumber(traits, closesRoute(traits, timeline_->solution(), step) ? 0 : step);
}

Trail Playback::trail() const {
    if (!timeline_) {
        return {};
    }
    const bool glides = !hasReducedMotion_ && isFollowable();
    return {.solution = &timeline_->solution(),
            .made = timeline_->step(),
            .progress = glides ? position_ - timeline_->step() : 0,
            .journey = journey_};
}

void Playback::play() {
    if (moveCount() == 0) {
        return;
    }
    if (position_ >= moveCount()) {
        moveTo(0);
    }
    secondsAtEnd_ = 0;
    headFor(moveCount(), true);
}

void Playback::pause() {
    headFor(step(), false);
}

void Playback::stepBy(int direction) {
    headFor(std::clamp(step() + direction, 0, moveCount()), false);
}

void Playback::jumpTo(int step) {
    target_ = std::clamp(step, 0, moveCount());
    isPlaying_ = false;
    frames_.stop();
    moveTo(target_);
    emit stateChanged();
}

void Playback::rewind() {
    journey_.clear();
    jumpTo(0);
}

void Playback::toggleJourney(int move) {
    if (move < 0 || move >= moveCount()) {
        return;
    }
    journey_ = std::ranges::binary_search(journey_, move)
                   ? std::vector<int>()
                   : journeyThrough(timeline_->solution().moves, move);
    emit stateChanged();
    emit moved();
}

void Playback::setSpeed(int setting) {
    speed_ = std::clamp(setting, 0, fastest);
    emit stateChanged();
}

// In the midst of a move, it decides which step counts as reached.
void Playback::setReducedMotion(bool isReduced) {
    if (std::exchange(hasReducedMotion_, isReduced) != isReduced) {
        emit stateChanged();
    }
}

// At the middle setting a long solution takes about 40 seconds; the lowest is slow for any length.
double Playback::movesPerSecond() const {
    const double natural = std::max(usualRate, moveCount() / 40.0);
    const double share = 2.0 * speed_ / fastest;
    return share <= 1 ? between(slowestRate, natural, share)
                      : between(natural, natural * 12, share - 1);
}

bool Playback::isFollowable() const {
    return !isPlaying_ || movesPerSecond() <= fastestGlide;
}

void Playback::advance(double seconds) {
    const int stepBefore = step();
    const double distance = target_ - position_;
    if (distance != 0) {
        // Steps asked for in quick succession are caught up with.
        const double rate =
            isPlaying_ ? movesPerSecond()
                       : std::max(movesPerSecond(), steppingRate * std::ceil(std::abs(distance)));
        moveTo(std::abs(distance) <= rate * seconds
                   ? target_
                   : position_ + std::copysign(rate * seconds, distance));
    } else if (isPlaying_ && repeats_) {
        secondsAtEnd_ += seconds;
        if (secondsAtEnd_ >= holdBeforeRepeat) {
            secondsAtEnd_ = 0;
            moveTo(0);
        }
    }
    if (position_ == target_ && !(isPlaying_ && repeats_)) {
        frames_.stop();
        isPlaying_ = false;
        emit stateChanged();
    } else if (step() != stepBefore) {
        emit stateChanged();
    }
}

void Playback::headFor(int target, bool isPlaying) {
    if (hasReducedMotion_ && !isPlaying) {
        jumpTo(target);
        return;
    }
    target_ = target;
    isPlaying_ = isPlaying;
    clock_.start();
    frames_.start();
    emit stateChanged();
}

void Playback::moveTo(double position) {
    position_ = position;
    if (timeline_) {
        timeline_->seek(static_cast<int>(position));
    }
    emit moved();
}

} // namespace caracole
