#include "app/export/picture.h"

#include "app/common/wording.h"
#include "app/export/captions.h"
#include "solver/puzzles/registry.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <memory>

namespace caracole::exporting {
namespace {

constexpr double pictureMargin = 24;
constexpr double figureGap = 32;
constexpr double captionGap = 14;
constexpr int captionTextHeight = 16;

/// Large enough for numbers as long as that keeps the picture a sensible size.
double naturalSquareSize(const Board& board, Format format) {
    const double longest = format == Format::Gif ? 1000 : 2000;
    const double side = std::max(board.rows(), board.columns());
    const double roomy = std::clamp(560 / side, 36.0, 96.0);
    return std::floor(std::min(roomy, longest / side));
}

double textScaleFor(QSizeF figures) {
    return std::max(1.0, std::sqrt(figures.width() * figures.height()) / 520);
}

/// A PNG is sharp on a slide, and a GIF stays light.
double usualPixelRatio(QSizeF size, Format format) {
    if (format == Format::Svg || format == Format::Pdf) {
        return 1;
    }
    const double ratio =
        (format == Format::Png ? 1600 : 720) / std::max(size.width(), size.height());
    return std::clamp(std::floor(ratio * 4) / 4, 1.0, 2.0);
}

} // namespace

PictureLayout::PictureLayout(const Puzzle& puzzle, const Options& options, const QString& remark,
                             Format format, const Progress& progress)
    : theme_(options.theme()), hasCaption_(options.hasCaption),
      hasGoalMarkers_(options.hasGoalMarkers), hasCoordinates_(options.hasCoordinates) {
    constexpr double narrowestText = 380;
    const Board& board = puzzle.board;
    if (options.view != View::Graph) {
        diagram_ = Diagram{board.rows(), board.columns(), naturalSquareSize(board, format)};
    }
    if (options.view != View::Board) {
        graphSize_ = graph_.emplace(puzzle, progress).naturalSize();
    }
    const double width = std::max(figuresSize().width(), hasCaption_ ? narrowestText : 0);
    textScale_ = textScaleFor(figuresSize());
    setTexts(puzzle, remark, {width, Options::mostPixels});
    size_ = margins() + QSizeF(width, headHeight() + figuresSize().height() + footHeight());
    size_ = QSizeF(std::ceil(size_.width()), std::ceil(size_.height()));

    const QSize frame = options.size;
    if (frame.width() == 0) {
        pixelRatio_ = usualPixelRatio(size_, format);
        return;
    }
    // In a small frame the squares shrink first, and the lettering only when it must.
    const double height = frame.height() > 0 ? frame.height() : Options::mostPixels;
    const double leastRatio =
        std::min(1.0, std::min<double>(frame.width(), height) / narrowestText);
    pixelRatio_ =
        std::max(std::min(frame.width() / size_.width(), height / size_.height()), leastRatio);
    size_ = QSizeF(frame.width(), height) / pixelRatio_;
    // A frame with no height of its own is as high as the figures are at its width.
    const QSizeF filled =
        frame.height() > 0 ? size_ : figuresSize().scaled(size_, Qt::KeepAspectRatio);
    textScale_ = std::min(textScale_, textScaleFor(filled));
    setTexts(puzzle, remark, size_ - margins());
    const double around = headHeight() + footHeight();
    fitFigures(board, size_ - margins() - QSizeF(0, around));
    if (frame.height() == 0) {
        size_.setHeight(margins().height() + around + figuresSize().height());
    }
}

void PictureLayout::setTexts(const Puzzle& puzzle, const QString& remark, QSizeF room) {
    if (!hasCaption_) {
        return;
    }
    const QString key = hasGoalMarkers_ && typeOf(puzzle).goal(puzzle) ? goalKeyText() : QString();
    head_ = {Paragraph(titleOf(puzzle), lettering(22, true, 2), room.width()),
             Paragraph(dotted({rulesOf(puzzle), key}), lettering(13, false, 3), room.width())};
    // In a fixed frame, a long list of moves must leave the board its room.
    TextStyle style = lettering(13, false, 1);
    style.mostLines = std::max(1, static_cast<int>(room.height() * 0.45 / style.lineHeight()));
    remark_.emplace(remark, style, room.width());
}

TextStyle PictureLayout::lettering(int height, bool isStrong, int mostLines) const {
    return {.height = static_cast<int>(height * textScale_),
            .colour = isStrong ? inkOf(theme_) : theme_.coordinates,
            .isBold = isStrong,
            .isCentred = true,
            .mostLines = mostLines};
}

QSizeF PictureLayout::margins() const {
    return QSizeF(2, 2) * std::round(pictureMargin * textScale_);
}

double PictureLayout::headHeight() const {
    return hasCaption_ ? head_.front().height() + head_.back().height() + captionGap * textScale_
                       : 0;
}

double PictureLayout::footHeight() const {
    return hasCaption_ ? (captionGap + captionTextHeight) * textScale_ + remark_->height() : 0;
}

QSizeF PictureLayout::figuresSize() const {
    // The squares are centred, so the ranks' room is kept on the right too.
    const QSizeF board = diagram_ ? diagram_->size() + QSizeF(diagram_->indent(), 0) : QSizeF(0, 0);
    return {board.width() + graphSize_.width() + (diagram_ && graph_ ? figureGap : 0),
            std::max(board.height(), graphSize_.height())};
}

void PictureLayout::fitFigures(const Board& board, QSizeF room) {
    const QSizeF natural = figuresSize();
    graphSize_ *= std::min({1.0, room.width() / natural.width(), room.height() / natural.height()});
    if (diagram_) {
        const double taken = diagram_->indent() + (graph_ ? graphSize_.width() + figureGap : 0);
        diagram_ = Diagram::fit(board, room - QSizeF(taken, 0), diagram_->squareSize, 1);
    }
}

void PictureLayout::paint(QPainter& painter, Scene scene, const QString& caption) const {
    scene.goal = hasGoalMarkers_ ? scene.goal : nullptr;
    scene.hasCoordinates = hasCoordinates_;
    const QSizeF figures = figuresSize();
    double y = (size_.height() - headHeight() - figures.height() - footHeight()) / 2;
    const double top = y + headHeight();
    for (const Paragraph& paragraph : head_) {
        paragraph.paint(painter, {margins().width() / 2, y});
        y += paragraph.height();
    }
    const QRectF area({(size_.width() - figures.width()) / 2, top}, figures);
    if (diagram_) {
        // Without the files below it, the board stands in the middle of their room too.
        const double height =
            hasCoordinates_ ? diagram_->size().height() : diagram_->rows * diagram_->squareSize;
        const double above = (figures.height() - height) / 2;
        diagram_->paint(painter, area.topLeft() + QPointF(0, above), scene, theme_);
    }
    if (graph_) {
        const QPointF corner(area.right() - graphSize_.width(),
                             area.center().y() - graphSize_.height() / 2);
        graph_->paint(painter, {corner, graphSize_}, scene, theme_, 1);
    }
    if (hasCaption_) {
        const Paragraph line(caption, lettering(captionTextHeight, true, 1),
                             size_.width() - margins().width());
        y = area.bottom() + captionGap * textScale_ / 2;
        line.paint(painter, {margins().width() / 2, y});
        remark_->paint(painter, {margins().width() / 2, y + line.height() + 1});
    }
}

Pages layOutPicture(const Exhibit& exhibit, const Options& options, Format format,
                    const Progress& progress) {
    const auto stage = std::make_shared<Stage>(exhibit, options.trail);
    const Moment moment = options.moment == Moment::Step && !exhibit.outcome.solution
                              ? Moment::Route
                              : options.moment;
    const int step = std::clamp(options.step, 0, exhibit.moveCount());
    QString caption;
    QString remark;
    if (moment == Moment::Step) {
        caption = stepCaption(*stage, step);
    } else if (moment == Moment::Route) {
        caption = verdictOf(exhibit);
        // Several pieces' arrows cross too often to be read alone.
        const int mostListed = stage->traits().hasOneWalker ? 0 : 160;
        remark = sentences({remarkOf(exhibit), moveListOf(*stage, mostListed)});
    } else {
        remark = taskOf(exhibit.puzzle);
    }
    const PictureLayout layout(exhibit.puzzle, options, remark, format, progress);
    const Drawing drawing = [=](QPainter& painter) {
        layout.paint(painter,
                     moment == Moment::Step    ? stage->at(step)
                     : moment == Moment::Route ? stage->answer()
                                               : stage->question(),
                     caption);
    };
    return {titleOf(exhibit.puzzle),
            layout.size(),
            options.theme().background,
            layout.pixelRatio(),
            {{drawing}}};
}

} // namespace caracole::exporting
