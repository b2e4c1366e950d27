#include "solver/puzzles/solitaire/posts.h"

namespace caracole::solitaire {

Posts::Posts(const SearchStart& position, SearchContext& context)
    : rules_(Rules::of(position.puzzle)), squares_(position.board.find(rules_.men.symbols())),
      reach_(context.memory()), leaps_(context.memory()),
      between_(squares_.size() * squares_.size(), context.memory()) {
    for (const Square square : squares_) {
        const Man& man = rules_.men[position.board.at(square)];
        const auto alike = std::ranges::find(kinds_, man.rays, &Man::rays);
        firstKinds_.push_back(static_cast<int>(alike - kinds_.begin()));
        if (alike == kinds_.end()) {
            kinds_.push_back(&man);
        }
    }
    reach_.resize(kinds_.size() * squares_.size());
    leaps_.resize(reach_.size());
    for (int from = 0; from < count(); ++from) {
        const PostSet inSight = traceLines(from, position.board);
        context.poll(count() * kindCount() + position.board.rows() + position.board.columns());
        for (int kind = 0; kind < kindCount(); ++kind) {
            for (int to = 0; to < count(); ++to) {
                const auto step = manOf(kind).rays.stepTowards(square(from), square(to));
                const bool isLeap = step == square(to) - square(from);
                if (isLeap) {
                    leaps_[kind * count() + from].add(to);
                }
                if (isLeap || (step && inSight.has(to))) {
                    reach_[kind * count() + from].add(to);
                }
            }
        }
    }
}

PostSet Posts::traceLines(int from, const Board& board) {
    static const std::vector<Offset> directions = Piece(Piece::Kind::Queen).steps();
    PostSet inSight;
    for (const Offset step : directions) {
        PostSet passed;
        for (Square next = square(from) + step; board.exists(next); next = next + step) {
            if (board.at(next) != letter::empty) {
                const auto to =
                    static_cast<int>(std::ranges::lower_bound(squares_, next) - squares_.begin());
                between_[from * count() + to] = passed;
                passed.add(to);
            }
        }
        inSight = inSight | passed;
    }
    return inSight;
}

} // namespace caracole::solitaire
