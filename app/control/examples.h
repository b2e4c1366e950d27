#pragma once

#include "solver/format/book.h"

#include <QString>

#include <vector>

namespace caracole {

/// The built-in puzzles of resources/examples, in the order of their file names.
std::vector<Puzzle> loadExamples();

/// The one that a new window shows.
Puzzle firstExample();

/// A book of resources/course.
struct Chapter {
    /// Its file's name without the number, so that it holds when chapters are added.
    QString id;
    Book book;
};

std::vector<Chapter> loadCourse();

/// Where `original` is an example, takes that example's title and notes off `variant`, in which
/// they may be false. Words that a person wrote stay.
void dropWordsOfExample(const Puzzle& original, Puzzle& variant);

} // namespace caracole
