#pragma once

#include "solver/puzzles/swap/rules.h"
#include "solver/search/context.h"
#include "tests/support/boards.h"

#include <deque>
#include <functional>
#include <string>
#include <unordered_map>

namespace caracole::swapping {

/// Breadth-first search over whole boards, as in a textbook. It shares no code with the solver.
class BruteForce {
public:
    /// Told, before each board is expanded, how many have been seen.
    using Progress = std::function<void(std::size_t)>;

    explicit BruteForce(
        const Puzzle& puzzle, Progress onBoard = [](std::size_t /*seen*/) {})
        : board_(puzzle.board), goal_(goalOf(puzzle).letters()), rules_(Rules::of(puzzle)),
          steps_(rules_.men.firstMover().piece().steps()), onBoard_(std::move(onBoard)) {}

    /// The length of the shortest solution that begins with these moves, if there is one.
    std::optional<int> optimum(const Solution& played = {}) {
        const std::optional<Node> last = search(played);
        return last ? std::optional(last->length) : std::nullopt;
    }

    std::optional<Solution> solve() {
        const std::optional<Node> last = search({});
        if (!last) {
            return std::nullopt;
        }
        Solution solution;
        for (int link = last->link; link != noLink; link = links_[link].previous) {
            solution.moves.insert(solution.moves.begin(), links_[link].move);
        }
        return solution;
    }

private:
    static constexpr char anyColour = '*';
    static constexpr int noLink = -1;

    struct Node {
        std::string letters;
        char turn = anyColour;
        int inPlay = -1;
        int length = 0;
        int link = noLink;
    };
    struct Link {
        Move move;
        int previous;
    };

    std::optional<Node> search(const Solution& played) {
        Node first{std::string(board_.letters()), anyColour};
        if (rules_.firstTurn) {
            first.turn = rules_.firstTurn == Side::White ? testing::white : testing::black;
        }
        for (const Move move : played.moves) {
            first = after(first, board_.index(move.from), board_.index(move.to));
        }
        isShortestSoFar(first);
        for (queue_.push_back(first); !queue_.empty();) {
            Node node = std::move(queue_.front());
            queue_.pop_front();
            if (node.letters == goal_) {
                return node;
            }
            onBoard_(lengths_.size());
            expand(node);
        }
        return std::nullopt;
    }

    void expand(const Node& node) {
        for (int from = 0; from < board_.area(); ++from) {
            const char piece = node.letters[from];
            if (piece == letter::empty || piece == letter::hole ||
                (node.turn != anyColour && node.turn != piece)) {
                continue;
            }
            forEachSeen(node.letters, from, [&](int to) {
                if (node.letters[to] != letter::empty) {
                    return;
                }
                Node next = after(node, from, to);
                if ((!rules_.safe || isPeaceful(next.letters)) && isShortestSoFar(next)) {
                    next.link = static_cast<int>(links_.size());
                    links_.push_back({{board_.square(from), board_.square(to)}, node.link});
                    const bool isFree = next.length == node.length;
                    queue_.insert(isFree ? queue_.begin() : queue_.end(), std::move(next));
                }
            });
        }
    }

    Node after(Node node, int from, int to) const {
        std::swap(node.letters[from], node.letters[to]);
        if (node.turn != anyColour) {
            node.turn = node.turn == testing::white ? testing::black : testing::white;
        }
        node.length += from == node.inPlay ? 0 : 1;
        node.inPlay = rules_.countsPlays ? to : -1;
        return node;
    }

    bool isShortestSoFar(const Node& node) {
        std::string key = node.letters + node.turn;
        key += rules_.countsPlays ? std::to_string(node.inPlay) : "";
        const auto [known, isNew] = lengths_.try_emplace(std::move(key), node.length);
        const bool isShortest = isNew || node.length < known->second;
        known->second = std::min(known->second, node.length);
        return isShortest;
    }

    template <typename See> void forEachSeen(const std::string& letters, int from, See see) const {
        for (const Offset step : steps_) {
            for (Square to = board_.square(from) + step; board_.exists(to); to = to + step) {
                see(board_.index(to));
                if (!rules_.men.firstMover().rays.slides() ||
                    letters[board_.index(to)] != letter::empty) {
                    break;
                }
            }
        }
    }

    bool isPeaceful(const std::string& letters) const {
        bool hasAttack = false;
        for (int from = 0; from < board_.area(); ++from) {
            if (letters[from] == testing::black) {
                forEachSeen(letters, from,
                            [&](int to) { hasAttack |= letters[to] == testing::white; });
            }
        }
        return !hasAttack;
    }

    Board board_;
    std::string goal_;
    Rules rules_;
    std::vector<Offset> steps_;
    Progress onBoard_;
    std::deque<Link> links_;
    std::deque<Node> queue_;
    std::unordered_map<std::string, int> lengths_;
};

} // namespace caracole::swapping
