#include "app/control/editor.h"

#include "solver/model/board.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>
#include <vector>

namespace caracole {
namespace {

/// Those on the board, in order and without gaps: each square touches the next, at least at a
/// corner.
std::vector<Square> lineOfSquares(const Board& board, Square from, Square to) {
    const Offset whole = to - from;
    const int steps = std::max(std::abs(whole.rows), std::abs(whole.columns));
    std::vector<Square> squares;
    for (int step = 0; step <= steps; ++step) {
        const double share = steps == 0 ? 0 : static_cast<double>(step) / steps;
        const Square square = from + Offset{static_cast<int>(std::lround(whole.rows * share)),
                                            static_cast<int>(std::lround(whole.columns * share))};
        if (board.contains(square)) {
            squares.push_back(square);
        }
    }
    return squares;
}

std::vector<Square> rectangleOfSquares(const Board& board, Square corner, Square opposite) {
    const int top = std::max(std::min(corner.row, opposite.row), 0);
    const int bottom = std::min(std::max(corner.row, opposite.row), board.rows() - 1);
    const int left = std::max(std::min(corner.column, opposite.column), 0);
    const int right = std::min(std::max(corner.column, opposite.column), board.columns() - 1);
    std::vector<Square> squares;
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
            squares.push_back({row, column});
        }
    }
    return squares;
}

/// The squares that hold the same as `seed` and are joined to it by their sides.
std::vector<Square> regionOfSquares(const Board& board, const Puzzle& puzzle, Square seed) {
    if (!board.contains(seed)) {
        return {};
    }
    const auto contentOf = [&](Square square) {
        return std::tuple(board.at(square), puzzle.marks.contains(square),
                          puzzle.clues.contains(square));
    };
    std::vector<bool> isFound(board.area());
    isFound[board.index(seed)] = true;
    std::vector<Square> region = {seed};
    for (std::size_t next = 0; next < region.size(); ++next) {
        for (const Offset side : {Offset{-1, 0}, Offset{0, -1}, Offset{0, 1}, Offset{1, 0}}) {
            const Square square = region[next] + side;
            if (board.contains(square) && !isFound[board.index(square)] &&
                contentOf(square) == contentOf(seed)) {
                isFound[board.index(square)] = true;
                region.push_back(square);
            }
        }
    }
    return region;
}

bool isPiece(char content) {
    return content != letter::empty && content != letter::hole && content != clueBrush;
}

Message tooManyKinds() {
    return phrase("Editor",
                  "A puzzle can have at most %1 kinds of pieces, since each needs a letter.")
        .arg(Roster::mostKinds);
}

} // namespace

Editor::Editor(Document& document) : document_(document), typist_(document) {
    connect(&document, &Document::questionChanged, this, &Editor::followDocument);
    connect(&document, &Document::draftDropped, this, [this] { stroke_.reset(); });
    connect(&document, &Document::replaced, this, &Editor::beginAfresh);
    followDocument();
}

void Editor::setTool(Tool tool) {
    release();
    tool_ = tool;
    emit choiceChanged();
}

void Editor::setBrush(char content) {
    release();
    hold(content);
    emit choiceChanged();
}

void Editor::pickMan(Side side, const Piece& piece) {
    release();
    Puzzle cast = document_.puzzle();
    const std::optional<char> symbol = typeOf(cast).enlist(cast, side, piece);
    if (!symbol) {
        emit refused(tooManyKinds());
        return;
    }
    picked_ = {*symbol, side, piece};
    brush_ = *symbol;
    listBrushes();
    emit choiceChanged();
}

void Editor::setLayer(Layer layer) {
    release();
    layer_ = goal_ ? layer : Layer::Start;
    emit choiceChanged();
}

bool Editor::wouldLift(Square square) const {
    return tool_ == Tool::Brush && isPiece(brush_) && grid().contains(square) &&
           (isPiece(grid().at(square)) || document_.puzzle().marks.contains(square));
}

void Editor::press(Square square, bool erases) {
    release();
    Stroke stroke{erases ? letter::empty : brush_, square, square, !erases && wouldLift(square)};
    stroke.covered = fills(stroke) ? regionOfSquares(grid(), document_.puzzle(), square)
                                   : lineOfSquares(grid(), square, square);
    stroke.man = picked_ && picked_->symbol == stroke.content ? picked_ : std::nullopt;
    stroke_ = std::move(stroke);
    if (stroke_->liftsPiece) {
        // It is not known yet whether this is a click that paints or a drag that moves. The empty
        // draft makes the stroke end, like any other, if the puzzle changes meanwhile.
        document_.draft([](Puzzle& /*puzzle*/) {});
    } else {
        showStroke();
    }
}

void Editor::drag(Square square) {
    if (!stroke_ || square == stroke_->last || fills(*stroke_)) {
        return;
    }
    const std::vector<Square> passed = lineOfSquares(grid(), stroke_->last, square);
    stroke_->covered.insert(stroke_->covered.end(), passed.begin(), passed.end());
    stroke_->last = square;
    stroke_->hasMoved = true;
    showStroke();
}

void Editor::release() {
    typist_.finish();
    if (!stroke_) {
        return;
    }
    if (stroke_->liftsPiece && !stroke_->hasMoved) {
        showStroke();
    }
    QString label = stroke_->content == letter::empty ? tr("Erase") : tr("Paint");
    if (stroke_->liftsPiece && stroke_->hasMoved) {
        label = tr("Move Piece");
    } else if (stroke_->content == clueBrush) {
        label = tr("Set Clue");
    }
    const Stroke stroke = *std::exchange(stroke_, std::nullopt);
    const int stepBefore = document_.history().index();
    document_.commitDraft(label);
    if (stroke.content == clueBrush && !stroke.hasMoved &&
        document_.history().index() != stepBefore) {
        typist_.adopt(stroke.first);
    }
}

void Editor::typeDigit(Square square, int digit) {
    if (stroke_) {
        release();
    }
    if (!typist_.type(square, digit)) {
        emit refused(phrase("Editor", "A clue can be at most %1.").arg(largestClue));
    }
}

void Editor::eraseDigit(Square square) {
    if (stroke_) {
        release();
    }
    typist_.backspace(square);
}

void Editor::cancel() {
    stroke_.reset();
    document_.cancelDraft();
}

void Editor::followDocument() {
    const Puzzle& puzzle = document_.puzzle();
    goal_ = typeOf(puzzle).goal(puzzle);
    const bool isNewType = std::exchange(type_, puzzle.type) != puzzle.type;
    const bool hasOtherLetters = std::exchange(isChess_, puzzle.men.isChess) != puzzle.men.isChess;
    if (isNewType) {
        picked_.reset();
        layer_ = Layer::Start;
    }
    const char before = brush_;
    listBrushes();
    const bool holdsPicked = picked_ && picked_->symbol == brush_;
    const bool isLost = isPiece(brush_) && !holdsPicked &&
                        (hasOtherLetters || puzzle.men.redefines(brush_) ||
                         std::ranges::count(brushes_, brush_, &Figure::symbol) == 0);
    const bool isWithdrawn = typeOf(puzzle).description().mark(brush_) != nullptr &&
                             palette_.brushes.find(brush_) == std::string::npos;
    if (isNewType || isLost || isWithdrawn) {
        takeFirstBrush();
    }
    if (isNewType || brush_ != before) {
        emit choiceChanged();
    }
}

void Editor::beginAfresh() {
    if (const std::optional<Definition> picked = std::exchange(picked_, std::nullopt)) {
        listBrushes();
        if (picked->symbol == brush_) {
            takeFirstBrush();
        }
    }
    setLayer(Layer::Start);
}

void Editor::takeFirstBrush() {
    // A type whose only piece is an optional first square is about the board's shape.
    hold(men_.rows().size() > 1 ? palette_.brushes.front() : letter::hole);
}

// A man's definition goes with the last of his kind, but his brush must stay in the hand.
void Editor::hold(char content) {
    brush_ = content;
    if (const Man* man = men_.find(content);
        man != nullptr &&
        (!isStapleMan(document_.puzzle(), *man) || (picked_ && picked_->symbol == content))) {
        picked_ = {content, man->side, man->piece()};
        listBrushes();
    }
}

void Editor::listBrushes() {
    std::optional<Puzzle> withPicked;
    if (picked_) {
        const std::optional<char> symbol = enlist(withPicked.emplace(document_.puzzle()), *picked_);
        if (brush_ == picked_->symbol) {
            brush_ = symbol.value_or(letter::hole);
        }
        if (symbol && !isStapleMan(*withPicked, menOf(*withPicked)[*symbol])) {
            picked_->symbol = *symbol;
        } else {
            picked_.reset();
        }
    }
    const Puzzle& cast = withPicked ? *withPicked : document_.puzzle();
    brushes_ = typeOf(cast).brushes(cast);
    if (typeOf(cast).description().takesClues) {
        brushes_.push_back({clueBrush, phrase("Editor", "Clue")});
    }
    men_ = menOf(cast);
    palette_ = paletteOf(cast, picked_ ? std::optional(picked_->symbol) : std::nullopt);
    emit paletteChanged();
}

std::optional<Message> Editor::paintStroke(Puzzle& puzzle, const Stroke& stroke) const {
    if (stroke.content == clueBrush) {
        numberAlong(puzzle, stroke.covered);
        return std::nullopt;
    }
    const std::optional<char> content = stroke.man ? enlist(puzzle, *stroke.man) : stroke.content;
    return content ? paint(puzzle, layer_, squaresOf(stroke), *content) : tooManyKinds();
}

void Editor::showStroke() {
    const Stroke& stroke = *stroke_;
    std::optional<Message> refusal;
    document_.draft([&](Puzzle& puzzle) {
        const bool hadGoal = puzzle.goal.has_value();
        if (stroke.liftsPiece && stroke.hasMoved) {
            movePiece(puzzle, layer_, stroke.first, stroke.last);
        } else {
            refusal = paintStroke(puzzle, stroke);
        }
        if (!hadGoal) {
            dropRedundantGoal(puzzle);
        }
    });
    if (refusal) {
        emit refused(*refusal);
    }
}

std::vector<Square> Editor::squaresOf(const Stroke& stroke) const {
    const auto brush = std::ranges::find(brushes_, stroke.content, &Figure::symbol);
    if (brush != brushes_.end() && brush->isSingle) {
        return {stroke.last};
    }
    if (tool_ == Tool::Line) {
        return lineOfSquares(grid(), stroke.first, stroke.last);
    }
    return tool_ == Tool::Rectangle ? rectangleOfSquares(grid(), stroke.first, stroke.last)
                                    : stroke.covered;
}

} // namespace caracole
