#include "solver/puzzles/swap/words/lines.h"

#include <algorithm>
#include <utility>

namespace caracole::swapping::words {
namespace {

/// A longer line has too many patterns to list, and counts no exits.
constexpr int longestLine = 10;

} // namespace

bool Lines::suit(const WordBoard& board) {
    const Task& task = board.task();
    return task.slides() && task.piece().steps().size() == 4 && !task.countsPlays() &&
           task.kindCount() == 2;
}

Lines::Lines(const WordBoard& board)
    : board_(board), surveyOfPattern_(board.task().memory()), surveys_(1, board.task().memory()) {
    int axis = 0;
    for (const Offset step : board.task().piece().steps()) {
        if (!leadsOn(step)) {
            continue;
        }
        for (Cells left = allCells >> (mostCells - board.size()); left != 0;) {
            Cells line = 0;
            for (std::optional cell = std::countr_zero(left); cell;
                 cell = board.cellAt(board.square(*cell) + step)) {
                line |= only(*cell);
            }
            addLine(line, axis);
            left ^= line;
        }
        ++axis;
    }
    patterns_.resize(lines_.size());
}

void Lines::addLine(Cells cells, int axis) {
    int worth = std::popcount(cells) <= longestLine ? 1 : 0;
    forEachCell(cells, [&](int cell) {
        seats_[cell][axis] = {static_cast<int>(lines_.size()), worth};
        worth *= 3;
    });
    lines_.push_back({cells, axis, static_cast<int>(surveyOfPattern_.size())});
    surveyOfPattern_.resize(surveyOfPattern_.size() + std::max(worth, 1));
    board_.task().context().poll(worth / 32);
}

void Lines::arrange(const Position& position) {
    std::ranges::fill(patterns_, 0);
    for (const int kind : {0, 1}) {
        forEachCell(position[kind], [&](int cell) {
            for (const Seat seat : seats_[cell]) {
                patterns_[seat.line] += (kind + 1) * seat.worth;
            }
        });
    }
    whole_ = {};
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        const Line& line = lines_[index];
        int& number = surveyOfPattern_[line.offset + patterns_[index]];
        if (number == 0) {
            surveys_.push_back(survey(line.cells, position));
            number = static_cast<int>(surveys_.size()) - 1;
        }
        const Survey& part = surveys_[number];
        Survey& whole = whole_[line.axis];
        for (const End end : bothEnds) {
            whole.exits[end] += part.exits[end];
            whole.spare[end] |= part.spare[end];
            whole.welcoming[0][end] |= part.welcoming[0][end];
            whole.welcoming[1][end] |= part.welcoming[1][end];
        }
    }
    board_.task().context().poll(std::ssize(lines_) / 4);
}

Lines::Survey Lines::survey(Cells line, const Position& position) const {
    if (std::popcount(line) > longestLine) {
        return {.welcoming = {{{line, line}, {line, line}}}};
    }
    Survey survey;
    const Cells first = position[0] & line;
    const Cells second = position[1] & line;
    for (const End end : bothEnds) {
        const int exits = countExits(line, first, second, end);
        survey.exits[end] = exits;
        forEachCell(line, [&](int cell) {
            const Cells bit = only(cell);
            if (has(first | second, cell)) {
                survey.spare[end] |=
                    countExits(line, first & ~bit, second & ~bit, end) < exits ? bit : 0;
            } else {
                survey.welcoming[0][end] |=
                    countExits(line, first | bit, second, end) == exits ? bit : 0;
                survey.welcoming[1][end] |=
                    countExits(line, first, second | bit, end) == exits ? bit : 0;
            }
        });
    }
    return survey;
}

int Lines::countExits(Cells line, Cells first, Cells second, End end) const {
    const Position& targets = board_.at(end);
    // For the line's first so many targets, how many of the pieces so far could stay for them.
    std::array<int, longestLine + 1> stayers{};
    int pieces = 0;
    forEachCell(first | second, [&](int cell) {
        const Cells own = targets[has(first, cell) ? 0 : 1];
        int count = 0;
        int withoutBoth = 0;
        forEachCell((targets[0] | targets[1]) & line, [&](int target) {
            const int matched = withoutBoth + (has(own, target) ? 1 : 0);
            withoutBoth = stayers[++count];
            stayers[count] = std::max({matched, stayers[count - 1], stayers[count]});
        });
        ++pieces;
    });
    board_.task().context().poll(1 + pieces / 2);
    return pieces - std::ranges::max(stayers);
}

} // namespace caracole::swapping::words
