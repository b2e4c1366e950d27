#pragma once

#include "app/render/board_theme.h"
#include "app/render/scene.h"

#include <QPageSize>
#include <QSize>
#include <QString>

#include <optional>

namespace caracole::exporting {

enum class Product { Picture, Animation, StepSheet, Worksheet };
enum class Format { Png, Svg, Pdf, Gif };

/// What a picture shows.
enum class Moment {
    Puzzle, ///< as it is set, with nothing of the answer
    Step,
    Route, ///< the whole solution, or why there is none
};
enum class View { Board, Graph, Both };
enum class Colours { Light, Dark, Grey };

/// The positions after `first` moves up to those after `last`, both included.
struct StepRange {
    int first = 0;
    int last = 0;

    int moves() const { return last - first; }
    friend bool operator==(const StepRange&, const StepRange&) = default;
};

/// A4, or Letter where the user's region uses it.
QPageSize usualPaper();

/// With the puzzles, this is all that an export depends on.
struct Options {
    static constexpr int fewestPixels = 100;
    static constexpr int mostPixels = 8000;

    Product product = Product::Picture;
    Colours colours = Colours::Light;
    TrailStyle trail{};

    Moment moment = Moment::Route;
    int step = 0;
    View view = View::Board;
    /// In pixels. A width or height of 0 follows from the picture.
    QSize size{0, 0};
    bool hasCaption = true;
    bool hasGoalMarkers = true;
    bool hasCoordinates = true;

    /// Unset for the whole solution.
    std::optional<StepRange> range{};
    /// Unset for a pace that suits the number of moves.
    std::optional<double> movesPerSecond{};

    QPageSize paper = usualPaper();
    /// Whether a step sheet tells why its verdict holds.
    bool hasArgument = true;
    /// These four are a worksheet's. With 0 to a page, the boards' size decides.
    QString heading{};
    int puzzlesPerPage = 0;
    bool tellsLengths = false;
    bool hasKey = true;

    bool isForScreens() const {
        return product == Product::Picture || product == Product::Animation;
    }
    /// Whether the export shows anything that only a search can tell.
    bool needsAnswers() const;
    /// Sheets are for white paper, and so are never dark.
    BoardTheme theme() const;
};

/// By the path's extension, in any case.
std::optional<Format> formatOf(const QString& path);
QString extensionOf(Format format);

} // namespace caracole::exporting
