#include "solver/engines/frontier/stage.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace caracole::frontier {
namespace {

/// Each part of a compound has four moves that lead to later nodes.
constexpr int mostExits = 4 * (Piece::mostParts + 1);

const std::uint8_t* cellsOf(const std::uint64_t* frontier) {
    return reinterpret_cast<const std::uint8_t*>(frontier);
}

} // namespace

std::vector<Move> movesOf(Choice choice, int node, const Web& web, const Encoding& encoding) {
    std::vector<Move> moves;
    for (const std::uint8_t link : {choice.first, choice.second}) {
        if (link != Choice::noLink) {
            moves.push_back(web.moveOf(web.links[encoding.firstLink(node) + link]));
        }
    }
    return moves;
}

Stage::Stage(const Web& web, const Encoding& encoding, int node, Allowance allowance)
    : web_(web), encoding_(encoding), node_(node), allowance_(allowance),
      place_(encoding.placeOf(node)), mostTerminals_(web.rules->mustClose ? 0 : 2),
      nearby_(encoding.waitingNear(node)) {
    const int first = encoding.firstLink(node);
    const int end = encoding.firstLink(node + 1);
    for (int link = first; link < end; ++link) {
        Exit& exit = exits_.emplace_back(Exit{encoding.wayAlong(link)});
        for (const int victim : encoding.clashesOf(link)) {
            Encoding::Way way = encoding.wayAlong(victim);
            way.to = encoding.placeAfter(node, web.links[victim].to);
            exit.victims.push_back({encoding.placeAfter(node, web.links[victim].from), way});
        }
        exit.onward = std::ranges::find(nearby_, exit.way.to, &Encoding::Waiting::place)->ways;
        std::erase_if(exit.onward, [](Encoding::Way way) { return way.mask == 0; });
        for (int other = first; other < end; ++other) {
            exit.goesWith.push_back(
                !web.rules->clash(web.moveOf(web.links[link]), web.moveOf(web.links[other])));
        }
    }
}

std::vector<std::uint64_t> Stage::firstFrontier(const Web& web, const Encoding& encoding) {
    std::vector<std::uint64_t> frontier(encoding.words());
    auto* cells = reinterpret_cast<std::uint8_t*>(frontier.data());
    for (const auto [one, other] : web.strands) {
        for (const auto& [end, far] : {std::pair(one, other), std::pair(other, one)}) {
            if (end == Web::terminal) {
                ++cells[place::terminals];
            } else {
                ++cells[place::looseEnds];
                cells[encoding.placeOf(end)] =
                    far == Web::terminal ? cell::terminal : encoding.placeOf(far);
            }
        }
    }
    return frontier;
}

void Stage::expand(const std::uint64_t* frontier, int parent, int loss, Batch& batch) {
    parent_ = frontier;
    const std::uint8_t* cells = cellsOf(frontier);
    const std::uint8_t here = cells[place_];
    const auto step = [&](Choice choice) { return Step{parent, 0, loss, choice}; };
    if (here == cell::full) {
        attempt(step({}), false, batch);
        return;
    }
    const bool mayEnd = cells[place::terminals] < mostTerminals_;
    if (here != cell::untouched && mayEnd) {
        attempt(step({}), true, batch);
    } else if (here == cell::untouched && node_ != web_.required) {
        attempt({parent, 0, loss + 1}, false, batch);
    }
    std::array<std::uint8_t, mostExits> open; // NOLINT(*-member-init): only `count` are read
    int count = 0;
    const auto exitCount = static_cast<std::uint8_t>(exits_.size());
    for (std::uint8_t exit = 0; exit < exitCount; ++exit) {
        if (!exits_[exit].way.isOpenIn(cells)) {
            continue;
        }
        if (here != cell::untouched || mayEnd) {
            attempt(step({exit}), here == cell::untouched, batch);
        }
        for (int earlier = 0; here == cell::untouched && earlier < count; ++earlier) {
            if (exits_[exit].goesWith[open[earlier]] != 0) {
                attempt(step({open[earlier], exit}), false, batch);
            }
        }
        open[count++] = exit;
    }
}

void Stage::attempt(Step step, bool endsHere, Batch& batch) {
    if (step.loss > allowance_.soFar[cellsOf(parent_)[place::terminals] + (endsHere ? 1 : 0)]) {
        return;
    }
    const std::size_t start = batch.frontiers.size();
    for (int word = 0; word < encoding_.words(); ++word) {
        batch.frontiers.push_back(parent_[word]);
    }
    cells_ = reinterpret_cast<std::uint8_t*>(&batch.frontiers[start]);
    Fate fate = step.choice.isEmpty() ? Fate::Open : take(step.choice.first);
    if (fate == Fate::Open && step.choice.second != Choice::noLink) {
        fate = take(step.choice.second);
    }
    if (fate == Fate::Open && endsHere) {
        ++cells_[place::terminals];
        fate = pair(extend(place_), cell::terminal);
    }
    cells_[place_] = cell::untouched;
    for (const Exit& exit : exits_) {
        cells_[exit.way.byte] &= ~exit.way.mask;
    }
    if (fate == Fate::Open && hasFuture(step.loss)) {
        batch.steps.push_back(step);
        return;
    }
    if (fate == Fate::Whole) {
        finish(step, batch);
    }
    batch.frontiers.resize(start);
}

// A link to a full node is out anyway. Its bit stays clear, so that more frontiers are alike.
inline Stage::Fate Stage::take(std::uint8_t exit) {
    const Exit& taken = exits_[exit];
    const std::uint8_t to = taken.way.to;
    const bool closes = cells_[place_] == to;
    const std::uint8_t one = extend(place_);
    const std::uint8_t other = extend(to);
    if (closes) {
        return mostTerminals_ == 0 && cells_[place::looseEnds] == 0 ? Fate::Whole : Fate::Broken;
    }
    const Fate fate = pair(one, other);
    if (cells_[to] == cell::full) {
        for (const Encoding::Way way : taken.onward) {
            cells_[way.byte] &= ~way.mask;
        }
    }
    for (const auto [from, way] : taken.victims) {
        if (cells_[from] != cell::full && cells_[way.to] != cell::full) {
            cells_[way.byte] |= way.mask;
        }
    }
    return fate;
}

inline std::uint8_t Stage::extend(std::uint8_t at) {
    if (cells_[at] == cell::untouched) {
        ++cells_[place::looseEnds];
        return at;
    }
    --cells_[place::looseEnds];
    return std::exchange(cells_[at], cell::full);
}

inline Stage::Fate Stage::pair(std::uint8_t one, std::uint8_t other) {
    if (one == cell::terminal && other == cell::terminal) {
        return cells_[place::looseEnds] == 0 ? Fate::Whole : Fate::Broken;
    }
    if (one != cell::terminal) {
        cells_[one] = other;
    }
    if (other != cell::terminal) {
        cells_[other] = one;
    }
    return Fate::Open;
}

// A loose end with no way must be an end of the route. An untouched node with no way is lost, and
// one with a single way is lost or an end. Where there is much to spare, those are not worth
// seeking.
inline bool Stage::hasFuture(int loss) const {
    int spareEnds = mostTerminals_ - cells_[place::terminals];
    int spareLoss = allowance_.inAll - loss;
    int spare = spareEnds + spareLoss;
    const int waysToPass = spare <= 3 ? 2 : 1;
    for (const auto& [at, ways] : nearby_) {
        const std::uint8_t here = cells_[at];
        const int wanted = here == cell::untouched ? waysToPass : here == cell::full ? 0 : 1;
        int open = 0;
        for (auto way = ways.begin(); open < wanted && way != ways.end(); ++way) {
            open += way->isOpenIn(cells_) ? 1 : 0;
        }
        if (open < wanted &&
            (--spare < 0 ||
             (open == 0 && --(here == cell::untouched ? spareLoss : spareEnds) < 0))) {
            return false;
        }
    }
    return true;
}

void Stage::finish(Step step, Batch& batch) const {
    const std::optional<int> required = web_.required;
    if (required > node_ && cells_[encoding_.placeOf(*required)] != cell::full) {
        return;
    }
    const auto visited =
        std::count(cells_ + place::firstNode, cells_ + encoding_.endOfPlaces(), cell::full);
    step.loss += web_.size() - node_ - 1 - static_cast<int>(visited);
    step.child = Step::finished;
    if (step.loss <= allowance_.inAll) {
        batch.steps.push_back(step);
    }
}

} // namespace caracole::frontier
