#include "solver/study/argument/checking/checker.h"

#include "solver/study/argument/checking/forcing.h"
#include "solver/study/argument/checking/goals.h"
#include "solver/study/argument/checking/targets.h"
#include "solver/study/argument/checking/trials.h"

#include <set>

namespace caracole::argument {
namespace {

/// Takes in claims that raise the least length.
class LeastLength {
public:
    explicit LeastLength(const Ground& ground) : ground_(ground) {}

    Proved proved() const {
        const bool skipsOne = isOdd_ && *isOdd_ != (least_ % 2 != 0);
        return {least_ + (skipsOne ? 1 : 0), isImpossible_};
    }

    bool accept(const Sealed& claim) { return holds(claim, ground_) && settle(std::nullopt); }
    bool accept(const Parity& claim) {
        isOdd_ = claim.isOdd;
        return parityOf(ground_, claim.colours) == claim.isOdd;
    }
    bool accept(const OneEach& claim) {
        return claim.least == capturesNeeded(ground_) && settle(claim.least);
    }
    bool accept(const Share& claim) {
        if (!holds(claim, ground_) || needs(claim.symbol)) {
            return false;
        }
        shares_.push_back(claim);
        return settle(totalOf(shares_));
    }
    bool accept(const Lane& claim) {
        if (!holds(claim, ground_) || !lanes_.insert(std::ranges::min(claim.squares)).second) {
            return false;
        }
        inLanes_ += claim.least.value_or(0);
        return settle(claim.least ? std::optional(inLanes_) : std::nullopt);
    }
    bool accept(const Turns& claim) {
        return claim.least == lengthInTurns(ground_, shares_) && settle(claim.least);
    }
    bool accept(const Plays& claim) {
        const std::optional<Plays> truth = playsNeeded(ground_);
        return truth && truth->squares == claim.squares && truth->isCrowded == claim.isCrowded &&
               settle(static_cast<int>(claim.squares.size()) + (claim.isCrowded ? 1 : 0));
    }
    bool accept(const Plans& claim) {
        const auto isShared = [&](const Man* man) { return needs(man->symbol); };
        return !shares_.empty() && std::ranges::all_of(ground_.movers, isShared) &&
               holds(claim, ground_, shares_) && settle(claim.length + 1);
    }
    bool accept(const Legs& claim) {
        return holds(claim, ground_, ground_.board) && settle(claim.total());
    }
    bool accept(const Guarding& claim) {
        return holds(claim, ground_) && (!claim.isDeadlock || settle(std::nullopt));
    }
    bool accept(const Trials& claim) { return holds(claim, ground_) && settle(claim.bound); }
    bool accept(const auto& /*aboutRoutes*/) { return false; }

private:
    bool needs(char symbol) const {
        return std::ranges::count(shares_, symbol, &Share::symbol) > 0;
    }
    /// Unset stands for no solution at all.
    bool settle(std::optional<int> least) {
        isImpossible_ = isImpossible_ || !least;
        least_ = std::max(least_, least.value_or(0));
        return true;
    }

    const Ground& ground_;
    int least_ = 0;
    bool isImpossible_ = false;
    std::optional<bool> isOdd_;
    std::vector<Share> shares_;
    std::set<Square> lanes_;
    int inLanes_ = 0;
};

/// Takes in claims that lower the greatest length of a route.
class GreatestLength {
public:
    explicit GreatestLength(const Ground& ground)
        : ground_(ground), parts_{ground.openSquares()}, bounds_{static_cast<int>(
                                                             parts_.front().size())},
          area_(std::in_place, ground, parts_.front()) {}

    Proved proved() const {
        const int most = std::min(ceiling_, std::ranges::max(bounds_));
        return {most, most < shortestRoute(ground_)};
    }

    bool accept(const Areas& claim) {
        if (!holds(claim, ground_)) {
            return false;
        }
        parts_ = claim.parts;
        parts_.emplace_back(); // for a board on which no route lies
        bounds_.clear();
        for (const Squares& part : parts_) {
            bounds_.push_back(holdsTheEnds(part, ground_) ? static_cast<int>(part.size()) : 0);
        }
        return accept(Focus{0});
    }
    bool accept(const Focus& claim) {
        if (claim.part < 0 || claim.part >= std::ssize(parts_)) {
            return false;
        }
        part_ = claim.part;
        area_.emplace(ground_, parts_[part_]);
        colours_.clear();
        return true;
    }
    bool accept(const Colours& claim) {
        colours_ = claim.colours;
        return lowerTo(area_->longestBy(claim, bound()));
    }
    bool accept(const Cut& claim) { return lowerTo(area_->longestBy(claim)); }
    bool accept(const Forced& claim) {
        return holds(claim, Forcing(*area_, bound(), colours_)) && lowerTo(bound() - 1);
    }
    bool accept(const Stations& claim) {
        return area_->refutes(claim, bound()) && lowerTo(bound() - 1);
    }
    bool accept(const Gap& claim) {
        ceiling_ = 0;
        return holds(claim, ground_);
    }
    bool accept(const Trials& claim) {
        ceiling_ = std::min(ceiling_, claim.bound.value_or(0));
        return holds(claim, ground_);
    }
    bool accept(const auto& /*aboutMoves*/) { return false; }

private:
    int bound() const { return bounds_[part_]; }
    /// Unset stands for a claim that does not hold.
    bool lowerTo(std::optional<int> most) {
        bounds_[part_] = std::min(bound(), most.value_or(bound()));
        return most.has_value();
    }

    const Ground& ground_;
    std::vector<Squares> parts_;
    std::vector<int> bounds_;
    int part_ = 0;
    std::optional<Area> area_;
    Colouring colours_;
    int ceiling_ = unreachable;
};

template <typename Judge> Ruling hear(Judge judge, const Argument& argument) {
    Ruling ruling{{judge.proved()}};
    for (const Claim& claim : argument) {
        if (!std::visit([&](const auto& stated) { return judge.accept(stated); }, claim)) {
            ruling.rejected = static_cast<int>(ruling.progress.size()) - 1;
            break;
        }
        ruling.progress.push_back(judge.proved());
    }
    return ruling;
}

} // namespace

Ruling check(const Ground& ground, const Argument& argument) {
    if (ground.route) {
        return hear(GreatestLength(ground), argument);
    }
    if (ground.type.description().objective == Objective::Fewest) {
        return hear(LeastLength(ground), argument);
    }
    return {{{ground.board.squareCount()}}, argument.empty() ? std::nullopt : std::optional(0)};
}

} // namespace caracole::argument
