#include "solver/study/generator/comments.h"

#include "solver/puzzles/registry.h"

#include <algorithm>
#include <string_view>
#include <utility>

namespace caracole::generator {
namespace {

std::string commentLine(const std::string& text) {
    return "; " + text + '\n';
}

std::string optimumText(const Generated& found) {
    const PuzzleType& type = typeOf(found.puzzle);
    return (type.traits(found.puzzle).hasOneLength ? "Solved in " : "Proved optimum: ") +
           type.lengthText(found.puzzle, found.outcome.length.value_or(0)).english() + '.';
}

std::string uniquenessLine(const Puzzle& puzzle) {
    return commentLine(typeOf(puzzle).convention(puzzle).uniqueness.english());
}

std::string slipsText(const Difficulty& difficulty) {
    const int hundredths = difficulty.slips % 100;
    return levelName(difficulty.level()).english() + ": " + std::to_string(difficulty.slips / 100) +
           (hundredths < 10 ? ".0" : ".") + std::to_string(hundredths) + " slips.";
}

bool holdsWords(std::string_view line, std::string_view words) {
    return line.find(words) != std::string_view::npos;
}

bool isFirstGeneratedLine(std::string_view line) {
    return (holdsWords(line, ". Proved optimum: ") || holdsWords(line, ". Solved in ")) &&
           ((line.starts_with("; Puzzle ") && holdsWords(line, " from seed ")) ||
            (line.starts_with("; Place ") && holdsWords(line, " on this shape. ")));
}

bool isFurtherGeneratedLine(std::string_view line, const Puzzle& puzzle) {
    return line == uniquenessLine(puzzle) || line.ends_with(" slips.\n") ||
           line.starts_with("; Every placement was tried, ") ||
           holdsWords(line, ", so there may be a harder one.");
}

} // namespace

std::string commentsOn(const Generated& found, int index, const Request& request) {
    return commentLine("Puzzle " + std::to_string(index + 1) + " from seed " +
                       std::to_string(request.seed) + ". " + optimumText(found)) +
           (request.isUnique ? uniquenessLine(found.puzzle) : "") +
           (found.difficulty ? commentLine(slipsText(*found.difficulty)) : "");
}

std::string commentsOn(const Ranking& ranking, std::size_t place) {
    return commentLine("Place " + std::to_string(place + 1) + " on this shape. " +
                       optimumText(ranking.best[place])) +
           (place == 0 ? commentLine(progressText(ranking).english()) : "");
}

void dropGeneratedComments(const Puzzle& before, Puzzle& after) {
    if (after.comments != before.comments) {
        return;
    }
    std::string kept;
    bool isGenerated = false;
    for (std::string_view rest = before.comments; !rest.empty();) {
        const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size()) + 1);
        rest.remove_prefix(line.size());
        isGenerated =
            isFirstGeneratedLine(line) || (isGenerated && isFurtherGeneratedLine(line, before));
        kept += isGenerated ? "" : line;
    }
    after.comments = std::move(kept);
}

} // namespace caracole::generator
