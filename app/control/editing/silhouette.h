#pragma once

#include "solver/model/board.h"

#include <QCoreApplication>
#include <QImage>

class QImageReader;

namespace caracole {

/// Letters or a picture, as a figure on a ground, from which boards of any size can be cut.
class Silhouette {
    Q_DECLARE_TR_FUNCTIONS(Silhouette)

public:
    static constexpr int mostMegapixels = 60;

    struct Cut {
        int rows = 12;
        /// How much of a square the figure must fill, in percent.
        int threshold = 50;
        /// The ground becomes the squares.
        bool isInverted = false;
    };

    Silhouette() = default;
    /// The ground is what the picture's rim shows, be it light, dark or transparent.
    explicit Silhouette(const QImage& picture);
    static Silhouette ofLetters(const QString& text);

    /// Each may run on any thread, and gives a silhouette or a `failure`.
    static Silhouette ofFile(const QString& path);
    static Silhouette ofData(QByteArray data);
    const QString& failure() const { return failure_; }

    /// Whether Qt reads such files as pictures.
    static bool isPicture(const QString& path);
    /// Their names' patterns: "*.png *.jpg".
    static QString picturePatterns();

    /// The rows of a board with this many squares along its longer side, or one to a pixel.
    int rowsToFit(int side) const;
    /// Cropped to the figure. It has fewer rows than asked if it would be too wide for a board, and
    /// is unset if it would have no square.
    std::optional<Board> board(const Cut& cut) const;

private:
    static Silhouette read(QImageReader& reader);
    static Silhouette failed(const QString& why);
    QRect figureBounds(int threshold) const;

    /// Grey: white where the figure is, and black on the ground.
    QImage ink_;
    QString failure_;
};

} // namespace caracole
