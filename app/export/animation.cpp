#include "app/export/animation.h"

#include "app/common/wording.h"
#include "app/export/captions.h"
#include "app/export/gif_writer.h"
#include "app/export/picture.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace caracole::exporting {
namespace {

constexpr int frameHundredths = 4;
constexpr int firstHold = 100;
constexpr int lastHold = 300;

int wholeHundredths(double hundredths) {
    return static_cast<int>(std::lround(hundredths));
}

/// The last frame says "Optimal", which must not pass for a Yes to the limit or a full tour.
QString caveatOf(const Exhibit& exhibit) {
    return caveatOnCount(exhibit.puzzle, exhibit.outcome).isEmpty() ? QString()
                                                                    : findingsOf(exhibit);
}

/// Paints the frames of one animation.
class Projector {
public:
    Projector(const Exhibit& exhibit, const Options& options, const Progress& progress)
        : stage_(exhibit, options.trail), background_(options.theme().background),
          layout_(exhibit.puzzle, options,
                  exhibit.outcome.solution ? caveatOf(exhibit) : reasonOf(exhibit), Format::Gif,
                  progress) {}

    bool isContinuous() const { return stage_.traits().notation() == Notation::Ribbon; }

    QImage frameAt(double position, bool showsVerdict) {
        const Scene scene = stage_.exhibit().outcome.solution ? sceneAt(position) : stage_.answer();
        const QString caption = showsVerdict
                                    ? verdictOf(stage_.exhibit())
                                    : stepCaption(stage_, static_cast<int>(std::ceil(position)));
        return paintedImage(layout_.size(), layout_.pixelRatio(), background_,
                            [&](QPainter& painter) { layout_.paint(painter, scene, caption); });
    }

private:
    Scene sceneAt(double position) {
        Scene scene = stage_.at(position);
        scene.trail.fadesByMoves = true;
        // Several pieces' old arrows would tangle, and the caption has the move's number.
        if (scene.traits.notation() == Notation::Moves) {
            scene.trail.firstShown = std::max(0, static_cast<int>(std::ceil(position)) - 1);
            scene.trail.style.hasNumbers = false;
        }
        return scene;
    }

    Stage stage_;
    QColor background_;
    PictureLayout layout_;
};

} // namespace

double usualMovesPerSecond(int moves) {
    constexpr double leisurely = 1.25;
    constexpr double longestSeconds = 24;
    return std::max(leisurely, moves / longestSeconds);
}

std::vector<Frame> framesOf(StepRange range, double movesPerSecond, bool isContinuous) {
    constexpr int mostFrames = 6000;
    constexpr int longestGlide = 25;
    const double perMove = 100 / movesPerSecond;
    const int glide =
        std::min({static_cast<int>(perMove * (isContinuous ? 1 : 0.75) / frameHundredths),
                  longestGlide, mostFrames / std::max(range.moves(), 1)});
    const int stride = std::max(1, static_cast<int>(std::ceil(frameHundredths / perMove)));
    const int rest = wholeHundredths(perMove * stride) - std::max(glide - 1, 0) * frameHundredths;
    std::vector<Frame> frames{{static_cast<double>(range.first), firstHold}};
    for (int step = range.first; step < range.last; step += stride) {
        for (int part = 1; part < glide; ++part) {
            frames.push_back({step + static_cast<double>(part) / glide, frameHundredths});
        }
        frames.push_back({static_cast<double>(std::min(step + stride, range.last)), rest});
    }
    frames.back().hundredths = std::max(rest, lastHold);
    return frames;
}

QByteArray gifOf(const Exhibit& exhibit, StepRange range, const Options& options,
                 const Progress& progress) {
    constexpr int mostSamples = 16;
    Projector projector(exhibit, options, progress);
    const std::vector<Frame> frames =
        framesOf(range, options.movesPerSecond.value_or(usualMovesPerSecond(range.moves())),
                 projector.isContinuous());
    const auto count = static_cast<int>(frames.size());
    const auto paintFrame = [&](int index) {
        return projector.frameAt(frames[index].position,
                                 index == count - 1 && range.last == exhibit.moveCount());
    };

    GifPalette palette;
    QSize size;
    const int samples = std::min(count, mostSamples);
    for (int sample = 0; sample < samples; ++sample) {
        progress.reach(Progress::Phase::Drawing, sample, samples + count);
        // Spread unevenly, or every sample could fall at the same point of its move.
        const double share = std::pow(sample / std::max(samples - 1.0, 1.0), 0.9);
        const QImage frame = paintFrame(static_cast<int>(share * (count - 1)));
        palette.sample(frame);
        size = frame.size();
    }
    GifWriter writer(size, std::move(palette));
    for (int index = 0; index < count; ++index) {
        progress.reach(Progress::Phase::Drawing, samples + index, samples + count);
        writer.add(paintFrame(index), frames[index].hundredths);
    }
    return writer.finish();
}

} // namespace caracole::exporting
