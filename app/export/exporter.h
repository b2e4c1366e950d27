#pragma once

#include "app/export/exhibit.h"
#include "app/export/options.h"
#include "app/export/pages.h"

#include <vector>

/// Puzzles as pictures, animations and printed sheets. It needs a `QGuiApplication` for its fonts,
/// and runs on any thread. Each function may throw `ExportError` or `Cancelled`.
namespace caracole::exporting {

/// The most moves that an animation or a step sheet shows. Past that, it takes a range.
int mostMovesShown(Product product, const Board& board);

/// A picture or an animation shows the first exhibit, and an animation is laid out as its first
/// frame. There must be at least one exhibit.
Pages layOut(const std::vector<Exhibit>& exhibits, const Options& options, Format format,
             const Progress& progress = {});

/// The whole file. An animation is a GIF, a sheet is a PDF, and a picture is any but a GIF.
QByteArray encode(const std::vector<Exhibit>& exhibits, const Options& options, Format format,
                  const Progress& progress = {});

/// Touches the file only once all of it is ready. Throws `FileError` and leaves it as it was.
void save(const std::vector<Exhibit>& exhibits, const Options& options, Format format,
          const QString& path, const Progress& progress = {});
/// The last part of `save`.
void saveBytes(const QString& path, const QByteArray& bytes, const Progress& progress);

} // namespace caracole::exporting
