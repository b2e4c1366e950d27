#include "app/control/examples.h"

#include "app/common/files.h"
#include "solver/format/puzzle_file.h"

#include <QDir>

namespace caracole {
namespace {

QFileInfoList exampleFiles() {
    return QDir(":/examples").entryInfoList(QDir::Files, QDir::Name);
}

Puzzle loadExample(const QFileInfo& file) {
    return readPuzzleFile(readTextFile(file.filePath())).puzzle;
}

} // namespace

std::vector<Puzzle> loadExamples() {
    std::vector<Puzzle> examples;
    for (const QFileInfo& file : exampleFiles()) {
        examples.push_back(loadExample(file));
    }
    return examples;
}

Puzzle firstExample() {
    return loadExample(exampleFiles().constFirst());
}

} // namespace caracole
