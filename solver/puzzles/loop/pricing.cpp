// Block coordinate descent on a smoothed bound. Each way of drawing a strip has the weight
// exp(sharpness * earnings), and the sums of these weights before and after a square tell how much
// the strip favours each shape there. The price that makes two strips favour the shapes of a seam
// square alike is the best one for that square. Comparing only the best drawings would stall on
// the many ties.
//
// All strips cross the patch together, down and then up, so both sums are always up to date. Every
// second strip is taken in mirror image. Neighbours then reach their seam at the same step, so all
// strips follow the same arcs at once, several to a vector instruction.
//
// Nothing here has to be exact, since any prices give a true bound. They are only kept small, so
// that the `Outlook`'s whole numbers cannot overflow.
#include "solver/puzzles/loop/strips.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <functional>
#include <limits>
#include <memory_resource>
#include <optional>
#include <vector>

namespace caracole::loop {
namespace {

/// So many strips make a gang, and have their numbers side by side.
constexpr int laneCount = 4;
using Lanes = std::array<double, laneCount>;
using ShortLanes = std::array<float, laneCount>;
using LanesByShape = std::array<Lanes, shapeCount>;
using Weights = std::array<double, shapeCount>;

/// In a mirror a corner may open at the other parity.
constexpr std::array<Shape, shapeCount> mirrorOfShape{Declined, Missed,    Opening,
                                                      Meeting,  UpToRight, LeftToDown};

/// Keeps a price finite where one strip cannot draw the shape at all.
constexpr double leastShare = 1e-7;
constexpr double highestPrice = 8;
/// Sums are kept above this, since arithmetic on tinier numbers is slow.
constexpr double leastSum = 1e-66;
/// Brings the sums from `leastSum` to 1 into the range of a float.
constexpr double storedScale = 1e30;

/// The strips are at their seams in their first column and in their last.
constexpr int visitsPerRow = 2;

enum class Direction { Down, Up };
/// What a crossing does at the seams. Before it can balance, one must have noted the other sums.
enum class Duty { Measure, Note, Balance };

class Balancer {
public:
    Balancer(Strips& strips, double sharpness, SearchContext& context)
        : strips_(strips), sharpness_(sharpness), context_(context),
          states_(strips.automaton().stateCount()),
          gangs_((strips.count() + laneCount - 1) / laneCount),
          mostFactor_(std::exp(sharpness * highestPrice)), factors_(context.memory()),
          sums_(gangs_, std::pmr::vector<Lanes>(states_), context.memory()),
          next_(states_, context.memory()), seamSums_(context.memory()),
          shares_(gangs_, context.memory()) {
        factors_.reserve(strips.prices().size());
        for (const Strips::Prices& prices : strips.prices()) {
            context.poll(shapeCount / 2);
            std::ranges::transform(prices, factors_.emplace_back().begin(),
                                   [&](float price) { return std::exp(sharpness * price); });
        }
        const std::size_t perRow = states_ * visitsPerRow * gangs_;
        seamSums_.reserve(perRow * strips.patch().rows());
        for (int row = 0; row < strips.patch().rows(); ++row) {
            context.poll(static_cast<int>(perRow / 4));
            seamSums_.resize(seamSums_.size() + perRow);
        }
        weighBends(strips.bendPrice());
    }

    /// Returns the smoothed bound, but for the bends that a loop has.
    template <Direction direction> double cross(Duty duty) {
        constexpr bool isDown = direction == Direction::Down;
        const int rows = strips_.patch().rows();
        double logarithm = 0;
        start(isDown ? 0 : rows);
        for (int done = 0; done < rows; ++done) {
            crossRow<direction>(isDown ? done : rows - 1 - done, duty);
            for (int gang = 0; gang < gangs_; ++gang) {
                logarithm += rescale(gang);
            }
        }
        for (int strip = 0; strip < strips_.count(); ++strip) {
            logarithm += std::log(sumOf(strip, blank(strip, isDown ? rows : 0)));
        }
        return logarithm / sharpness_;
    }

    /// Moves the bends' price towards where the strips draw as many as one loop has. A slightly
    /// higher price tells how many they draw now.
    void adjustBendPrice(double smoothedBound) {
        constexpr double nudge = 1e-4;
        constexpr double stepPerDensity = 5;
        constexpr double longestStep = 0.125;
        weighBends(strips_.bendPrice() + nudge);
        const double bends = (smoothedBound - cross<Direction::Up>(Duty::Measure)) / nudge;
        const double step = stepPerDensity * (bends - bendsOfALoop) / strips_.patch().area();
        strips_.setBendPrice(
            std::clamp(strips_.bendPrice() + std::clamp(step, -longestStep, longestStep), -1., 1.));
        weighBends(strips_.bendPrice());
    }

    void writePrices() {
        for (std::size_t seam = 0; seam < factors_.size(); ++seam) {
            context_.poll(shapeCount / 2);
            std::ranges::transform(factors_[seam], strips_.prices()[seam].begin(),
                                   [&](double factor) { return std::log(factor) / sharpness_; });
        }
    }

private:
    static bool isMirrored(int strip) { return strip % 2 != 0; }
    static int shapeIn(int strip, int shape) {
        return isMirrored(strip) ? mirrorOfShape[shape] : shape;
    }
    int blank(int strip, int row) const {
        return strips_.blank(strip, row + (isMirrored(strip) ? strips_.width() : 0));
    }
    double& sumOf(int strip, int state) {
        return sums_[strip / laneCount][state][strip % laneCount];
    }

    void weighBends(double price) {
        for (const int parity : {0, 1}) {
            for (int shape = 0; shape < shapeCount; ++shape) {
                const int bend = strips_.bendOf({0, parity}, shape);
                const double gain = bend == 0 ? 0 : 1 - price * bend;
                wholeWeights_[parity][shape] = std::exp(sharpness_ * gain);
                halfWeights_[parity][shape] = std::exp(sharpness_ * gain / 2);
            }
        }
    }

    void start(int row) {
        for (std::pmr::vector<Lanes>& sums : sums_) {
            std::ranges::fill(sums, Lanes{});
        }
        for (int strip = 0; strip < strips_.count(); ++strip) {
            sumOf(strip, blank(strip, row)) = 1;
        }
    }

    template <Direction direction> void crossRow(int row, Duty duty) {
        const int last = strips_.width() - 1;
        for (int done = 0; done <= last; ++done) {
            const int column = direction == Direction::Down ? done : last - done;
            if (duty != Duty::Measure && (column == 0 || column == last)) {
                visitSeams<direction>({row, column}, duty);
            }
            for (int gang = 0; gang < gangs_; ++gang) {
                advance<direction>(gang, {row, column});
            }
        }
    }

    template <Direction direction> void advance(int gang, Square local) {
        const LanesByShape weights = weightsOn(gang, local);
        const Lanes* sums = sums_[gang].data();
        Lanes* next = next_.data();
        std::memset(next, 0, states_ * sizeof(Lanes)); // several times as fast as `fill`
        for (int shape = 0; shape < shapeCount; ++shape) {
            const Lanes weight = weights[shape];
            for (const auto [from, to] : strips_.automaton().arcs(local.column, shape)) {
                const Lanes source = sums[direction == Direction::Down ? from : to];
                Lanes& target = next[direction == Direction::Down ? to : from];
                for (int lane = 0; lane < laneCount; ++lane) {
                    target[lane] += weight[lane] * source[lane];
                }
            }
        }
        sums_[gang].swap(next_);
        context_.poll(4 + static_cast<int>(states_ / 10));
    }

    Lanes totalsOf(int gang) const {
        Lanes totals;
        totals.fill(std::numeric_limits<double>::min() * storedScale);
        for (const Lanes& sum : sums_[gang]) {
            for (int lane = 0; lane < laneCount; ++lane) {
                totals[lane] += sum[lane];
            }
        }
        return totals;
    }

    /// Makes each strip's sums add up to 1, and returns the logarithm of what they were divided by.
    double rescale(int gang) {
        Lanes scales = totalsOf(gang);
        double logarithm = 0;
        for (int lane = 0; lane < laneCount; ++lane) {
            logarithm += gang * laneCount + lane < strips_.count() ? std::log(scales[lane]) : 0;
            scales[lane] = 1 / scales[lane];
        }
        for (Lanes& sum : sums_[gang]) {
            for (int lane = 0; lane < laneCount; ++lane) {
                sum[lane] = sum[lane] * scales[lane] + leastSum;
            }
        }
        return logarithm;
    }

    /// The strips have reached their first or last column, and so every second seam.
    template <Direction direction> void visitSeams(Square local, Duty duty) {
        for (int gang = 0; gang < gangs_; ++gang) {
            ShortLanes* stored = storedAt(gang, local);
            if (duty == Duty::Balance) {
                shares_[gang] = sharesOn<direction>(gang, local, stored);
            }
            store(gang, stored);
            context_.poll(12 + static_cast<int>(states_ / 6));
        }
        if (duty == Duty::Balance) {
            balanceSeams(local);
        }
    }

    ShortLanes* storedAt(int gang, Square local) {
        const std::size_t visit = visitsPerRow * local.row + (local.column > 0 ? 1 : 0);
        return &seamSums_[(visit * gangs_ + gang) * states_];
    }

    /// A plain strip reaches its left seam at its first column, and a mirrored one at its last.
    void balanceSeams(Square local) {
        for (int strip = local.column == 0 ? 2 : 1; strip < strips_.count(); strip += 2) {
            const Weights left = sharesOf(strip - 1);
            const Weights right = sharesOf(strip);
            Weights& factors = factors_[strips_.seam(strip, local.row)];
            for (int shape = 0; shape < shapeCount; ++shape) {
                factors[shape] = std::clamp(factors[shape] * std::sqrt(right[shape] / left[shape]),
                                            1 / mostFactor_, mostFactor_);
            }
        }
    }

    /// Keeps the sums before a square, for the way back.
    void store(int gang, ShortLanes* stored) const {
        Lanes scales = totalsOf(gang);
        for (double& scale : scales) {
            scale = storedScale / scale;
        }
        for (const Lanes& sum : sums_[gang]) {
            for (int lane = 0; lane < laneCount; ++lane) {
                (*stored)[lane] =
                    static_cast<float>(sum[lane] * scales[lane] + leastSum * storedScale);
            }
            ++stored;
        }
    }

    /// The weight of all drawings with each shape on a square, given the sums beyond it.
    template <Direction direction>
    LanesByShape sharesOn(int gang, Square local, const ShortLanes* stored) const {
        const Lanes* sums = sums_[gang].data();
        LanesByShape shares = weightsOn(gang, local);
        for (int shape = 0; shape < shapeCount; ++shape) {
            Lanes total{};
            for (const auto [from, to] : strips_.automaton().arcs(local.column, shape)) {
                const Lanes& near = sums[direction == Direction::Down ? from : to];
                const ShortLanes& far = stored[direction == Direction::Down ? to : from];
                for (int lane = 0; lane < laneCount; ++lane) {
                    total[lane] += near[lane] * far[lane];
                }
            }
            for (int lane = 0; lane < laneCount; ++lane) {
                shares[shape][lane] *= total[lane];
            }
        }
        return shares;
    }

    /// How much a strip favours each shape, as the patch has it, on the square just visited.
    Weights sharesOf(int strip) const {
        Weights shares;
        double total = std::numeric_limits<double>::min();
        for (int shape = 0; shape < shapeCount; ++shape) {
            shares[shape] = shares_[strip / laneCount][shapeIn(strip, shape)][strip % laneCount];
            total += shares[shape];
        }
        for (double& share : shares) {
            share = leastShare + share / total;
        }
        return shares;
    }

    LanesByShape weightsOn(int gang, Square local) const {
        LanesByShape weights{};
        const int last = strips_.width() - 1;
        const int lanes = std::min(laneCount, strips_.count() - gang * laneCount);
        for (int lane = 0; lane < lanes; ++lane) {
            const int strip = gang * laneCount + lane;
            const Square unmirrored{local.row,
                                    isMirrored(strip) ? last - local.column : local.column};
            const Square square = strips_.inPatch(strip, unmirrored);
            const int parity = (square.row + square.column) % 2;
            const std::optional<Strips::Seam> seam = strips_.seamOn(strip, unmirrored);
            Weights own = seam ? halfWeights_[parity] : wholeWeights_[parity];
            if (seam && seam->pays) {
                std::ranges::transform(own, factors_[seam->number], own.begin(), std::divides());
            } else if (seam) {
                std::ranges::transform(own, factors_[seam->number], own.begin(), std::multiplies());
            }
            const ShapeSet allowed = strips_.shapesOn(square);
            for (int shape = 0; shape < shapeCount; ++shape) {
                weights[shapeIn(strip, shape)][lane] = allowed.has(shape) ? own[shape] : 0;
            }
        }
        return weights;
    }

    Strips& strips_;
    double sharpness_;
    SearchContext& context_;
    std::size_t states_;
    int gangs_;
    double mostFactor_;
    /// By the parity of row + column: for a square of one strip, and for one that two share.
    std::array<Weights, 2> wholeWeights_{};
    std::array<Weights, 2> halfWeights_{};
    /// exp(sharpness * price)
    std::pmr::vector<Weights> factors_;
    /// For each gang and state, the weight of all drawings up to where the strips have come.
    std::pmr::vector<std::pmr::vector<Lanes>> sums_;
    std::pmr::vector<Lanes> next_;
    /// The sums that each gang had at each row's first and last column on the last crossing.
    std::pmr::vector<ShortLanes> seamSums_;
    std::pmr::vector<LanesByShape> shares_;
};

} // namespace

// A blunt bound settles fast, and a sharp one lies closer to the true bound.
void balancePrices(Strips& strips, int rounds, SearchContext& context) {
    constexpr double blunt = 5;
    constexpr double sharp = 12;
    for (const double sharpness : {blunt, sharp}) {
        Balancer balancer(strips, sharpness, context);
        balancer.cross<Direction::Up>(Duty::Note);
        for (int round = 1; round <= rounds; ++round) {
            balancer.cross<Direction::Down>(Duty::Balance);
            const double bound = balancer.cross<Direction::Up>(Duty::Balance);
            // The seams' prices need a round to follow.
            if (sharpness == blunt || round < rounds) {
                balancer.adjustBendPrice(bound);
            }
        }
        balancer.writePrices();
    }
}

} // namespace caracole::loop
