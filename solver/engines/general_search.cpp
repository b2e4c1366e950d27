#include "solver/engines/general_search.h"

#include "solver/engines/key_table.h"

#include <algorithm>
#include <cassert>
#include <deque>

namespace caracole {
namespace {

/// The positions met so far, each with a way to it. One game stands for them all: it
/// goes from one to another by taking moves back and making others.
class PositionTree {
public:
    static constexpr int root = 0;

    struct Child {
        int node;
        Move move;
        int length;
        bool isSolved;
        bool isNew;
    };

    PositionTree(const Game& start, bool choosesStart, Objective objective, SearchContext& context)
        : start_(start.clone()), game_(start.clone()), choosesStart_(choosesStart),
          objective_(objective), context_(context),
          keys_(static_cast<int>(keyOf(start).size()), context), nodes_(context.memory()) {
        keys_.insert(keyOf(start));
        nodes_.push_back({root, {}, start.length()});
    }

    int lengthAt(int node) const { return nodes_[node].length; }

    /// A move from a square to itself stands for the choice of that first square.
    std::vector<Child> childrenOf(int node) {
        goTo(node);
        std::vector<Child> children;
        if (node == root && choosesStart_) {
            for (const Square first : start_->board().find(letter::empty)) {
                if (const auto game = start_->clone(); !game->startOn(first)) {
                    children.push_back(note(*game, node, {first, first}));
                }
            }
            return children;
        }
        for (const Move move : game_->legalMoves()) {
            const Change change = game_->make(move);
            children.push_back(note(*game_, node, move));
            game_->takeBack(change);
        }
        return children;
    }

    /// Takes the way through `parent` to a position that has no children yet, if it is shorter.
    bool shorten(int parent, const Child& child) {
        const bool isShorter = child.length < nodes_[child.node].length;
        if (isShorter) {
            nodes_[child.node] = {parent, child.move, child.length};
        }
        return isShorter;
    }

    Solution wayTo(int node, Solution played) const {
        for (const int step : pathTo(node)) {
            if (const Move move = nodes_[step].move; move.from == move.to) {
                played.first = move.to;
            } else {
                played.moves.push_back(move);
            }
        }
        return played;
    }

private:
    struct Node {
        int parent;
        Move move;
        int length;
    };

    // Where longer is better, a later and longer way to a position would change all that follows
    // it, so there the length is part of the position.
    const std::vector<std::uint64_t>& keyOf(const Game& game) {
        key_.assign(1, objective_ == Objective::Most ? game.length() : 0);
        game.describeState(key_);
        return key_;
    }

    Child note(const Game& game, int parent, Move move) {
        const auto [node, isNew] = keys_.insert(keyOf(game));
        context_.poll(2 + std::ssize(key_));
        if (isNew) {
            nodes_.push_back({parent, move, game.length()});
        }
        return {node, move, game.length(), game.isSolved(), isNew};
    }

    /// Without the root.
    std::vector<int> pathTo(int node) const {
        std::vector<int> path;
        for (; node != root; node = nodes_[node].parent) {
            path.push_back(node);
        }
        std::ranges::reverse(path);
        return path;
    }

    void goTo(int node) {
        const std::vector<int> path = pathTo(node);
        const std::size_t shared = std::ranges::mismatch(path, path_).in1 - path.begin();
        context_.poll(1 + std::ssize(path));
        if (shared == 0 && choosesStart_) {
            game_ = start_->clone(); // a first square cannot be taken back
            changes_.clear();
        }
        for (; changes_.size() > shared; changes_.pop_back()) {
            game_->takeBack(changes_.back());
        }
        for (const int step : std::span(path).subspan(shared)) {
            const Move move = nodes_[step].move;
            if (move.from == move.to) {
                game_->startOn(move.to);
            }
            changes_.push_back(move.from == move.to ? Change() : game_->make(move));
        }
        path_ = path;
        assert(keys_.find(keyOf(*game_)) == node);
    }

    std::unique_ptr<const Game> start_;
    std::unique_ptr<Game> game_;
    bool choosesStart_;
    Objective objective_;
    SearchContext& context_;
    std::vector<std::uint64_t> key_;
    KeyTable keys_;
    std::pmr::deque<Node> nodes_;
    /// The nodes through which the game has come to where it stands, and their changes.
    std::vector<int> path_;
    std::vector<Change> changes_;
};

/// A state is the number of a position in the tree.
class GeneralSpace final : public StateSpace {
public:
    GeneralSpace(const Game& start, Objective objective, SearchContext& context)
        : tree_(start, false, objective, context) {}

    std::vector<std::uint64_t> start() const override { return {PositionTree::root}; }

    void expand(StateKey state, int left, StepStack& steps) override {
        for (const PositionTree::Child& child : tree_.childrenOf(static_cast<int>(state[0]))) {
            if (const auto next = static_cast<std::uint64_t>(child.node);
                left > 1 || child.isSolved) {
                steps.push({&next, 1}, child.move);
            }
        }
    }

private:
    PositionTree tree_;
};

} // namespace

// For the fewest moves it goes breadth first, with moves that cost nothing ahead of the rest, so
// that lengths come up in order. For the most it goes depth first, which finds long ones early.
void searchGenerally(const Game& start, const Solution& played, bool choosesStart,
                     Objective objective, SearchContext& context) {
    const Message why =
        phrase("Search", "An exhaustive search of the positions finds nothing better.");
    const auto game = start.clone();
    game->replay(played);
    PositionTree tree(*game, choosesStart, objective, context);
    std::pmr::deque<std::pair<int, int>> waiting({{PositionTree::root, game->length()}},
                                                 context.memory());
    while (!waiting.empty() && !context.isSettled()) {
        const auto [node, length] = waiting.front();
        waiting.pop_front();
        if (length != tree.lengthAt(node)) {
            continue; // it has come up already, by a shorter way
        }
        if (objective == Objective::Fewest) {
            context.proveBound(std::min(length, context.best().value_or(length)), why);
        }
        for (const PositionTree::Child& child : tree.childrenOf(node)) {
            const bool isNews = child.isNew || tree.shorten(node, child);
            if (child.isSolved && context.wouldImprove(child.length)) {
                context.offer(tree.wayTo(child.node, played));
            }
            if (isNews) {
                const bool isNext = objective == Objective::Most || child.length == length;
                waiting.emplace(isNext ? waiting.begin() : waiting.end(), child.node, child.length);
            }
        }
    }
    context.proveNoBetter(
        context.best()
            ? why
            : phrase("Search", "An exhaustive search of the positions finds no solution."));
}

std::unique_ptr<StateSpace> generalSpace(const Game& start, Objective objective,
                                         SearchContext& context) {
    return std::make_unique<GeneralSpace>(start, objective, context);
}

} // namespace caracole
