#include "app/control/editing/editor.h"

#include "app/control/editing/area.h"
#include "solver/model/board.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace caracole {
namespace {

bool isPiece(char content) {
    return content != letter::empty && content != letter::hole && content != clueBrush &&
           content != squareBrush;
}

bool growsBoard(char content) {
    return isPiece(content) || content == squareBrush;
}

bool isWithinReach(const Board& board, Square square) {
    return (frameOf(board) + (QMargins() + 1)).contains(asPoint(square));
}

Message tooManyKinds() {
    return phrase("Editor",
                  "A puzzle can have at most %1 kinds of pieces, since each needs a letter.")
        .arg(Roster::mostKinds);
}

} // namespace

Editor::Editor(Document& document) : document_(document), typist_(document), selection_(document) {
    connect(&selection_, &Selection::refused, this, &Editor::refused);
    connect(&selection_, &Selection::restored, this, [this] {
        if (!tool_->selects()) {
            selection_.clear();
        }
    });
    connect(&document, &Document::questionChanged, this, &Editor::followDocument);
    connect(&document, &Document::draftDropped, this, [this] { stroke_.reset(); });
    connect(&document, &Document::replaced, this, &Editor::beginAfresh);
    followDocument();
}

void Editor::setTool(const Tool& tool) {
    release();
    takeUp(tool);
    emit choiceChanged();
}

void Editor::beginSelecting() {
    setTool(tool_->selects() ? *tool_ : Tool::selectRectangle());
}

void Editor::takeUp(const Tool& tool) {
    tool_ = &tool;
    if (!tool.selects()) {
        paintingTool_ = &tool;
        selection_.clear();
    }
}

void Editor::setSymmetry(Symmetry symmetry) {
    release();
    symmetry_ = symmetry;
    takeUp(*paintingTool_);
    emit choiceChanged();
}

void Editor::setBrush(char content) {
    release();
    takeUp(*paintingTool_);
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
    takeUp(*paintingTool_);
    listBrushes();
    emit choiceChanged();
}

void Editor::setLayer(Layer layer) {
    release();
    layer_ = goal_ ? layer : Layer::Start;
    emit choiceChanged();
}

bool Editor::wouldLift(Square square) const {
    return tool_->liftsPieces() && isPiece(brush_) && grid().contains(square) &&
           (isPiece(grid().at(square)) || document_.puzzle().marks.contains(square));
}

std::vector<Square> Editor::squaresUnder(Square square) const {
    const Stroke click{brush_, {{square}}};
    const QRect frame = frameAround(grid(), reachOf(click), symmetryOf(click));
    if (tool_->selects() || !frame.contains(asPoint(square))) {
        return {};
    }
    std::vector<Square> images = imagesOf(asSquare(asPoint(square) - frame.topLeft()),
                                          Board(frame.height(), frame.width()), symmetryOf(click));
    for (Square& image : images) {
        image = asSquare(asPoint(image) + frame.topLeft());
    }
    return images;
}

void Editor::press(Square square, bool erases, Selection::Combine combine) {
    release();
    if (tool_->selects()) {
        erases ? selection_.clear() : selection_.press(*tool_, square, combine);
        return;
    }
    const char eraser = brush_ == squareBrush ? letter::hole : letter::empty;
    stroke_ = {erases ? eraser : brush_, {{square}}, !erases && wouldLift(square)};
    stroke_->man = picked_ && picked_->symbol == stroke_->content ? picked_ : std::nullopt;
    if (stroke_->liftsPiece) {
        // It is not known yet whether this is a click that paints or a drag that moves. The empty
        // draft makes the stroke end, like any other, if the puzzle changes meanwhile.
        document_.draft([](Puzzle& /*puzzle*/) {});
    } else {
        showStroke();
    }
}

void Editor::drag(Square square) {
    square = asSquare(asPoint(square) + document_.draftCorner());
    selection_.drag(square);
    if (stroke_ && square != stroke_->gesture.last() &&
        (tool_->followsDrag() || stroke_->content == clueBrush)) {
        stroke_->gesture.extendTo(square);
        showStroke();
    }
}

void Editor::release() {
    typist_.finish();
    selection_.release();
    if (!stroke_) {
        return;
    }
    if (stroke_->liftsPiece && !stroke_->movesPiece()) {
        showStroke();
    }
    QString label = stroke_->content == letter::empty ? tr("Erase") : tr("Paint");
    if (stroke_->movesPiece()) {
        label = tr("Move Piece");
    } else if (stroke_->content == clueBrush) {
        label = tr("Set Clue");
    }
    const Stroke stroke = *std::exchange(stroke_, std::nullopt);
    const int stepBefore = document_.history().index();
    document_.commitDraft(label);
    if (stroke.content == clueBrush && !stroke.gesture.hasMoved() &&
        document_.history().index() != stepBefore) {
        typist_.adopt(stroke.gesture.first());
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
    selection_.cancel();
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

bool Editor::isSingle(char content) const {
    const auto brush = std::ranges::find(brushes_, content, &Figure::symbol);
    return brush != brushes_.end() && brush->isSingle;
}

Symmetry Editor::symmetryOf(const Stroke& stroke) const {
    const bool isAlone = stroke.content == clueBrush || isSingle(stroke.content);
    return isAlone && !stroke.movesPiece() ? Symmetry::None : symmetry_;
}

QRect Editor::reachOf(const Stroke& stroke) const {
    const Gesture& gesture = stroke.gesture;
    if (!growsBoard(stroke.content) ||
        !isWithinReach(document_.settledPuzzle().board, gesture.first())) {
        return {};
    }
    const bool endsOnOneSquare = stroke.movesPiece() || isSingle(stroke.content);
    return tool_->reach(endsOnOneSquare ? Gesture{{gesture.last()}} : gesture);
}

std::optional<Message> Editor::paintStroke(Puzzle& puzzle, const Stroke& stroke) const {
    const Gesture& gesture = stroke.gesture;
    if (stroke.content == clueBrush) {
        numberAlong(puzzle, Tool::brush().cover(gesture, puzzle.board, puzzle));
        return std::nullopt;
    }
    const std::optional<char> content = stroke.man ? enlist(puzzle, *stroke.man) : stroke.content;
    std::optional<char> twin = content;
    if (const Man* man = men_.find(stroke.content);
        man != nullptr && symmetryOf(stroke) != Symmetry::None && mirrorsColour(puzzle, *man)) {
        twin = typeOf(puzzle).enlist(puzzle, opponentOf(man->side), man->piece());
    }
    if (!content || !twin) {
        return tooManyKinds();
    }
    const Board grid = layer_ == Layer::Goal ? typeOf(puzzle).goal(puzzle).value() : puzzle.board;
    const std::vector<Square> squares = isSingle(stroke.content)
                                            ? std::vector{gesture.last()}
                                            : tool_->cover(gesture, grid, puzzle);
    return paintMirrored(puzzle, layer_, squares, symmetryOf(stroke), *content, *twin);
}

void Editor::showStroke() {
    const Board& board = document_.settledPuzzle().board;
    const Symmetry symmetry = symmetryOf(*stroke_);
    const QRect reach = reachOf(*stroke_);
    const QRect frame = frameAround(board, reach, symmetry);
    const bool isPastEdge = !board.contains(stroke_->gesture.last());
    // The square's brush draws a shape, even where there was none.
    const Reshape growth = Reshape::toFrame(
        board, frame, stroke_->content == squareBrush ? letter::hole : surroundingsOf(board));
    Stroke stroke = *stroke_;
    stroke.gesture = stroke.gesture.seenFrom(frame.topLeft());

    std::optional<Message> refusal;
    if (!reach.isNull() && !frame.contains(reach)) {
        refusal = boardIsFullGrown();
    } else if (growsBoard(stroke.content) && !isWithinReach(board, stroke_->gesture.first()) &&
               isPastEdge) {
        refusal = phrase("Editor", "To grow the board, begin on it or right next to it.");
    }
    const auto change = [&](Puzzle& puzzle) {
        const bool hadGoal = puzzle.goal.has_value();
        growth.forward.applyTo(puzzle);
        if (stroke.movesPiece()) {
            const std::vector<Square> landing = {stroke.gesture.last()};
            if (isPastEdge) {
                paintMirrored(puzzle, layer_, landing, symmetry, squareBrush, squareBrush);
            }
            movePiece(puzzle, layer_, stroke.gesture.first(), landing.front(), symmetry);
        } else if (std::optional<Message> limit = paintStroke(puzzle, stroke)) {
            refusal = std::move(limit);
        }
        if (!hadGoal) {
            dropRedundantGoal(puzzle);
        }
    };
    document_.draft(change, frame);
    if (refusal) {
        emit refused(*refusal);
    }
}

} // namespace caracole
