#include "solver/search/random.h"
#include "solver/study/argument/finding/brief.h"

#include <numeric>

namespace caracole::argument {
namespace {

/// A local search over which squares to take away. Squares go by their places in the area.
class CutSearch {
public:
    CutSearch(const Area& area, const std::function<bool(int)>& isEnough)
        : area_(area), isEnough_(isEnough), size_(static_cast<int>(area.squares().size())),
          neighbours_(size_), isEnd_(size_) {
        SquareMap<int> places(area.ground().board);
        for (int place = 0; place < size_; ++place) {
            places.set(area.squares()[place], place);
        }
        const Squares ends = givenEnds(area.ground());
        for (int place = 0; place < size_; ++place) {
            for (const Square other : area.neighbours(area.squares()[place])) {
                neighbours_[place].push_back(places[other]);
            }
            isEnd_[place] = std::ranges::count(ends, area.squares()[place]) > 0;
        }
        best_ = {Choice(size_), {size_, 0}};
    }

    std::optional<Cut> run() {
        constexpr int mostSeeds = 16;
        std::vector<int> seeds(size_);
        std::iota(seeds.begin(), seeds.end(), 0);
        std::ranges::stable_sort(seeds, {}, [&](int place) { return neighbours_[place].size(); });
        seeds.resize(std::min(size_, mostSeeds));
        for (const int seed : seeds) {
            if (!isDone_) {
                wander(isolateFrom(seed));
            }
        }
        simplify();
        return best_.worth.most < size_ ? std::optional(claim()) : std::nullopt;
    }

private:
    using Choice = std::vector<bool>;
    /// Less is better. Where the bounds are equal, so many more parts than squares taken away are
    /// a step towards a lower one.
    struct Worth {
        int most;
        int lackOfParts;

        friend auto operator<=>(const Worth&, const Worth&) = default;
    };
    struct Rated {
        Choice isRemoved;
        Worth worth;
    };

    /// Floods one part. `doors` counts the removed squares beside it, up to two.
    CutPart floodFrom(int seed, const Choice& isRemoved) {
        const auto part = static_cast<int>(parts_.size());
        CutPart found{.isDeadEnd = true};
        int door = -1;
        partOf_[seed] = part;
        for (pending_ = {seed}; !pending_.empty();) {
            const int place = pending_.back();
            pending_.pop_back();
            ++found.size;
            found.givenEnds += isEnd_[place] ? 1 : 0;
            for (const int other : neighbours_[place]) {
                if (isRemoved[other]) {
                    found.isDeadEnd = found.isDeadEnd && (door < 0 || door == other);
                    door = other;
                } else if (std::exchange(partOf_[other], part) != part) {
                    pending_.push_back(other);
                }
            }
        }
        return found;
    }

    Worth measure(const Choice& isRemoved) {
        area_.ground().spend(20 + size_);
        parts_.clear();
        partOf_.assign(size_, -1);
        for (int place = 0; place < size_; ++place) {
            if (!isRemoved[place] && partOf_[place] < 0) {
                parts_.push_back(floodFrom(place, isRemoved));
            }
        }
        const auto removed = static_cast<int>(std::count(isRemoved.begin(), isRemoved.end(), true));
        if (removed == 0 ||
            (area_.ground().route->mustClose && std::ranges::any_of(parts_, &CutPart::isDeadEnd))) {
            return {size_, 1};
        }
        visited_ = partsToVisit(parts_, removed, area_.ground());
        int most = removed;
        for (const int part : visited_) {
            most += parts_[part].size;
        }
        return {most, removed - static_cast<int>(parts_.size())};
    }

    Rated rate(const Choice& isRemoved) {
        Rated rated{isRemoved, measure(isRemoved)};
        if (rated.worth.most < best_.worth.most) {
            best_ = rated;
            isDone_ = isEnough_(rated.worth.most);
        }
        return rated;
    }

    /// Cuts off one square after another, always the one that takes the fewest removals.
    Rated isolateFrom(int seed) {
        Choice isRemoved(size_);
        Choice isAlone(size_);
        std::optional<Rated> best;
        for (int next = seed; next >= 0 && !isDone_;) {
            isAlone[next] = true;
            for (const int other : neighbours_[next]) {
                isRemoved[other] = true;
            }
            if (Rated rated = rate(isRemoved); !best || rated.worth < best->worth) {
                best = std::move(rated);
            }
            next = cheapestToIsolate(isRemoved, isAlone);
        }
        return *best;
    }

    int cheapestToIsolate(const Choice& isRemoved, const Choice& isAlone) const {
        int cheapest = -1;
        std::pair<int, int> least = {size_, 0};
        for (int place = 0; place < size_; ++place) {
            const auto degree = static_cast<int>(neighbours_[place].size());
            const auto gone = static_cast<int>(std::ranges::count_if(
                neighbours_[place], [&](int other) { return isRemoved[other]; }));
            const std::pair cost(degree - gone, gone > 0 ? degree : size_);
            if (!isRemoved[place] && !isAlone[place] && cost < least) {
                cheapest = place;
                least = cost;
            }
        }
        area_.ground().spend(size_ / 2);
        return cheapest;
    }

    /// Changes a square or two at random, and keeps whatever is no worse.
    void wander(Rated current) {
        const int tries = std::min(20 * size_, 40'000 / size_);
        for (int tried = 0; tried < tries && !isDone_; ++tried) {
            Choice changed = current.isRemoved;
            for (int flips = random_.between(1, 2); flips > 0; --flips) {
                changed[random_.below(size_)].flip();
            }
            if (Rated rated = rate(changed); rated.worth <= current.worth) {
                current = std::move(rated);
            }
        }
    }

    /// Puts back every square that the bound can do without.
    void simplify() {
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            for (int place = 0; place < size_; ++place) {
                Choice fewer = best_.isRemoved;
                fewer[place] = false;
                if (best_.isRemoved[place] && measure(fewer).most <= best_.worth.most) {
                    best_.isRemoved = fewer;
                    hasChanged = true;
                }
            }
        }
    }

    Cut claim() {
        measure(best_.isRemoved);
        Cut cut{.removed = {}, .visited = static_cast<int>(visited_.size())};
        std::vector<int> order = visited_;
        for (int part = 0; part < std::ssize(parts_); ++part) {
            if (std::ranges::count(visited_, part) == 0) {
                order.push_back(part);
            }
        }
        cut.parts.resize(parts_.size());
        for (int place = 0; place < size_; ++place) {
            const auto rank = std::ranges::find(order, partOf_[place]) - order.begin();
            (best_.isRemoved[place] ? cut.removed : cut.parts[rank])
                .push_back(area_.squares()[place]);
        }
        return cut;
    }

    const Area& area_;
    const std::function<bool(int)>& isEnough_;
    int size_;
    std::vector<std::vector<int>> neighbours_;
    std::vector<bool> isEnd_;
    Random random_{1};
    Rated best_;
    bool isDone_ = false;
    /// Of the choice that was measured last.
    std::vector<CutPart> parts_;
    std::vector<int> partOf_;
    std::vector<int> visited_;
    std::vector<int> pending_;
};

} // namespace

std::optional<Cut> findCut(const Area& area, const std::function<bool(int)>& isEnough) {
    constexpr std::size_t mostSquares = 420;
    return area.squares().size() <= mostSquares ? CutSearch(area, isEnough).run() : std::nullopt;
}

} // namespace caracole::argument
