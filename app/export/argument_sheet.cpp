#include "app/export/argument_sheet.h"

#include "app/common/argument_text.h"
#include "app/common/wording.h"

#include <QPainter>

namespace caracole::exporting {
namespace {

constexpr double argumentGap = 16;
constexpr double numberWidth = 24;

/// A step's words, laid out from the top left corner of their column.
class StepText {
public:
    StepText(const Explanation::Step& step, const PageFlow& flow, double width) {
        TextStyle style = flow.bodyStyle();
        style.mostLines = 40;
        write(translated(step.text), style, width);
        style.height = 12;
        setTable(step.table, style, width);
        for (const Message& detail : step.details) {
            write(translated(detail), style, width);
        }
    }

    double height() const { return height_; }
    void addTo(PageFlow& flow, QPointF topLeft) const {
        for (const auto& [text, place] : parts_) {
            flow.addText(text, topLeft + place);
        }
    }

private:
    void write(const QString& text, const TextStyle& style, double width) {
        parts_.emplace_back(Paragraph(text, style, width), QPointF(0, height_));
        height_ += parts_.back().first.height() + 3;
    }

    void setTable(const std::vector<std::vector<std::string>>& table, TextStyle style,
                  double width) {
        style.isCentred = true;
        style.mostLines = 1;
        for (std::size_t row = 0; row < table.size(); ++row) {
            const double pitch = std::min(46.0, width / static_cast<double>(table[row].size()));
            for (std::size_t column = 0; column < table[row].size(); ++column) {
                style.isBold = row == 0 || column == 0;
                parts_.emplace_back(
                    Paragraph(QString::fromStdString(table[row][column]), style, pitch),
                    QPointF(pitch * static_cast<double>(column), height_));
            }
            height_ += style.lineHeight() + (row + 1 == table.size() ? 4 : 0);
        }
    }

    std::vector<std::pair<Paragraph, QPointF>> parts_;
    double height_ = 0;
};

/// Unset where there is nothing to draw, or it would be too small to see.
std::optional<Diagram> diagramFor(const Illustration& picture, const Board& board, QSizeF room) {
    constexpr double smallestLegible = 6;
    constexpr double largestSquare = 52;
    const Diagram diagram = picture.closeUp
                                ? Diagram::closeUp(*picture.closeUp, room, largestSquare)
                                : Diagram::fit(board, room, largestSquare, Diagram::paperZoom);
    return picture.isBlank() || diagram.squareSize < smallestLegible ? std::nullopt
                                                                     : std::optional(diagram);
}

} // namespace

void addArgument(PageFlow& flow, const std::shared_ptr<Stage>& stage,
                 const std::shared_ptr<const Explanation>& explanation,
                 const std::optional<GraphFigure>& graph) {
    const Board& board = stage->puzzle().board;
    const double pageWidth = flow.body().width();
    const double boardWidth = pageWidth * (graph ? 0.18 : 0.38);
    const QSizeF graphSize = graph ? QSizeF(pageWidth * 0.31, 150) : QSizeF(0, 0);
    const double textWidth =
        pageWidth - numberWidth - boardWidth - graphSize.width() - argumentGap * (graph ? 1.5 : 1);
    TextStyle numberStyle = flow.bodyStyle();
    numberStyle.isBold = true;
    int number = 0;
    for (const Explanation::Step& step : explanation->steps) {
        // The last step shows the solution, which the sheet has already.
        std::optional<Diagram> diagram =
            &step == &explanation->steps.back()
                ? std::nullopt
                : diagramFor(step.picture, board,
                             {boardWidth, graph ? graphSize.height() : boardWidth});
        const StepText text(step, flow, diagram ? textWidth : pageWidth - numberWidth);
        const double left = numberWidth + textWidth + argumentGap;
        QRectF graphArea({pageWidth - graphSize.width(), 0}, graphSize);
        // Beside many words the pictures have room to stand one above the other, and larger.
        if (diagram && graph && text.height() > 1.8 * graphSize.height()) {
            diagram = diagramFor(step.picture, board, {pageWidth - left, 230});
            graphArea = {left, diagram->size().height() + 6, pageWidth - left, 200};
        }
        const double height = std::max(
            text.height(), diagram ? std::max(diagram->size().height(), graphArea.bottom()) : 0);
        if (number == 0) {
            flow.keepTogether(height + 2 * argumentGap);
            flow.write(whyHeading(stage->puzzle(), stage->exhibit().outcome), flow.headingStyle());
            flow.skip(6);
        }
        flow.keepTogether(height);
        const QPointF corner = flow.rest().topLeft();
        flow.addText({QString("%1.").arg(++number), numberStyle, numberWidth}, corner);
        text.addTo(flow, corner + QPointF(numberWidth, 0));
        const auto scene = [stage, explanation, &step] {
            return stage->illustrating(step.picture);
        };
        if (diagram) {
            flow.addDiagram(*diagram, corner + QPointF(left, 2), scene);
        }
        if (diagram && graph) {
            const QRectF area = graphArea.translated(corner);
            flow.add([graph, area, scene, theme = flow.theme()](QPainter& painter) {
                graph->paint(painter, area, scene(), theme, Diagram::paperZoom);
            });
        }
        flow.skip(height + 10);
    }
    flow.skip(6);
}

} // namespace caracole::exporting
