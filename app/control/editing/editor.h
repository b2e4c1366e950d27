#pragma once

#include "app/control/document.h"
#include "app/control/editing/cast.h"
#include "app/control/editing/clue_typist.h"
#include "app/control/editing/edits.h"
#include "app/control/editing/selection.h"
#include "app/control/editing/tools.h"

#include <QObject>

#include <optional>
#include <vector>

namespace caracole {

/// Turns presses, drags and releases on squares into strokes, each of them one undo step.
/// With a tool that selects, it hands them to the selection.
class Editor : public QObject {
    Q_OBJECT

public:
    explicit Editor(Document& document);

    const Tool& tool() const { return *tool_; }
    Symmetry symmetry() const { return symmetry_; }
    Selection& selection() { return selection_; }
    const Selection& selection() const { return selection_; }
    char brush() const { return brush_; }
    /// Those of the open puzzle and the picked man, besides the hole, the square and the eraser.
    const std::vector<Figure>& brushes() const { return brushes_; }
    const Men& men() const { return men_; }
    /// The few of them to offer.
    const Palette& palette() const { return palette_; }
    Layer layer() const { return layer_; }
    /// One that paints ends the selection.
    void setTool(const Tool& tool);
    void setSymmetry(Symmetry symmetry);
    void setBrush(char content);
    /// Takes up a brush for any man. The puzzle learns of him only with a stroke.
    void pickMan(Side side, const Piece& piece);
    void setLayer(Layer layer);

    /// The grid of the chosen layer.
    const Board& grid() const { return layer_ == Layer::Goal ? *goal_ : document_.puzzle().board; }
    /// The painted or implied goal, for a type that has one.
    const std::optional<Board>& goal() const { return goal_; }

    /// Whether a drag from here would move a piece or a mark instead of painting.
    bool wouldLift(Square square) const;

    /// Where a click would paint: the square and then its images, which may lie off the board.
    std::vector<Square> squaresUnder(Square square) const;

    /// The squares may lie off the board, which grows for a stroke that begins on it or next to it.
    /// Each is counted on the board as it is at the time.
    void press(Square square, bool erases,
               Selection::Combine combine = Selection::Combine::Replace);
    void drag(Square square);
    void release();
    void cancel();
    bool isStroking() const { return stroke_ || selection_.isDragging(); }

    /// Takes up a tool that selects, unless one is in hand.
    void beginSelecting();

    /// These two are for the clue's brush. `release` ends the number.
    void typeDigit(Square square, int digit);
    void eraseDigit(Square square);
    bool isTyping() const { return typist_.isTyping(); }

signals:
    void choiceChanged();
    void paletteChanged();
    /// A limit kept a man from being picked, or part of a stroke from being painted.
    void refused(const caracole::Message& why);

private:
    struct Stroke {
        char content;
        /// Counted on the board as it was at the press.
        Gesture gesture;
        bool liftsPiece = false;
        /// What `content` stands for, if the puzzle may not know it.
        std::optional<Definition> man{};

        bool movesPiece() const { return liftsPiece && gesture.hasMoved(); }
    };

    void followDocument();
    void beginAfresh();
    void takeFirstBrush();
    void hold(char content);
    void listBrushes();
    std::optional<Message> paintStroke(Puzzle& puzzle, const Stroke& stroke) const;
    void showStroke();
    bool isSingle(char content) const;
    Symmetry symmetryOf(const Stroke& stroke) const;
    /// What the board must grow to hold. Null if the stroke does not make it grow.
    QRect reachOf(const Stroke& stroke) const;
    void takeUp(const Tool& tool);

    Document& document_;
    ClueTypist typist_;
    Selection selection_;
    const Tool* tool_ = &Tool::brush();
    const Tool* paintingTool_ = tool_;
    Symmetry symmetry_ = Symmetry::None;
    char brush_ = letter::hole;
    Layer layer_ = Layer::Start;
    std::string type_;
    bool isChess_ = false;
    std::vector<Figure> brushes_;
    Men men_;
    Palette palette_;
    /// The latest brush that is not a staple one, under the letter that a stroke would give it.
    std::optional<Definition> picked_;
    std::optional<Board> goal_;
    std::optional<Stroke> stroke_;
};

} // namespace caracole
