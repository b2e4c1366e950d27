// Zero-half cuts (Caprara and Fischetti, 1996), found by elimination modulo 2.
//
// Add up some rows a·x ≤ b, and make each odd coefficient even by adding one of its column's
// bounds. If the right side is then odd, halving and rounding down gives a row that every integer
// solution obeys. The point violates it when the slacks of the rows and bounds used total less
// than 1. Elimination looks for such sums by cancelling the largest slacks first. It only chooses
// the rows: each cut is derived from them afresh, so it is valid whatever was chosen.

#include "solver/engines/lp/zero_half.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>

namespace caracole::lp {
namespace {

constexpr double noSlack = 1e-6;
/// A sum with more slack than this gives a cut too weak to keep.
constexpr double mostSlack = 0.9;

bool isWhole(double number) {
    return std::abs(number) < 1e9 && number == static_cast<double>(static_cast<int>(number));
}

bool isOdd(double whole) {
    return (static_cast<std::int64_t>(whole) & 1) != 0;
}

double nearerBound(const IntegerColumn& column) {
    return column.upper - column.value < column.value - column.lower ? column.upper : column.lower;
}

double slackOf(const IntegerColumn& column) {
    return std::abs(column.value - nearerBound(column));
}

/// The tighter side of a row, read as `sign` · terms ≤ `limit`, and its image modulo 2.
struct Inequality {
    const Row* row = nullptr;
    double sign = 1;
    double limit = 0;
    double slack = 0;
    /// Of the limit, once every column is measured from its nearer bound.
    bool isOdd = false;
    /// The columns that have an odd coefficient and some slack.
    std::vector<int> looseColumns{};
};

std::optional<Inequality> usableSide(const Row& row, std::span<const IntegerColumn> columns) {
    double activity = 0;
    for (const Term term : row.terms) {
        activity += term.coefficient * columns[term.index].value;
    }
    Inequality side = row.upper - activity <= activity - row.lower + noSlack
                          ? Inequality{&row, 1, row.upper, row.upper - activity}
                          : Inequality{&row, -1, -row.lower, activity - row.lower};
    if (side.slack > mostSlack || !isWhole(side.limit)) {
        return std::nullopt;
    }
    side.isOdd = isOdd(side.limit);
    for (const Term term : row.terms) {
        if (!isWhole(term.coefficient)) {
            return std::nullopt;
        }
        if (isOdd(term.coefficient)) {
            side.isOdd = side.isOdd != isOdd(nearerBound(columns[term.index]));
            if (slackOf(columns[term.index]) > noSlack) {
                side.looseColumns.push_back(term.index);
            }
        }
    }
    return side.isOdd || !side.looseColumns.empty() ? std::optional(std::move(side)) : std::nullopt;
}

/// Sides whose sum gives a violated cut.
struct Combination {
    double slack = 0;
    std::vector<int> sides;
};

/// Sums of sides modulo 2. Each has a bit for every slack in it, largest first, and then a bit for
/// every side in it.
class Elimination {
public:
    Elimination(std::span<const Inequality> sides, std::span<const IntegerColumn> columns,
                Random& random, SearchContext& context)
        : context_(&context), bits_(context.memory()) {
        const std::vector<int> bitOf = numberSlacks(sides, columns, random);
        slackWords_ = slacks_.size() / 64 + 1;
        words_ = slackWords_ + sides.size() / 64 + 1;
        bits_.resize(words_ * sides.size());
        for (std::size_t index = 0; index < sides.size(); ++index) {
            Sum& sum = sums_.emplace_back(
                Sum{std::span(bits_).subspan(index * words_, words_), sides[index].isOdd});
            for (const int column : sides[index].looseColumns) {
                set(sum, bitOf[column]);
            }
            if (sides[index].slack > noSlack) {
                set(sum, bitOf[columns.size() + index]);
            }
            set(sum, 64 * slackWords_ + index);
        }
    }

    std::vector<Combination> run(std::size_t enough) {
        for (Sum& sum : sums_) {
            harvest(sum);
        }
        std::vector<Sum*> holders;
        for (std::size_t bit = 0; bit < slacks_.size() && combinations_.size() < enough; ++bit) {
            holders.clear();
            for (Sum& sum : sums_) {
                if ((sum.bits[bit / 64] >> bit % 64 & 1) != 0) {
                    holders.push_back(&sum);
                }
            }
            context_->poll(static_cast<std::int64_t>(sums_.size() + holders.size() * words_) / 16);
            cancel(holders);
        }
        return std::move(combinations_);
    }

private:
    struct Sum {
        std::span<std::uint64_t> bits;
        bool isOdd = false;
        bool wasPivot = false;
        /// At least the number of its sides. Short sums give sparse cuts.
        double size = 1;
    };

    static void set(Sum& sum, std::size_t bit) {
        sum.bits[bit / 64] |= std::uint64_t{1} << bit % 64;
    }

    /// Returns the bit of each column's slack, and then of each side's.
    std::vector<int> numberSlacks(std::span<const Inequality> sides,
                                  std::span<const IntegerColumn> columns, Random& random) {
        std::vector<std::pair<double, std::size_t>> owners;
        for (std::size_t owner = 0; owner < columns.size() + sides.size(); ++owner) {
            const double slack = owner < columns.size() ? slackOf(columns[owner])
                                                        : sides[owner - columns.size()].slack;
            if (slack > noSlack) {
                owners.emplace_back(slack, owner);
            }
        }
        random.shuffle(owners);
        std::ranges::stable_sort(owners, std::greater(), [](const auto& owner) {
            return static_cast<std::int64_t>(owner.first * 1000 + 0.25);
        });
        std::vector<int> bitOf(columns.size() + sides.size());
        for (const auto& [slack, owner] : owners) {
            bitOf[owner] = static_cast<int>(slacks_.size());
            slacks_.push_back(slack);
        }
        return bitOf;
    }

    /// Adds the shortest unused sum among those that hold a slack to all the others.
    void cancel(std::span<Sum*> holders) {
        const auto shortest = std::ranges::min_element(
            holders, {}, [](const Sum* sum) { return std::pair(sum->wasPivot, sum->size); });
        if (shortest == holders.end() || (*shortest)->wasPivot) {
            return;
        }
        Sum& pivot = **shortest;
        pivot.wasPivot = true;
        for (Sum* sum : holders) {
            if (sum != &pivot) {
                std::ranges::transform(sum->bits, pivot.bits, sum->bits.begin(), std::bit_xor());
                sum->isOdd = sum->isOdd != pivot.isOdd;
                sum->size += pivot.size;
                harvest(*sum);
            }
        }
    }

    void harvest(const Sum& sum) {
        if (!sum.isOdd) {
            return;
        }
        Combination combination;
        for (std::size_t word = 0; word < words_; ++word) {
            for (std::uint64_t bits = sum.bits[word]; bits != 0; bits &= bits - 1) {
                const std::size_t bit = 64 * word + std::countr_zero(bits);
                if (word >= slackWords_) {
                    combination.sides.push_back(static_cast<int>(bit - 64 * slackWords_));
                    continue;
                }
                combination.slack += slacks_[bit];
                if (combination.slack > mostSlack) {
                    return;
                }
            }
        }
        combinations_.push_back(std::move(combination));
    }

    SearchContext* context_;
    std::vector<double> slacks_;
    std::size_t slackWords_ = 0;
    std::size_t words_ = 0;
    std::pmr::vector<std::uint64_t> bits_;
    std::vector<Sum> sums_;
    std::vector<Combination> combinations_;
};

/// Prefers little slack and few sides. Near copies of one cut would crowd out the others.
void keepBestAndVaried(std::vector<Combination>& combinations, std::size_t sideCount,
                       std::size_t most) {
    constexpr double mostOverlap = 0.8;
    std::ranges::stable_sort(combinations, std::greater(), [](const Combination& combination) {
        return (1 - combination.slack) / std::sqrt(combination.sides.size());
    });
    std::vector<Combination> kept;
    std::vector<bool> isUsed(sideCount);
    for (Combination& combination : combinations) {
        const auto overlap = std::ranges::count_if(combination.sides,
                                                   [&](int side) -> bool { return isUsed[side]; });
        if (kept.size() < most && overlap <= mostOverlap * combination.sides.size()) {
            for (const int side : combination.sides) {
                isUsed[side] = true;
            }
            kept.push_back(std::move(combination));
        }
    }
    combinations = std::move(kept);
}

struct RatedCut {
    Row row;
    /// The distance from the point to the cut.
    double depth = 0;
};

RatedCut derive(const Combination& combination, std::span<const Inequality> sides,
                std::span<const IntegerColumn> columns) {
    std::vector<double> sum(columns.size());
    double limit = 0;
    for (const int index : combination.sides) {
        limit += sides[index].limit;
        for (const Term term : sides[index].row->terms) {
            sum[term.index] += sides[index].sign * term.coefficient;
        }
    }
    Row cut;
    double activity = 0;
    double norm = 0;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const IntegerColumn& column = columns[index];
        if (isOdd(sum[index])) {
            const double direction = nearerBound(column) == column.lower ? -1 : 1;
            sum[index] += direction;
            limit += direction * nearerBound(column);
        }
        if (const double half = sum[index] / 2; half != 0) {
            cut.terms.push_back({static_cast<int>(index), half});
            activity += half * column.value;
            norm += half * half;
        }
    }
    cut.upper = std::floor(limit / 2);
    const double depth = (activity - cut.upper) / std::sqrt(std::max(norm, 1.0));
    return {std::move(cut), depth};
}

} // namespace

std::vector<Row> findZeroHalfCuts(std::span<const Row> rows, std::span<const IntegerColumn> columns,
                                  int most, Random& random, SearchContext& context) {
    std::vector<Inequality> sides;
    for (const Row& row : rows) {
        context.poll(1 + std::ssize(row.terms) / 8);
        if (std::optional<Inequality> side = usableSide(row, columns)) {
            sides.push_back(std::move(*side));
        }
    }
    const auto wanted = static_cast<std::size_t>(most);
    std::vector<Combination> combinations =
        Elimination(sides, columns, random, context).run(100 * wanted);
    keepBestAndVaried(combinations, sides.size(), 3 * wanted);

    std::vector<RatedCut> rated;
    for (const Combination& combination : combinations) {
        context.poll(std::ssize(columns) / 8 + std::ssize(combination.sides));
        rated.push_back(derive(combination, sides, columns));
    }
    std::ranges::stable_sort(rated, std::greater(), &RatedCut::depth);
    std::vector<Row> cuts;
    for (auto& [row, depth] : rated) {
        const auto isSame = [&terms = row.terms](const Row& cut) { return cut.terms == terms; };
        if (cuts.size() < wanted && depth > noSlack && std::ranges::none_of(cuts, isSame)) {
            cuts.push_back(std::move(row));
        }
    }
    return cuts;
}

} // namespace caracole::lp
