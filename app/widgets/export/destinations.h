#pragma once

#include "app/export/exhibit.h"
#include "app/export/options.h"
#include "app/widgets/window_parts.h"

#include <memory>
#include <vector>

class QPrinter;

/// Where an export goes: a file or a printer.
namespace caracole {

/// A path with the format's extension, or nothing if the user declines.
QString askExportPath(QWidget* parent, const WindowParts& parts, const QString& name,
                      exporting::Format format);

/// Null if the user declines.
std::shared_ptr<QPrinter> askPrinter(QWidget* parent, const exporting::Options& options);

/// Lays the sheet out for the printer's paper, and prints its range of pages. It runs on any
/// thread, and throws as an export does.
void printExport(QPrinter& printer, const std::vector<exporting::Exhibit>& exhibits,
                 exporting::Options options, const exporting::Progress& progress);

} // namespace caracole
