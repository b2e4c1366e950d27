#include "app/control/examples.h"

#include "app/common/files.h"
#include "solver/format/puzzle_file.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

namespace caracole {
namespace {

QFileInfoList exampleFiles() {
    return QDir(":/examples").entryInfoList(QDir::Files, QDir::Name);
}

Puzzle loadExample(const QFileInfo& file) {
    const auto translate = [](std::string& text) {
        text = QCoreApplication::translate("Examples", text.c_str()).toStdString();
    };
    Puzzle puzzle = readPuzzleFile(readTextFile(file.filePath())).puzzle;
    translate(puzzle.title);
    std::for_each(puzzle.notes.begin(), puzzle.notes.end(), translate);
    return puzzle;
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
