#pragma once

#include "solver/puzzles/loop/outlook.h"
#include "solver/puzzles/loop/parts.h"
#include "solver/puzzles/loop/patch.h"
#include "solver/puzzles/loop/strips.h"
#include "solver/search/context.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace caracole::loop {

/// Finds and proves the longest loop in one part, in steps of growing cost.
class PartSearch {
public:
    /// Is given each loop that beats the best so far, and must offer it.
    using Found = std::function<void(const Canvas&)>;

    PartSearch(Part part, Found found, SearchContext& context);

    /// No loop in the part is longer than both this and the best so far.
    int bound() const { return part_.bound; }
    std::int64_t work() const { return scoutingWork_ + beamWork_; }
    bool hasStepsLeft() const { return hasStagesLeft() || mayWiden(); }

    void step();

private:
    /// What is known of a layout, from strips and a narrow beam.
    struct Trial {
        StripLayout layout;
        double bendPrice = 0;
        /// The bound that they left, less an allowance for wide strips.
        double bound = 0;
    };

    /// The part as it lies for one sweep, with its strips.
    struct Approach {
        Approach(Part turned, int stripWidth, SearchContext& context);

        Canvas canvas;
        Strips strips;
        std::optional<Outlook> outlook;
        Trial trial;
        int beamWidth = 0;
    };

    bool hasStagesLeft() const;
    bool mayWiden() const;
    bool isBeamDue() const;
    void takeStage();
    void sweepWhole();
    void scoutLayout();
    Trial attempt(Trial trial);
    double difficultyOf(const Trial& trial) const;
    void widen();
    double runBeam(Approach& approach, int width);
    void lowerBound(double bound);
    int best() const { return context_.best().value_or(0); }

    /// With no more columns than rows.
    Part part_;
    Found found_;
    SearchContext& context_;
    int stage_ = 0;
    int layoutsScouted_ = 0;
    /// Those with the narrowest strips.
    std::vector<Trial> trials_;
    std::unique_ptr<Approach> favourite_;
    std::int64_t scoutingWork_ = 0;
    std::int64_t beamWork_ = 0;
};

} // namespace caracole::loop
