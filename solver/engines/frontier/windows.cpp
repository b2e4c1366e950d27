#include "solver/engines/frontier/longest.h"
#include "solver/engines/frontier/search.h"

#include <algorithm>
#include <utility>

namespace caracole::frontier {
namespace {

constexpr int offRoute = -1;
constexpr int topLevel = 6;

/// A square on which the route passes between a free move and a settled one.
struct Port {
    int place;
    bool isLeft;
    std::optional<Square> square;
};

std::vector<SettledStrand> strandsBetween(std::vector<Port> ports, bool isClosed) {
    std::vector<SettledStrand> strands;
    std::ranges::sort(ports, {}, &Port::place);
    if (!ports.empty() && !ports.front().isLeft) {
        if (isClosed) {
            std::ranges::rotate(ports, ports.begin() + 1);
        } else {
            ports.insert(ports.begin(), Port{});
        }
    }
    ports.resize(ports.size() + ports.size() % 2);
    for (std::size_t index = 0; index < ports.size(); index += 2) {
        strands.push_back({ports[index].square, ports[index + 1].square});
    }
    return strands;
}

} // namespace

struct Windows::Cut {
    std::vector<Square> squares;
    std::vector<SettledStrand> strands;
    std::vector<Move> settled;
    /// How many of the squares the route visits now.
    int visited = 0;
};

bool Windows::Window::contains(Square square) const {
    const Offset at = square - corner;
    return at.rows >= 0 && at.rows < size.rows && at.columns >= 0 && at.columns < size.columns;
}

Windows::Windows(const Task& task, SearchContext& context)
    : task_(task), context_(context), reach_(task.rules.piece.reach()),
      places_(task.board.area(), offRoute, context.memory()) {}

bool Windows::improve(std::int64_t work) {
    constexpr int patience = 12;
    if (context_.best().value_or(0) > std::ssize(route_)) {
        std::vector<Square> route = context_.bestSolution()->route();
        route.resize(*context_.best());
        adopt(std::move(route));
    }
    for (const std::int64_t end = context_.work() + work; context_.work() < end;) {
        if (waiting_.empty()) {
            beginPass();
        }
        const Window window = waiting_.back();
        waiting_.pop_back();
        redraw(window);
    }
    // An offer is replayed, which on a large board takes as long as many windows.
    if (waiting_.empty() || context_.work() - lastOffer_ > 20 * std::ssize(route_)) {
        offer();
    }
    return level_ < topLevel || fruitlessPasses_ < patience;
}

void Windows::offer() {
    lastOffer_ = context_.work();
    if (!route_.empty() && context_.wouldImprove(static_cast<int>(route_.size()))) {
        context_.offer(task_.rules.solutionAlong(route_));
    }
}

void Windows::adopt(std::vector<Square> route) {
    context_.poll(std::ssize(route) / 4 + task_.board.area() / 16);
    for (const Square square : std::exchange(route_, std::move(route))) {
        places_[task_.board.index(square)] = offRoute;
    }
    for (int place = 0; place < std::ssize(route_); ++place) {
        places_[task_.board.index(route_[place])] = place;
    }
}

// Windows grow once two passes have gained nothing. They overlap by half, and lie anew each pass.
void Windows::beginPass() {
    const bool hasGained = std::exchange(lengthBeforePass_, route_.size()) < route_.size();
    fruitlessPasses_ = hasGained ? 0 : fruitlessPasses_ + 1;
    if (fruitlessPasses_ > 2 && level_ < topLevel) {
        ++level_;
        fruitlessPasses_ = 0;
    }
    const int side = task_.rules.mustTurn ? 7 + level_ : reach_ + 4 + level_;
    const Offset size =
        random_.percent(50) ? Offset{side, 3 * side / 2} : Offset{3 * side / 2, side};
    const Offset stride{size.rows / 2, size.columns / 2};
    const Square first{-random_.between(1, stride.rows), -random_.between(1, stride.columns)};
    for (Square corner = first; corner.row < task_.board.rows() - 1; corner.row += stride.rows) {
        for (corner.column = first.column; corner.column < task_.board.columns() - 1;
             corner.column += stride.columns) {
            waiting_.push_back({corner, size});
        }
    }
    if (random_.percent(50)) {
        std::ranges::reverse(waiting_);
    }
}

Square Windows::at(int place) const {
    return route_[(place + route_.size()) % route_.size()];
}

bool Windows::isFree(int place, const Window& window) const {
    const int size = static_cast<int>(route_.size());
    const bool exists = task_.rules.mustClose || (place >= 0 && place + 1 < size);
    return exists && (place + size) % size + 1 >= std::ssize(task_.beginning) &&
           window.contains(at(place)) && window.contains(at(place + 1));
}

// Each settled strand runs from a square that the route leaves by a settled move to the next that
// it enters by one. A fixed end counts as a settled move, and so does one outside the window.
Windows::Cut Windows::cutOut(const Window& window) const {
    const int last = task_.rules.mustClose ? offRoute : static_cast<int>(route_.size()) - 1;
    const int first = task_.rules.mustClose ? offRoute : 0;
    Cut cut;
    std::vector<Port> ports;
    const Window near{window.corner + Offset{-reach_, -reach_},
                      {window.size.rows + 2 * reach_, window.size.columns + 2 * reach_}};
    for (int index = 0; index < near.size.rows * near.size.columns; ++index) {
        const Square square =
            near.corner + Offset{index / near.size.columns, index % near.size.columns};
        if (!task_.board.exists(square)) {
            continue;
        }
        const int place = places_[task_.board.index(square)];
        if (place != offRoute && place != last && !isFree(place, window)) {
            cut.settled.push_back({square, at(place + 1)});
        }
        if (!window.contains(square)) {
            continue;
        }
        const bool isEntered = place != offRoute && (place == first ? !task_.beginning.empty()
                                                                    : !isFree(place - 1, window));
        const bool isLeft = place != offRoute &&
                            (place == last ? task_.rules.last.has_value() : !isFree(place, window));
        if (!isEntered || !isLeft) {
            cut.squares.push_back(square);
            cut.visited += place != offRoute ? 1 : 0;
        }
        if (isEntered != isLeft) {
            ports.push_back({place, isLeft, square});
        }
    }
    cut.strands = strandsBetween(std::move(ports), task_.rules.mustClose);
    return cut;
}

// An equally long route is taken too, since it may open the way to a longer one next door.
void Windows::redraw(const Window& window) {
    context_.poll(window.size.rows * window.size.columns);
    const Cut cut = cutOut(window);
    const bool mayBegin = route_.empty() && task_.beginning.size() < 2 && task_.rules.mustClose &&
                          (task_.beginning.empty() || window.contains(task_.beginning.front()));
    if ((cut.visited == 0 && !mayBegin) || cut.visited == std::ssize(cut.squares)) {
        return;
    }
    Web web = makeWeb(
        task_, cut.squares, cut.strands,
        [&](Move move) {
            context_.poll(std::ssize(cut.settled) / 16);
            return task_.isBarredBy(cut.settled, move);
        },
        context_);
    if (random_.percent(50)) {
        web = web.reversed();
    }
    const Encoding encoding(web, context_);
    if (!encoding.fits()) {
        return;
    }
    // On a large board the new route takes longer to thread than a window to sweep.
    constexpr int largeArea = 40'000;
    const int leastGain = task_.board.area() > largeArea ? 1 : 0;
    const Goal goal{web.size() - cut.visited - leastGain, 100 << level_};
    if (auto moves = sweepForLongest(web, encoding, goal, context_).moves) {
        const int count = static_cast<int>(route_.size()) - (task_.rules.mustClose ? 0 : 1);
        for (int place = 0; place < count; ++place) {
            if (!isFree(place, window)) {
                moves->push_back({route_[place], at(place + 1)});
            }
        }
        if (!moves->empty()) {
            adopt(task_.threaded(*moves));
        }
    }
}

} // namespace caracole::frontier
