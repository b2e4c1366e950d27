#pragma once

#include "app/control/background.h"
#include "solver/study/maps/filler.h"

#include <QTimer>

#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace caracole {

enum class FillingState { Off, Working, Stopped, Ended };

/// What the one button of a filling does in this state: Stop, Continue or Search Longer.
QString commandText(FillingState state);
/// "3 of 20 proved".
QString provedShare(int proved, int all);

/// Runs a `Filler` in the background, and keeps a copy of its table for the GUI thread.
template <typename Table> class Filling {
public:
    /// `onChange` is called for news of the searches, and when they stop or go on.
    explicit Filling(std::function<void()> onChange) : onChange_(std::move(onChange)) {
        rest_.setSingleShot(true);
        rest_.setInterval(60);
        rest_.callOnTimeout([this] { run(); });
        QObject::connect(&background_, &Background::ticked, [this] { takeTable(); });
    }

    FillingState state() const { return state_; }
    bool isWorking() const { return state_ == FillingState::Working; }
    /// Null while it is off.
    const Table* table() const { return table_ ? &*table_ : nullptr; }

    void start(Table table, Limits limits) {
        drop();
        table_ = std::move(table);
        limits_ = limits;
        state_ = FillingState::Working;
        rest_.start();
    }

    void drop() {
        table_.reset();
        state_ = FillingState::Off;
        rest_.stop();
        background_.drop();
        filler_.reset();
    }

    void stop() {
        if (isWorking()) {
            rest_.stop();
            background_.stop();
            state_ = FillingState::Stopped;
            onChange_();
        }
    }

    /// Stops, or goes on with what is not settled. After an end, each search gets more time.
    void obeyCommand() {
        if (isWorking() || !table_) {
            stop();
            return;
        }
        limits_.seconds *= state_ == FillingState::Ended ? 4 : 1;
        state_ = FillingState::Working;
        run();
        onChange_();
    }

    /// Hands in what another search has found out.
    void learn(int variant, const Outcome& outcome) {
        table_.value().learn(variant, outcome);
        if (filler_) {
            filler_->learn(variant, outcome);
        }
    }

private:
    void run() {
        filler_ = std::make_shared<Filler<Table>>(table_.value(), limits_);
        background_.start([this, filler = filler_](LatestTask::Worker& worker) {
            filler->run(worker.stop());
            return [this] {
                state_ = isWorking() ? FillingState::Ended : state_;
                takeTable();
            };
        });
    }

    void takeTable() {
        table_ = filler_->latest();
        onChange_();
    }

    std::function<void()> onChange_;
    FillingState state_ = FillingState::Off;
    Limits limits_;
    std::optional<Table> table_;

    /// Shared with the work that runs it.
    std::shared_ptr<Filler<Table>> filler_;
    /// A stroke must rest before the searches begin.
    QTimer rest_;
    Background background_;
};

} // namespace caracole
