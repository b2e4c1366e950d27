#include "solver/puzzles/swap/task.h"

#include <algorithm>
#include <cassert>
#include <limits>
#include <map>

namespace caracole::swapping {
namespace {

std::map<char, std::vector<int>> nodesBySymbol(const Board& board, const MoveGraph& graph) {
    std::map<char, std::vector<int>> nodes;
    for (int node = 0; node < graph.size(); ++node) {
        if (const char content = board.at(graph.square(node)); content != letter::empty) {
            nodes[content].push_back(node);
        }
    }
    return nodes;
}

} // namespace

bool Task::takes(const Men& men) {
    const std::string colours = men.symbols(Side::White) + men.symbols(Side::Black);
    return men.moveAlike() && colours.size() == 2 && men[colours[0]].side != men[colours[1]].side &&
           men.symbols(Role::Mover) == men.symbols() && men.symbols().starts_with(colours);
}

Task::Task(const SearchStart& position, SearchContext& context)
    : position_(position), context_(context), rules_(Rules::of(position.puzzle)),
      rays_(rules_.men.firstMover().rays), graph_(position.board, piece(), context) {
    placePieces();
    const std::vector<Move>& played = position.played.moves;
    if (rules_.firstTurn) {
        const int opener = rules_.firstTurn == Side::White ? 0 : 1;
        firstMover_ = played.size() % 2 == 0 ? opener : nextMover(opener);
    }
    if (countsPlays() && !played.empty()) {
        pieceInPlay_ = std::ranges::find(start_, graph_.node(played.back().to)) - start_.begin();
    }
}

void Task::placePieces() {
    auto atStart = nodesBySymbol(board(), graph_);
    context_.poll(graph_.size());
    auto inGoal = nodesBySymbol(goalOf(position_.puzzle), graph_);
    context_.poll(graph_.size());
    const bool needsBothColours = rules_.firstTurn || rules_.safe;
    for (const Man& man : rules_.men.rows()) {
        const char symbol = man.symbol;
        if (atStart[symbol].empty() && (man.side == Side::Neutral || !needsBothColours)) {
            continue;
        }
        start_.insert(start_.end(), atStart[symbol].begin(), atStart[symbol].end());
        goal_.insert(goal_.end(), inGoal[symbol].begin(), inGoal[symbol].end());
        kinds_.resize(start_.size(), kindCount());
        men_.push_back(&man);
        firstPiece_.push_back(pieceCount());
    }
}

int Task::squaredGap(int one, int other) const {
    const Offset gap = graph_.square(one) - graph_.square(other);
    return gap.rows * gap.rows + gap.columns * gap.columns;
}

Offset Task::directionOf(Step slide) const {
    const Offset offset = graph_.square(slide.to) - graph_.square(slide.from);
    return {std::clamp(offset.rows, -1, 1), std::clamp(offset.columns, -1, 1)};
}

std::vector<Square> Task::squaresOf(std::span<const int> nodes) const {
    std::vector<Square> squares;
    squares.reserve(nodes.size());
    for (const int node : nodes) {
        squares.push_back(graph_.square(node));
    }
    return squares;
}

std::pmr::vector<int> Task::contents(const Placement& placement) const {
    std::pmr::vector<int> kinds(graph_.size(), noKind, memory());
    for (int piece = 0; piece < pieceCount(); ++piece) {
        kinds[placement[piece]] = kindOf(piece);
    }
    context_.poll(graph_.size() / 8);
    return kinds;
}

int Task::lengthToBeat() const {
    return context_.best().value_or(std::numeric_limits<int>::max()) - position_.length;
}

void Task::proveAtLeast(int length, Message why) const {
    context_.proveBound(position_.length + length, std::move(why));
}

void Task::offer(const Steps& moves) const {
    Solution solution = position_.played;
    for (const Step move : moves) {
        solution.moves.push_back({graph_.square(move.from), graph_.square(move.to)});
    }
    context_.offer(std::move(solution));
    context_.poll(2 * std::ssize(moves) + graph_.size() / 64);
}

Steps Task::bestMoves() const {
    const Solution* best = context_.bestSolution();
    assert(best != nullptr);
    Steps moves(memory());
    for (const Move move : std::span(best->moves).subspan(position_.played.moves.size())) {
        moves.push_back({graph_.node(move.from), graph_.node(move.to)});
    }
    return moves;
}

} // namespace caracole::swapping
