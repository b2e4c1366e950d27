#include "solver/format/chess/surroundings.h"

#include "solver/format/chess/movetext.h"
#include "solver/format/chess/placement.h"
#include "solver/format/loose/cells/words.h"
#include "solver/format/loose/loose_reader.h"
#include "solver/model/ascii.h"
#include "solver/puzzles/registry.h"

#include <algorithm>

namespace caracole {
namespace {

bool hasArrowToTheRight(std::string_view text) {
    return std::ranges::any_of(
        std::initializer_list<std::string_view>{"->", "=>", "→"},
        [&](std::string_view arrow) { return text.find(arrow) != std::string_view::npos; });
}

bool couldBeRowOfDiagram(std::string_view text) {
    return !loose::hasProse(text) && text.find_first_not_of("-=*_#~ ") != std::string_view::npos;
}

} // namespace

void Surroundings::lookAtWords(const Line& line) {
    if (const std::string_view second = placementIn(line.text); !second.empty()) {
        how_.raise(Doubt::About::Text, line.placeOf(second),
                   phrase("Import", "Line %1 has a second position. Write \"->\" before a goal, or "
                                    "give each puzzle its own line.")
                       .arg(line.number));
    }
    for (std::string_view rest = line.text; !rest.empty() && !how_.doubt;) {
        if (const std::string_view word = takeWord(rest);
            word.find("://") == std::string_view::npos) {
            lookForRanks(line, word);
            lookForSquares(line, word);
        }
    }
}

void Surroundings::lookForRanks(const Line& line, std::string_view text) {
    while (!text.empty() && !how_.doubt) {
        if (const std::string_view word = takeBareWord(text); couldBeRank(word)) {
            how_.raise(Doubt::About::Text, line.placeOf(word),
                       phrase("Import", "\"%1\" on line %2 could be a rank of the position. Join "
                                        "it on with \"/\", or remove it.")
                           .arg(excerpt(word))
                           .arg(line.number));
        }
    }
}

void Surroundings::lookForSquares(const Line& line, std::string_view text) {
    const auto isInName = [](char c) { return ascii::isLetter(c) || ascii::isDigit(c); };
    while (!text.empty()) {
        const std::string_view word(text.begin(), std::ranges::find_if_not(text, isInName));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        const std::optional<Square> square =
            parseSquare(word.substr(namesItsPiece(word) ? 1 : 0), puzzle_.board.rows());
        if (square && puzzle_.board.contains(*square)) {
            firstNamed_ = named_.empty() ? line.placeOf(word) : firstNamed_;
            named_.insert(*square);
        }
    }
}

void Surroundings::lookAtLines(LineReader lines) {
    constexpr int mostRemarks = 3;
    int skipped = 0;
    std::string diagram;
    std::optional<Line> firstRow;
    for (std::optional<Line> line = lines.next(); line && !how_.doubt; line = lines.next()) {
        if (line->text.find_first_of(";%") == 0) {
            continue;
        }
        if (couldBeRowOfDiagram(line->text)) {
            diagram.append(line->whole).push_back('\n');
            firstRow = firstRow.value_or(*line);
            continue;
        }
        const std::size_t colon = line->text.find(':');
        if (colon != std::string_view::npos && typeOf(puzzle_).description().option(ascii::toLower(
                                                   line->text.substr(0, colon))) != nullptr) {
            how_.raise(Doubt::About::Text, line->start(),
                       phrase("Import", "Line %1 states a rule, which FEN cannot have. Remove it, "
                                        "and set the rule once the position is read.")
                           .arg(line->number));
        }
        lookAtWords(*line);
        if (++skipped <= mostRemarks) {
            how_.remarks.push_back(skippedLine(*line));
        }
    }
    if (!firstRow || showsSamePosition(diagram)) {
        return;
    }
    if (std::ranges::count(diagram, '\n') >= std::max(puzzle_.board.rows(), 2)) {
        how_.raise(Doubt::About::Text, firstRow->start(),
                   phrase("Import", "Line %1 begins a grid that is not the position in FEN. Keep "
                                    "one of the two, or write a goal as FEN after \"->\".")
                       .arg(firstRow->number));
    }
    LineReader rows(diagram, firstRow->number - 1);
    for (std::optional<Line> row = rows.next(); row && !how_.doubt; row = rows.next()) {
        lookAtWords(*row);
    }
}

void Surroundings::doubtSquares() {
    if (named_.empty()) {
        return;
    }
    const Men men = menOf(puzzle_);
    const auto holds = [&](Role role) {
        return [&, role](Square square) { return men.is(puzzle_.board.at(square), role); };
    };
    const auto prey = std::ranges::count_if(named_, holds(Role::Prey));
    const bool namesOnlyMen = std::ranges::all_of(
        named_, [&](Square square) { return men.find(puzzle_.board.at(square)) != nullptr; });
    if (!namesOnlyMen || (prey > 0 && prey < puzzle_.board.count(men.symbols(Role::Prey)))) {
        how_.raise(Doubt::About::Text, firstNamed_,
                   phrase("Import", "Line %1 names squares that could be part of the task. Put a "
                                    "piece on each target in the position, and remove the names.")
                       .arg(firstNamed_.line));
    }
}

bool Surroundings::couldBeRank(std::string_view word) const {
    const Board& board = puzzle_.board;
    word = word.substr(word.starts_with('/') ? 1 : 0);
    // A bare number is more often a puzzle's, unless the board lacks just that rank to be square.
    return isAllRanks(word) && widthOfRank(word.substr(0, word.find('/'))) == board.columns() &&
           (!ascii::parseCount(word) || board.rows() + 1 == board.columns());
}

bool Surroundings::showsSamePosition(std::string_view diagram) const {
    try {
        const Puzzle shown =
            readLoose(diagram, {.chessmen = Chessmen::Everywhere, .allowsDoubt = true})
                .front()
                .puzzle;
        const auto isEmpty = [](char cell) { return cell == letter::empty; };
        return shown.board.rows() == puzzle_.board.rows() && !shown.goal &&
               std::ranges::equal(shown.board.letters(), puzzle_.board.letters(), {}, isEmpty,
                                  isEmpty);
    } catch (const InputError&) {
        return false;
    }
}

bool isGoalCaption(std::string_view text) {
    bool namesGoal = hasArrowToTheRight(text);
    while (!text.empty()) {
        const std::string word = ascii::toLower(takeBareWord(text));
        const bool isName = loose::isAmong(word, "goal target final end finish");
        if (!isName && std::ranges::any_of(word, ascii::isLetter) &&
            !loose::isAmong(word, "position state board fen")) {
            return false;
        }
        namesGoal = namesGoal || isName;
    }
    return namesGoal;
}

bool leadsToGoal(std::string_view text) {
    return hasArrowToTheRight(text) || isGoalCaption(text);
}

} // namespace caracole
