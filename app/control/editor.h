#pragma once

#include "app/control/cast.h"
#include "app/control/clue_typist.h"
#include "app/control/document.h"
#include "app/control/edits.h"

#include <QObject>

#include <optional>
#include <vector>

namespace caracole {

enum class Tool { Brush, Line, Rectangle, Fill };

/// Turns presses, drags and releases on squares into strokes, each of them one undo step.
class Editor : public QObject {
    Q_OBJECT

public:
    explicit Editor(Document& document);

    Tool tool() const { return tool_; }
    char brush() const { return brush_; }
    /// Those of the open puzzle and the picked man, besides the hole and the eraser.
    const std::vector<Figure>& brushes() const { return brushes_; }
    const Men& men() const { return men_; }
    /// The few of them to offer.
    const Palette& palette() const { return palette_; }
    Layer layer() const { return layer_; }
    void setTool(Tool tool);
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

    /// The squares may lie off the board.
    void press(Square square, bool erases);
    void drag(Square square);
    void release();
    void cancel();
    bool isStroking() const { return stroke_.has_value(); }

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
        Square first;
        Square last;
        bool liftsPiece;
        bool hasMoved = false;
        /// What the brush has passed over, or the region to fill.
        std::vector<Square> covered{};
        /// What `content` stands for, if the puzzle may not know it.
        std::optional<Definition> man{};
    };

    void followDocument();
    void beginAfresh();
    void takeFirstBrush();
    void hold(char content);
    void listBrushes();
    std::optional<Message> paintStroke(Puzzle& puzzle, const Stroke& stroke) const;
    void showStroke();
    bool fills(const Stroke& stroke) const {
        return tool_ == Tool::Fill && stroke.content != clueBrush;
    }
    std::vector<Square> squaresOf(const Stroke& stroke) const;

    Document& document_;
    ClueTypist typist_;
    Tool tool_ = Tool::Brush;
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
