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

/// The kinds on the board, White first and then Black. Rules about colours need both.
std::vector<const Man*> kindsOf(const Board& board, const Rules& rules) {
    std::vector<const Man*> kinds = rules.men.on(board);
    for (const Man& man : rules.men.rows()) {
        const auto isOfSide = [&](const Man* kind) { return kind->side == man.side; };
        if ((rules.firstTurn || rules.safe) && man.side != Side::Neutral &&
            std::ranges::none_of(kinds, isOfSide)) {
            kinds.push_back(&man);
        }
    }
    std::ranges::stable_sort(kinds, {}, &Man::side);
    return kinds;
}

} // namespace

bool Task::takes(const Puzzle& puzzle) {
    const Rules rules = Rules::of(puzzle);
    const std::vector<const Man*> kinds = kindsOf(puzzle.board, rules);
    const auto countOf = [&](Side side) { return std::ranges::count(kinds, side, &Man::side); };
    const std::string symbols = rules.men.symbols();
    return std::ranges::all_of(kinds,
                               [&](const Man* man) {
                                   return man->piece().isUniform() && man->rays == kinds[0]->rays;
                               }) &&
           countOf(Side::White) <= 1 && countOf(Side::Black) <= 1 &&
           (!(rules.firstTurn || rules.safe) || kinds.size() == 2) &&
           (!puzzle.goal || puzzle.goal->count(symbols) == puzzle.board.count(symbols));
}

Task::Task(const SearchStart& position, SearchContext& context)
    : position_(position), context_(&context), rules_(Rules::of(position.puzzle)),
      men_(kindsOf(position.board, rules_)), rays_(men_.empty() ? Rays(Piece()) : men_[0]->rays),
      graph_(std::make_shared<MoveGraph>(position.board, piece(), context)) {
    placePieces();
    const std::vector<Move>& played = position.played.moves;
    if (rules_.firstTurn) {
        const int opener = rules_.firstTurn == Side::White ? 0 : 1;
        firstMover_ = played.size() % 2 == 0 ? opener : nextMover(opener);
    }
    if (countsPlays() && !played.empty()) {
        pieceInPlay_ = std::ranges::find(start_, graph_->node(played.back().to)) - start_.begin();
    }
}

Task::Task(const Task& task, SearchContext& own) : Task(task) {
    context_ = &own;
}

void Task::placePieces() {
    auto atStart = nodesBySymbol(board(), *graph_);
    context_->poll(graph_->size());
    auto inGoal = nodesBySymbol(goalOf(position_.puzzle), *graph_);
    context_->poll(graph_->size());
    for (int kind = 0; kind < kindCount(); ++kind) {
        const char symbol = men_[kind]->symbol;
        start_.insert(start_.end(), atStart[symbol].begin(), atStart[symbol].end());
        goal_.insert(goal_.end(), inGoal[symbol].begin(), inGoal[symbol].end());
        kinds_.resize(start_.size(), kind);
        firstPiece_.push_back(pieceCount());
    }
}

int Task::squaredGap(int one, int other) const {
    const Offset gap = graph_->square(one) - graph_->square(other);
    return gap.rows * gap.rows + gap.columns * gap.columns;
}

Offset Task::directionOf(Step slide) const {
    const Offset offset = graph_->square(slide.to) - graph_->square(slide.from);
    return {std::clamp(offset.rows, -1, 1), std::clamp(offset.columns, -1, 1)};
}

std::vector<Square> Task::squaresOf(std::span<const int> nodes) const {
    std::vector<Square> squares;
    squares.reserve(nodes.size());
    for (const int node : nodes) {
        squares.push_back(graph_->square(node));
    }
    return squares;
}

std::pmr::vector<int> Task::contents(const Placement& placement) const {
    std::pmr::vector<int> kinds(graph_->size(), noKind, memory());
    for (int piece = 0; piece < pieceCount(); ++piece) {
        kinds[placement[piece]] = kindOf(piece);
    }
    context_->poll(graph_->size() / 8);
    return kinds;
}

int Task::lengthToBeat() const {
    return context_->best().value_or(std::numeric_limits<int>::max()) - position_.length;
}

void Task::proveAtLeast(int length, Message why) const {
    context_->proveBound(position_.length + length, std::move(why));
}

void Task::offer(const Steps& moves) const {
    Solution solution = position_.played;
    for (const Step move : moves) {
        solution.moves.push_back({graph_->square(move.from), graph_->square(move.to)});
    }
    context_->offer(std::move(solution));
    context_->poll(2 * std::ssize(moves) + graph_->size() / 64);
}

Steps Task::bestMoves() const {
    const Solution* best = context_->bestSolution();
    assert(best != nullptr);
    Steps moves(memory());
    for (const Move move : std::span(best->moves).subspan(position_.played.moves.size())) {
        moves.push_back({graph_->node(move.from), graph_->node(move.to)});
    }
    return moves;
}

} // namespace caracole::swapping
