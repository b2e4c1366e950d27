#pragma once

#include "app/export/diagram.h"
#include "app/export/graph_figure.h"
#include "app/export/options.h"
#include "app/export/pages.h"
#include "app/export/paragraph.h"

#include <optional>

namespace caracole::exporting {

struct Exhibit;

/// Where the parts of a picture go: the title and rules, the board or the graph or both, and a
/// caption. It is the same for every step, so that slides and frames do not jump.
class PictureLayout {
public:
    /// `remark` goes under the caption. The format decides the size if the options do not.
    /// Throws `ExportError` if the graph is asked for and cannot be drawn.
    PictureLayout(const Puzzle& puzzle, const Options& options, const QString& remark,
                  Format format, const Progress& progress);

    QSizeF size() const { return size_; }
    double pixelRatio() const { return pixelRatio_; }
    void paint(QPainter& painter, Scene scene, const QString& caption) const;

private:
    void setTexts(const Puzzle& puzzle, const QString& remark, QSizeF room);
    TextStyle lettering(int height, bool isStrong, int mostLines) const;
    /// Of both sides together.
    QSizeF margins() const;
    double headHeight() const;
    double footHeight() const;
    QSizeF figuresSize() const;
    void fitFigures(const Board& board, QSizeF room);

    BoardTheme theme_;
    bool hasCaption_;
    bool hasGoalMarkers_;
    bool hasCoordinates_;
    QSizeF size_;
    double pixelRatio_ = 1;
    /// The words grow with the figures, or a large board would dwarf them.
    double textScale_ = 1;
    std::optional<Diagram> diagram_;
    std::optional<GraphFigure> graph_;
    QSizeF graphSize_{0, 0};
    std::vector<Paragraph> head_;
    std::optional<Paragraph> remark_;
};

/// One page with the moment that the options name.
Pages layOutPicture(const Exhibit& exhibit, const Options& options, Format format,
                    const Progress& progress);

} // namespace caracole::exporting
