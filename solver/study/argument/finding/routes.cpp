#include "solver/study/argument/finding/brief.h"

namespace caracole::argument {
namespace {

std::optional<Gap> findGap(const Ground& ground) {
    const std::map<int, Square> numbered = numberedSquares(ground);
    for (auto to = numbered.begin(); to != numbered.end(); ++to) {
        if (to == numbered.begin()) {
            continue;
        }
        Gap gap{std::prev(to)->second, to->second};
        if (const int moves = ground.distance(*ground.men.walker(), gap.from, gap.to);
            moves < unreachable) {
            gap.moves = moves;
        }
        ground.spend(4 * std::ssize(numbered));
        if (holds(gap, ground)) {
            return gap;
        }
    }
    return std::nullopt;
}

/// Empty where a route takes no colours in turn.
Colouring coloursOf(const Ground& ground) {
    if (!ground.route->mustTurn) {
        return findTwoColours(ground).value_or(Colouring());
    }
    Colouring colours(ground.board.area());
    for (int index = 0; index < ground.board.area(); ++index) {
        const auto [row, column] = ground.board.square(index);
        colours[index] = row % 2 == 0 ? column % 2 : 3 - column % 2;
    }
    return colours;
}

/// Lowers the bound of one area, claim by claim.
class Narrowing {
public:
    Narrowing(const Ground& ground, const Squares& squares, const Colouring& colours, int enough)
        : area_(ground, squares), colours_(colours), enough_(enough),
          bound_(static_cast<int>(squares.size())) {}

    const Argument& claims() const { return claims_; }
    int bound() const { return bound_; }
    bool isDone() const { return bound_ <= enough_; }

    void countColours() {
        if (!colours_.empty() && !isDone()) {
            const Colours claim{colours_};
            const int most = *area_.longestBy(claim, bound_);
            hasCounted_ = most < bound_ || area_.ground().route->mustTurn;
            if (hasCounted_) {
                add(claim, most);
            }
        }
    }

    /// A cut takes the place of the count, since the colour that runs out is a cut too.
    void cut() {
        const auto isEnough = [&](int most) { return rounded(most) <= enough_; };
        const std::optional<Cut> claim = isDone() ? std::nullopt : findCut(area_, isEnough);
        const int most = claim ? *area_.longestBy(*claim) : bound_;
        if (rounded(most) < bound_) {
            if (!area_.ground().route->mustTurn) {
                claims_.clear();
                hasCounted_ = false;
            }
            add(*claim, most);
            round();
        }
    }

    bool refuteTheBound() {
        if (isDone()) {
            return false;
        }
        for (const Square one : {Square{0, 0}, Square{0, 1}, Square{1, 0}, Square{1, 1}}) {
            if (area_.ground().route->mustTurn && area_.refutes(Stations{one}, bound_)) {
                return addRefutation(Stations{one});
            }
        }
        if (const auto forced = findForced(area_, bound_, hasCounted_ ? colours_ : Colouring())) {
            return addRefutation(*forced);
        }
        // The colours may tell where a route goes, even if they do not shorten it.
        const auto forced =
            hasCounted_ || colours_.empty() ? std::nullopt : findForced(area_, bound_, colours_);
        if (forced) {
            add(Colours{colours_}, bound_);
            hasCounted_ = true;
        }
        return forced && addRefutation(*forced);
    }

private:
    void add(Claim claim, int most) {
        claims_.push_back(std::move(claim));
        bound_ = most;
    }
    bool addRefutation(Claim claim) {
        add(std::move(claim), bound_ - 1);
        round();
        return true;
    }
    int rounded(int most) const {
        return colours_.empty() ? most : *area_.longestBy(Colours{colours_, true}, most);
    }
    void round() {
        if (const int most = rounded(bound_); most < bound_ && !isDone()) {
            add(Colours{colours_, true}, most);
        }
    }

    Area area_;
    const Colouring& colours_;
    int enough_;
    int bound_;
    Argument claims_;
    bool hasCounted_ = false;
};

/// Each part that could beat the aim needs its own claims.
void argueByAreas(Brief& brief, const Areas& areas, const Colouring& colours, int enough) {
    constexpr int mostPartsToArgue = 4;
    const Ground& ground = brief.ground();
    Argument argument = {areas};
    brief.offer(argument);
    for (int part = 0; part < std::min<int>(areas.parts.size(), mostPartsToArgue); ++part) {
        Narrowing narrowing(ground, areas.parts[part], colours, enough);
        if (narrowing.isDone() || !holdsTheEnds(areas.parts[part], ground)) {
            break;
        }
        narrowing.countColours();
        narrowing.cut();
        while (narrowing.refuteTheBound()) {
        }
        if (part > 0) {
            argument.emplace_back(Focus{part});
        }
        argument.insert(argument.end(), narrowing.claims().begin(), narrowing.claims().end());
        brief.offer(argument);
        enough = narrowing.isDone() ? enough : narrowing.bound();
    }
}

} // namespace

void argueAboutRoute(Brief& brief) {
    // Finding the parts recurses once for each square.
    constexpr int mostSquaresToPart = 2500;
    const Ground& ground = brief.ground();
    if (const std::optional<Gap> gap = brief.aim() ? std::nullopt : findGap(ground)) {
        brief.offer({*gap});
        return;
    }
    const int enough = brief.aim().value_or(shortestRoute(ground) - 1);
    const Squares squares = ground.openSquares();
    const Colouring colours = coloursOf(ground);
    Narrowing whole(ground, squares, colours, enough);
    whole.countColours();
    if (brief.offer(whole.claims())) {
        return;
    }
    if (std::ssize(squares) <= mostSquaresToPart) {
        const Areas areas = findAreas(ground);
        if (areas.parts.empty() || areas.parts.front().size() < squares.size()) {
            argueByAreas(brief, areas, colours, enough);
            return;
        }
    }
    whole.cut();
    while (!brief.offer(whole.claims()) && whole.refuteTheBound()) {
    }
}

} // namespace caracole::argument
