// Depth-first search over the moves that are left, with stubborn sets (Valmari, 1989).
//
// Take a square whose content is wrong: one of the moves that change it must be made some time.
// Close that set: for a move that cannot be made yet, add the moves of which one must come before
// it; for a move that can, add its rivals for the same piece and for the same empty square. In any
// ordering, the first move from the closed set can be made now, and brought to the front without
// harm. So only the set's playable moves need trying, and mostly there is just one.
//
// Under `safe` a move also waits for the enemies that attack its target from one step away, and its
// rivals include the moves that would bring such an enemy.

#include "solver/puzzles/swap/move_counts/ordering.h"

#include "solver/engines/key_table.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace caracole::swapping {
namespace {

/// The moves as seen on some nodes, which are numbered here by their places in the list.
class Orderer {
public:
    Orderer(const Task& task, const Stock& stock, std::span<const int> nodes)
        : task_(task), nodes_(nodes), leaving_(nodes.size()), entering_(nodes.size()),
          attackers_(nodes.size()) {
        for (const int node : nodes) {
            contents_.push_back(stock.arcs.startOn(node));
            goal_.push_back(stock.arcs.goalOn(node));
        }
        project(stock.allowances);
        if (task.mustStaySafe()) {
            findAttackers();
        }
        marks_.resize(moves_.size());
        madeCounts_.resize(1 + moves_.size() / countsPerWord);
    }

    /// From now on the colours alternate. No move may touch the outside.
    void keepTurns() { firstMover_ = task_.firstMover(); }

    Ordering::Result run(std::int64_t work) {
        const std::int64_t deadline = task_.context().work() + work;
        KeyTable forks(static_cast<int>(madeCounts_.size()), task_.context());
        std::vector<Choice> pending;
        while (contents_ != goal_) {
            if (task_.context().work() > deadline) {
                return Ordering::Result::Undecided;
            }
            const std::vector<int> choices = firstMover_ == noKind ? nextChoices() : movesInTurn();
            if (choices.size() <= 1 || forks.insert(madeCounts_).isNew) {
                for (const int move : choices) {
                    pending.push_back({made_.size(), move});
                }
            }
            if (pending.empty()) {
                return Ordering::Result::Impossible;
            }
            while (made_.size() > pending.back().depth) {
                takeBack();
            }
            make(pending.back().move);
            pending.pop_back();
        }
        return Ordering::Result::Found;
    }

    /// Only if no move touches the outside.
    Steps madeSteps() const {
        Steps steps(task_.memory());
        for (const int move : made_) {
            steps.push_back({nodes_[moves_[move].arc.from], nodes_[moves_[move].arc.to]});
        }
        return steps;
    }

private:
    static constexpr int outside = -1;
    static constexpr int countBits = 16;
    static constexpr int countsPerWord = 64 / countBits;

    struct Choice {
        std::size_t depth;
        int move;
    };

    int placeOf(int node) const {
        const auto found = std::ranges::lower_bound(nodes_, node);
        return found != nodes_.end() && *found == node ? static_cast<int>(found - nodes_.begin())
                                                       : outside;
    }

    void findAttackers() {
        task_.context().poll(2 * std::ssize(nodes_));
        for (int place = 0; place < std::ssize(nodes_); ++place) {
            for (const int node : task_.graph().neighbours(nodes_[place])) {
                if (placeOf(node) != outside) {
                    attackers_[place].push_back(placeOf(node));
                }
            }
        }
    }

    std::span<const int> attackersOf(int place) const {
        return place == outside ? std::span<const int>() : attackers_[place];
    }

    /// The place of an enemy that forbids the move.
    std::optional<int> threatTo(const Arc& arc) const {
        for (const int place : attackersOf(arc.to)) {
            if (contents_[place] == 1 - arc.kind) {
                return place;
            }
        }
        return std::nullopt;
    }

    /// Moves that look alike from these nodes become one.
    void project(std::span<const Allowance> allowances) {
        std::map<Arc, int> merged;
        for (const auto& [arc, count] : allowances) {
            if (const Arc seen{arc.kind, placeOf(arc.from), placeOf(arc.to)};
                seen.from != seen.to) {
                merged[seen] += count;
            }
        }
        task_.context().poll(std::ssize(allowances) + 4 * std::ssize(merged));
        for (const auto& [arc, count] : merged) {
            if (arc.from != outside) {
                leaving_[arc.from].push_back(static_cast<int>(moves_.size()));
            }
            if (arc.to != outside) {
                entering_[arc.to].push_back(static_cast<int>(moves_.size()));
            }
            moves_.push_back({arc, count});
        }
    }

    /// The outside never changes.
    void put(int place, int kind) {
        if (place != outside) {
            contents_[place] = kind;
        }
    }

    static std::uint64_t oneMore(int move) {
        return std::uint64_t{1} << (move % countsPerWord * countBits);
    }

    void make(int move) {
        put(moves_[move].arc.from, noKind);
        put(moves_[move].arc.to, moves_[move].arc.kind);
        --moves_[move].count;
        madeCounts_[move / countsPerWord] += oneMore(move);
        made_.push_back(move);
    }

    void takeBack() {
        const int move = made_.back();
        put(moves_[move].arc.to, noKind);
        put(moves_[move].arc.from, moves_[move].arc.kind);
        ++moves_[move].count;
        madeCounts_[move / countsPerWord] -= oneMore(move);
        made_.pop_back();
    }

    /// Squares that have led to a dead end are taken up first, the latest first. If the choices
    /// made elsewhere had nothing to do with it, each of them then fails at once.
    std::vector<int> nextChoices() {
        const auto isWrong = [&](int place) { return contents_[place] != goal_[place]; };
        const auto trouble = std::ranges::find_if(troubles_, isWrong);
        const int seed = trouble == troubles_.end() ? mostConstrainedPlace() : *trouble;
        closeSetFrom(seed);
        if (playable_.empty()) {
            std::erase(troubles_, seed);
            troubles_.insert(troubles_.begin(), seed);
        }
        return playable_;
    }

    /// In turns no move can be brought forward without harm, so all must be tried.
    std::vector<int> movesInTurn() {
        const int mover = made_.size() % 2 == 0 ? firstMover_ : nextMover(firstMover_);
        task_.context().poll(2 + std::ssize(moves_) / 16);
        std::vector<int> playable;
        for (int move = 0; move < std::ssize(moves_); ++move) {
            const auto& [arc, count] = moves_[move];
            if (count > 0 && arc.kind == mover && contents_[arc.from] == mover &&
                contents_[arc.to] == noKind && !threatTo(arc)) {
                playable.push_back(move);
            }
        }
        return playable;
    }

    int mostConstrainedPlace() {
        int chosen = 0;
        std::size_t fewest = moves_.size() + 2;
        for (int place = 0; place < std::ssize(nodes_) && fewest > 1; ++place) {
            if (contents_[place] != goal_[place]) {
                closeSetFrom(place);
                chosen = playable_.size() < fewest ? place : chosen;
                fewest = std::min(fewest, playable_.size());
            }
        }
        return chosen;
    }

    void closeSetFrom(int wrongPlace) {
        ++mark_;
        set_.clear();
        playable_.clear();
        addChanges(wrongPlace, goal_[wrongPlace]);
        // The set grows while it is read.
        for (std::size_t next = 0; next < set_.size(); ++next) { // NOLINT(modernize-loop-convert)
            const int move = set_[next];
            const Arc& arc = moves_[move].arc;
            if (arc.from != outside && contents_[arc.from] != arc.kind) {
                addChanges(arc.from, arc.kind);
            } else if (arc.to != outside && contents_[arc.to] != noKind) {
                addChanges(arc.to, noKind);
            } else if (const std::optional<int> threat = threatTo(arc)) {
                addChanges(*threat, noKind);
            } else {
                playable_.push_back(move);
                for (const int place : attackersOf(arc.to)) {
                    addMoves(entering_[place], 1 - arc.kind);
                }
                addChanges(arc.from, noKind);
                addChanges(arc.to, noKind);
            }
        }
        task_.context().poll(1 + std::ssize(set_));
    }

    /// Adds the moves that take a square's piece away or, if it has none, that bring one of the
    /// wanted kind; with `noKind`, of any kind.
    void addChanges(int place, int wanted) {
        if (place == outside) {
            return;
        }
        const bool isEmpty = contents_[place] == noKind;
        addMoves(isEmpty ? entering_[place] : leaving_[place], isEmpty ? wanted : contents_[place]);
    }

    void addMoves(std::span<const int> moves, int kind) {
        for (const int move : moves) {
            if (moves_[move].count > 0 && marks_[move] != mark_ &&
                (kind == noKind || moves_[move].arc.kind == kind)) {
                marks_[move] = mark_;
                set_.push_back(move);
            }
        }
    }

    const Task& task_;
    std::span<const int> nodes_;
    std::vector<int> contents_;
    std::vector<int> goal_;
    std::vector<Allowance> moves_;
    std::vector<std::vector<int>> leaving_;
    std::vector<std::vector<int>> entering_;
    /// Under `safe`: the places from which an enemy attacks each, whatever else is on the board.
    std::vector<std::vector<int>> attackers_;

    int firstMover_ = noKind;
    std::vector<int> made_;
    /// How often each move has been made, packed: the key of the search's state.
    std::vector<std::uint64_t> madeCounts_;

    std::vector<int> troubles_;
    std::vector<int> set_;
    std::vector<int> playable_;
    std::vector<int> marks_;
    int mark_ = 0;
};

} // namespace

Stock stockOf(const Task& task, const Arcs& arcs, std::span<const double> counts) {
    Stock stock{arcs};
    for (int arc = 0; arc < arcs.size(); ++arc) {
        if (counts[arc] > tolerance) {
            stock.allowances.push_back({arcs[arc], roundedUp(counts[arc])});
            stock.nodes.insert(stock.nodes.end(), {arcs[arc].from, arcs[arc].to});
        }
    }
    if (task.mustStaySafe() || task.hasTurns()) {
        stock.nodes.insert(stock.nodes.end(), task.start().begin(), task.start().end());
    }
    std::ranges::sort(stock.nodes);
    stock.nodes.erase(std::unique(stock.nodes.begin(), stock.nodes.end()), stock.nodes.end());
    return stock;
}

Stock stockAround(std::span<const int> nodes, const Arcs& arcs, std::span<const double> counts) {
    Stock stock{.arcs = arcs, .nodes = {nodes.begin(), nodes.end()}};
    std::ranges::sort(stock.nodes);
    for (const int node : nodes) {
        arcs.forEachMade(node, counts, [&](int arc, int other) {
            // An arc between two of the nodes is taken where it begins.
            if (arcs[arc].from == node || !std::ranges::binary_search(stock.nodes, other)) {
                stock.allowances.push_back({arcs[arc], roundedUp(counts[arc])});
            }
        });
    }
    return stock;
}

bool isJammed(const Task& task, const Stock& stock, std::int64_t work) {
    return Orderer(task, stock, stock.nodes).run(work) == Ordering::Result::Impossible;
}

Ordering findOrdering(const Task& task, const Stock& stock, std::int64_t work) {
    Orderer orderer(task, stock, stock.nodes);
    const Ordering::Result result = orderer.run(work);
    return {result, orderer.madeSteps()};
}

Ordering findOrderingInTurns(const Task& task, const Stock& stock, std::int64_t work) {
    Orderer orderer(task, stock, stock.nodes);
    orderer.keepTurns();
    const Ordering::Result result = orderer.run(work);
    return {result, orderer.madeSteps()};
}

// Drops ever smaller runs of nodes for as long as the rest still has no ordering.
std::vector<int> findJam(const Task& task, const Stock& stock, std::int64_t workPerTrial) {
    std::vector<int> nodes = stock.nodes;
    for (std::ptrdiff_t run = (std::ssize(nodes) + 3) / 4; run > 0; run /= 2) {
        for (std::ptrdiff_t first = 0; first < std::ssize(nodes);) {
            std::vector<int> rest = nodes;
            rest.erase(rest.begin() + first,
                       rest.begin() + std::min(first + run, std::ssize(rest)));
            if (Orderer(task, stock, rest).run(workPerTrial) == Ordering::Result::Impossible) {
                nodes = std::move(rest);
            } else {
                first += run;
            }
        }
    }
    return nodes;
}

} // namespace caracole::swapping
