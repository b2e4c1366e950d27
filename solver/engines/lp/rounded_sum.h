#pragma once

#include <cmath>
#include <limits>

namespace caracole::lp {

/// Twice the most by which one operation can err, relative to its result. The spare half covers
/// the rounding of the errors' own sum.
constexpr double roundingUnit = std::numeric_limits<double>::epsilon();

/// A sum of products that keeps count of its rounding, so that the exact sum lies between `least`
/// and `most` on any machine. It is Wilkinson's running error bound.
class RoundedSum {
public:
    explicit RoundedSum(double first = 0) : value_(first) {}

    void add(double term, double factor = 1) {
        const double product = term * factor;
        value_ += product;
        error_ += roundingUnit * (std::abs(product) + std::abs(value_));
    }

    double value() const { return value_; }
    double error() const { return error_; }
    double least() const { return value_ - error_; }
    double most() const { return value_ + error_; }

private:
    double value_;
    double error_ = 0;
};

} // namespace caracole::lp
