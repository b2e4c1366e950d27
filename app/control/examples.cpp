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

std::string translatedWords(const std::string& text) {
    return QCoreApplication::translate("Examples", text.c_str()).toStdString();
}

Puzzle loadInEnglish(const QFileInfo& file) {
    return readPuzzleFile(readTextFile(file.filePath())).puzzle;
}

void translateWords(Puzzle& puzzle) {
    puzzle.title = translatedWords(puzzle.title);
    puzzle.task = translatedWords(puzzle.task);
    std::ranges::transform(puzzle.notes, puzzle.notes.begin(), translatedWords);
}

Puzzle loadExample(const QFileInfo& file) {
    Puzzle puzzle = loadInEnglish(file);
    translateWords(puzzle);
    return puzzle;
}

const Puzzle* exampleAsking(const Puzzle& question) {
    static const std::vector<Puzzle> examples = [] {
        std::vector<Puzzle> all;
        std::ranges::transform(exampleFiles(), std::back_inserter(all), loadInEnglish);
        return all;
    }();
    const auto found = std::ranges::find_if(
        examples, [&](const Puzzle& example) { return asksTheSame(example, question); });
    return found == examples.end() ? nullptr : &*found;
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

std::vector<Chapter> loadCourse() {
    std::vector<Chapter> course;
    for (const QFileInfo& file : QDir(":/course").entryInfoList(QDir::Files, QDir::Name)) {
        std::vector<Reading> readings = readBook(readTextFile(file.filePath()));
        for (Reading& reading : readings) {
            translateWords(reading.puzzle);
            reading.bookTitle = translatedWords(reading.bookTitle);
        }
        course.push_back({file.baseName().section('-', 1), Book::of(std::move(readings))});
    }
    return course;
}

void dropWordsOfExample(const Puzzle& original, Puzzle& variant) {
    const Puzzle* example = exampleAsking(original);
    if (example == nullptr) {
        return;
    }
    if (variant.title == example->title || variant.title == translatedWords(example->title)) {
        variant.title.clear();
    }
    for (const std::string& note : example->notes) {
        std::erase(variant.notes, note);
        std::erase(variant.notes, translatedWords(note));
    }
}

} // namespace caracole
