// Block coordinate descent on a smoothed bound. Each way of drawing a strip has the weight
// exp(sharpness * earnings), and the sums of these weights before and after a square tell how much
// the strip favours each shape there. The price that makes two strips favour the shapes of a seam
// square alike is the best one for that square. Comparing only the best drawings would stall on
// the many ties.
//
// All strips cross the patch together, down and then up, so both sums are always up to date.
// Nothing here has to be exact, since any prices give a true bound.
#include "solver/puzzles/loop/strips.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace caracole::loop {
namespace {

using ByShape = std::array<double, shapeCount>;

/// Keeps a price finite where one strip cannot draw the shape at all.
constexpr double leastShare = 1e-7;
constexpr double highestPrice = 8;

enum class Direction { Down, Up };

class Balancer {
public:
    Balancer(Strips& strips, double sharpness, SearchContext& context)
        : strips_(strips), sharpness_(sharpness), context_(context),
          states_(strips.automaton().stateCount()), halfVisit_(std::exp(sharpness / 2)),
          mostFactor_(std::exp(sharpness * highestPrice)), factors_(context.memory()),
          sums_(strips.count(), std::pmr::vector<double>(states_), context.memory()),
          next_(states_, context.memory()), seamSums_(context.memory()) {
        factors_.reserve(strips.prices().size());
        seamSums_.reserve(2 * strips.prices().size() * states_);
        for (const Strips::Prices& prices : strips.prices()) {
            context.poll(shapeCount + states_ / 8);
            std::ranges::transform(prices, factors_.emplace_back().begin(),
                                   [&](float price) { return std::exp(sharpness * price); });
            seamSums_.resize(seamSums_.size() + 2 * states_);
        }
    }

    /// The first crossing finds no sums from the other direction, and so changes no price.
    template <Direction direction> void cross() {
        constexpr bool isDown = direction == Direction::Down;
        const int rows = strips_.patch().rows();
        for (int strip = 0; strip < strips_.count(); ++strip) {
            std::ranges::fill(sums_[strip], 0);
            sums_[strip][strips_.blank(strip, isDown ? 0 : rows)] = 1;
        }
        for (int row = 0; row < rows; ++row) {
            for (int strip = 0; strip < strips_.count(); ++strip) {
                crossRow<direction>(isDown ? strip : strips_.count() - 1 - strip,
                                    isDown ? row : rows - 1 - row);
            }
        }
    }

    void writePrices() {
        for (std::size_t seam = 0; seam < factors_.size(); ++seam) {
            context_.poll(shapeCount);
            std::ranges::transform(factors_[seam], strips_.prices()[seam].begin(),
                                   [&](double factor) { return std::log(factor) / sharpness_; });
        }
    }

private:
    template <Direction direction> void crossRow(int strip, int row) {
        constexpr bool isDown = direction == Direction::Down;
        const int last = strips_.width() - 1;
        for (int done = 0; done <= last; ++done) {
            if (done == last && strip != (isDown ? strips_.count() - 1 : 0)) {
                balance<direction>(isDown ? strip + 1 : strip, row);
            }
            advance<direction>(strip, row, isDown ? done : last - done);
        }
        std::pmr::vector<double>& sums = sums_[strip];
        if (const double total = std::reduce(sums.begin(), sums.end()); total > 0) {
            std::ranges::for_each(sums, [scale = 1 / total](double& sum) { sum *= scale; });
        }
        context_.poll(strips_.width() * (2 + states_ / 12));
    }

    template <Direction direction> void advance(int strip, int row, int column) {
        const ByShape weights = weightsOn(strip, row, column);
        const double* sums = sums_[strip].data();
        std::ranges::fill(next_, 0);
        for (int shape = 0; shape < shapeCount; ++shape) {
            if (const double weight = weights[shape]; weight > 0) {
                for (const auto [from, to] : strips_.automaton().arcs(column, shape)) {
                    if constexpr (direction == Direction::Down) {
                        next_[to] += weight * sums[from];
                    } else {
                        next_[from] += weight * sums[to];
                    }
                }
            }
        }
        sums_[strip].swap(next_);
    }

    /// Sets the prices of the seam square on a strip's left, which both its strips have reached.
    template <Direction direction> void balance(int strip, int row) {
        const int seam = strips_.seam(strip, row);
        float* stored = &seamSums_[std::size_t{2} * seam * states_];
        const ByShape left = sharesOn<direction>(strip - 1, row, strips_.width() - 1, stored);
        const ByShape right = sharesOn<direction>(strip, row, 0, stored + states_);
        for (int shape = 0; shape < shapeCount; ++shape) {
            double& factor = factors_[seam][shape];
            factor = std::clamp(factor * std::sqrt(right[shape] / left[shape]), 1 / mostFactor_,
                                mostFactor_);
        }
    }

    /// How much a strip favours each shape. `stored` holds the sums beyond the square, and is left
    /// with those before it, for the way back.
    template <Direction direction> ByShape sharesOn(int strip, int row, int column, float* stored) {
        const std::pmr::vector<double>& sums = sums_[strip];
        ByShape shares = weightsOn(strip, row, column);
        double total = 0;
        for (int shape = 0; shape < shapeCount; ++shape) {
            double sum = 0;
            for (const auto [from, to] : strips_.automaton().arcs(column, shape)) {
                sum += direction == Direction::Down ? sums[from] * stored[to]
                                                    : sums[to] * stored[from];
            }
            shares[shape] *= sum;
            total += shares[shape];
        }
        for (double& share : shares) {
            share = leastShare + (total > 0 ? share / total : 0);
        }
        const double largest = std::ranges::max(sums);
        std::ranges::transform(sums, stored, [scale = largest > 0 ? 1 / largest : 0](double sum) {
            return static_cast<float>(sum * scale);
        });
        return shares;
    }

    ByShape weightsOn(int strip, int row, int column) const {
        const bool pays = column == 0 && strip > 0;
        const bool isPaid = column == strips_.width() - 1 && strip < strips_.count() - 1;
        const double visit = pays || isPaid ? halfVisit_ : halfVisit_ * halfVisit_;
        const unsigned allowed = strips_.shapesOn({row, strips_.firstColumn(strip) + column});
        ByShape weights{};
        for (int shape = 0; shape < shapeCount; ++shape) {
            weights[shape] = (allowed >> shape & 1) * (sidesOfShape[shape] != 0 ? visit : 1);
            if (pays) {
                weights[shape] /= factors_[strips_.seam(strip, row)][shape];
            } else if (isPaid) {
                weights[shape] *= factors_[strips_.seam(strip + 1, row)][shape];
            }
        }
        return weights;
    }

    Strips& strips_;
    double sharpness_;
    SearchContext& context_;
    int states_;
    double halfVisit_;
    double mostFactor_;
    /// exp(sharpness * price)
    std::pmr::vector<ByShape> factors_;
    /// For each strip and state, the weight of all drawings up to where the strip has come.
    std::pmr::vector<std::pmr::vector<double>> sums_;
    std::pmr::vector<double> next_;
    /// The sums that the two strips had at each seam square on the last crossing.
    std::pmr::vector<float> seamSums_;
};

} // namespace

// A blunt bound settles fast, and a sharp one lies closer to the true bound. Much beyond the last
// of these the weights leave the range of a float.
void balancePrices(Strips& strips, int rounds, SearchContext& context) {
    for (const double sharpness : {4.0, 8.0}) {
        Balancer balancer(strips, sharpness, context);
        balancer.cross<Direction::Up>();
        for (int round = 0; round < rounds; ++round) {
            balancer.cross<Direction::Down>();
            balancer.cross<Direction::Up>();
        }
        balancer.writePrices();
    }
}

} // namespace caracole::loop
