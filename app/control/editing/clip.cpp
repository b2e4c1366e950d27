#include "app/control/editing/clip.h"

#include "app/control/editing/area.h"
#include "app/control/editing/cast.h"
#include "app/control/editing/edits.h"
#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"

#include <algorithm>

namespace caracole {
namespace {

/// Puts a clip down, and remembers the first thing that found no place.
class Stamper {
public:
    Stamper(const Clip& clip, Puzzle& puzzle, QPoint corner)
        : clip_(clip), puzzle_(puzzle), shift_{corner.y(), corner.x()} {}

    std::optional<Message> run() {
        const bool hadGoal = puzzle_.goal.has_value();
        const bool takesGoal = hadGoal || (clip_.part.goal && typeOf(puzzle_).goal(puzzle_));
        layGround(takesGoal);
        placeMen(clip_.part.board, Layer::Start);
        if (const auto goal = takesGoal ? typeOf(clip_.part).goal(clip_.part) : std::nullopt) {
            placeMen(*goal, Layer::Goal);
        }
        if (takesGoal && !hadGoal) {
            dropRedundantGoal(puzzle_);
        }
        placeSigns();
        return refusal_;
    }

private:
    void layGround(bool takesGoal) {
        std::vector<Square> holes;
        std::vector<Square> squares;
        for (const Square square : clip_.outline.find(letter::empty)) {
            (clip_.part.board.exists(square) ? squares : holes).push_back(square + shift_);
        }
        if (takesGoal) {
            paint(puzzle_, Layer::Goal, squares, letter::empty);
        }
        paint(puzzle_, Layer::Start, squares, letter::empty);
        paint(puzzle_, Layer::Start, holes, letter::hole);
    }

    void placeMen(const Board& grid, Layer layer) {
        const Men men = menOf(clip_.part);
        for (const Man* man : men.on(grid)) {
            std::vector<Square> squares = grid.find(man->symbol);
            for (Square& square : squares) {
                square = square + shift_;
            }
            const std::optional<char> symbol = symbolFor(puzzle_, *man);
            note(symbol ? paint(puzzle_, layer, squares, *symbol) : leftOut(man->name));
        }
    }

    void placeSigns() {
        const Description& type = typeOf(puzzle_).description();
        for (const auto& [square, symbol] : clip_.part.marks) {
            const Mark& mark = *typeOf(clip_.part).description().mark(symbol);
            const auto same = std::ranges::find(type.marks, mark.key, &Mark::key);
            note(same != type.marks.end()
                     ? paint(puzzle_, Layer::Start, std::array{square + shift_}, same->symbol)
                     : leftOut(mark.name));
        }
        for (const auto& [square, number] : clip_.part.clues) {
            if (!type.takesClues) {
                note(leftOut(phrase("Editor", "Clue")));
            } else if (puzzle_.board.contains(square + shift_)) {
                setClue(puzzle_, square + shift_, number);
            }
        }
    }

    static Message leftOut(const Message& name) {
        return phrase("Editor", "Left out, since this puzzle has no place for it: %1").arg(name);
    }

    void note(std::optional<Message> refusal) {
        if (!refusal_) {
            refusal_ = std::move(refusal);
        }
    }

    const Clip& clip_;
    Puzzle& puzzle_;
    Offset shift_;
    std::optional<Message> refusal_;
};

} // namespace

Clip Clip::of(const Puzzle& puzzle, const QRegion& area) {
    const QRect bounds = area.boundingRect();
    Clip clip{questionOf(puzzle), Board(bounds.height(), bounds.width(), letter::hole)};
    Reshape::toFrame(puzzle.board, bounds, letter::hole).forward.applyTo(clip.part);
    for (const Square square : squaresIn(area.translated(-bounds.topLeft()))) {
        clip.outline.set(square, letter::empty);
    }
    paint(clip.part, Layer::Start, clip.outline.find(letter::hole), letter::hole);
    dropUnusedMen(puzzle, clip.part);
    return clip;
}

std::string Clip::write() const {
    return std::string(outline.letters()) + '\n' + writePuzzleFile(part);
}

Clip Clip::read(std::string_view text) {
    const std::string_view letters = text.substr(0, text.find('\n'));
    const Puzzle part = readPuzzleFile(text.substr(letters.size())).puzzle;
    Clip clip{part, Board(part.board.rows(), part.board.columns())};
    for (int index = 0; index < std::min<int>(part.board.area(), std::ssize(letters)); ++index) {
        if (const Square square = part.board.square(index);
            letters[index] == letter::hole && !part.board.exists(square)) {
            clip.outline.set(square, letter::hole);
        }
    }
    return clip;
}

QRegion Clip::area() const {
    return areaOf(outline.find(letter::empty));
}

void Clip::reshape(const Reframe& reframe) {
    reframe.applyTo(part);
    outline = reframe(outline);
}

std::optional<Message> Clip::stamp(Puzzle& puzzle, QPoint corner) const {
    return Stamper(*this, puzzle, corner).run();
}

void vacate(Puzzle& puzzle, const QRegion& area) {
    const Board& board = puzzle.board;
    const QRegion spread = area.translated(1, 0) | area.translated(-1, 0) | area.translated(0, 1) |
                           area.translated(0, -1);
    const std::vector<Square> around = squaresIn((spread - area) & frameOf(board));
    const auto solid =
        std::ranges::count_if(around, [&](Square square) { return board.exists(square); });
    const char amid = solid * 2 > std::ssize(around) ? letter::empty : letter::hole;
    const char ground = around.empty() ? surroundingsOf(board) : amid;
    const std::vector<Square> squares = squaresIn(area);
    paint(puzzle, Layer::Start, squares, ground);
    if (puzzle.goal) {
        paint(puzzle, Layer::Goal, squares, ground);
    }
}

} // namespace caracole
