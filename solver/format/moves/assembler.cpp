#include "solver/format/moves/assembler.h"

namespace caracole {

MoveAssembler::MoveAssembler(const LineReader& lines, Stops stops, Notation notation,
                             std::optional<Square> walker)
    : lines_(lines), stops_(std::move(stops)), walker_(walker),
      isRoute_(notation != Notation::Moves), joins_(findJoins()) {}

Place MoveAssembler::placeOf(int step) {
    run(step);
    return placeOfWord(wantedWord_);
}

MoveAssembler::Joins MoveAssembler::findJoins() {
    bool hasJoin = false;
    bool alternates = true;
    bool repeatsEnds = true;
    Square before;
    stops_([&](const Stop& stop) {
        const bool isSecond = stopCount_ % 2 == 1;
        hasJoin = hasJoin || stop.isJoined;
        alternates = alternates && stop.isJoined == isSecond;
        repeatsEnds = repeatsEnds && (stopCount_ == 0 || isSecond || stop.square == before);
        before = stop.square;
        ++stopCount_;
    });
    const bool isEven = stopCount_ % 2 == 0;
    if (!hasJoin) {
        // "a1 b3, b3 c5" is a route written move by move.
        return isRoute_ && repeatsEnds && isEven ? Joins::Chains : Joins::None;
    }
    return alternates && isEven ? Joins::Pairs : Joins::Chains;
}

Solution MoveAssembler::run(int wantedStep) {
    solution_ = {};
    solution_.moves.reserve(isRoute_ || joins_ == Joins::Chains ? stopCount_ : stopCount_ / 2);
    from_.reset();
    isPending_ = false;
    int placedStep = -1;
    stops_([&](const Stop& stop) {
        if (isRoute_ && joins_ != Joins::Pairs) {
            walkTo(stop);
        } else {
            pairUp(stop);
        }
        const int step = static_cast<int>(solution_.moves.size()) + (isPending_ ? 1 : 0);
        if (placedStep < wantedStep && step >= wantedStep) {
            wantedWord_ = stop.word;
            placedStep = step;
        }
    });
    if (isPending_) {
        throw lacksEnd();
    }
    if (isRoute_ && !solution_.first && !solution_.moves.empty()) {
        solution_.first = solution_.moves.front().from;
    }
    return std::move(solution_);
}

void MoveAssembler::walkTo(const Stop& stop) {
    // Chess notation leaves out the square that the piece starts on.
    if (!from_) {
        from_ = solution_.first = walker_.value_or(stop.square);
    } else if (stop.square == from_ && (stop.isJoined || joins_ == Joins::None)) {
        solution_.extendTo(stop.square);
    }
    if (stop.square != from_) {
        solution_.extendTo(stop.square);
    }
    from_ = stop.square;
}

void MoveAssembler::pairUp(const Stop& stop) {
    const bool endsMove = joins_ == Joins::None ? isPending_ : stop.isJoined && from_;
    if (endsMove) {
        solution_.moves.push_back({*from_, stop.square});
    } else if (isPending_) {
        throw lacksEnd();
    }
    isPending_ = !endsMove;
    from_ = stop.square;
    latest_ = stop.word;
}

InputError MoveAssembler::lacksEnd() const {
    return {placeOfWord(latest_),
            phrase("Format", "Expected a move such as b1-c3, not \"%1\".").arg(excerpt(latest_))};
}

Place MoveAssembler::placeOfWord(std::string_view word) const {
    LineReader lines = lines_;
    for (std::optional<Line> line = lines.next(); line && !word.empty(); line = lines.next()) {
        if (word.data() < line->whole.data() + line->whole.size()) {
            return line->placeOf(word);
        }
    }
    return {};
}

} // namespace caracole
