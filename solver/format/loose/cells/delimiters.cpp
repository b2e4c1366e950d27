#include "solver/format/loose/cells/rows.h"
#include "solver/format/loose/cells/words.h"

#include <algorithm>

namespace caracole::loose {
namespace {

Cell withoutQuotes(Cell field) {
    field = withoutSpaces(field);
    if (field.size() >= 2 && field.front() == field.back() &&
        (field.front() == '"' || field.front() == '\'')) {
        field = withoutSpaces(field.substr(1, field.size() - 2));
    }
    if (isAmong(field, "None null nil")) {
        return field.substr(0, 0);
    }
    // Programs write a column with blanks in it as "12.0".
    const bool hasPoint = field.ends_with(".0") && labelNumber(field.substr(0, field.size() - 1));
    return hasPoint ? field.substr(0, field.size() - 2) : field;
}

/// The inside of a row of a list in a program: "board = [[1, 2]," gives "1, 2".
std::string_view withoutBrackets(std::string_view text) {
    const std::size_t open = text.find_last_of("[{(");
    const std::size_t close = text.find_first_of("]})", open);
    const bool isList =
        close != std::string_view::npos && text.find(',') > open && text.find(',') < close;
    return isList ? text.substr(open + 1, close - open - 1) : text;
}

Row fieldsOf(const Line& line, char delimiter) {
    Row row{line};
    std::string_view rest = delimiter == '\t' ? line.whole : withoutBrackets(line.text);
    for (std::size_t end = 0; end != std::string_view::npos; rest.remove_prefix(end + 1)) {
        end = rest.find(delimiter);
        row.add(withoutQuotes(rest.substr(0, end)));
    }
    return row;
}

/// Whether most lines of squares are cut by this delimiter.
bool isDelimited(const std::vector<Line>& lines, char delimiter) {
    int balance = 0;
    bool hasBlankRows = false;
    bool hasSymbols = false;
    for (const Line& line : lines) {
        const Row row = fieldsOf(line, delimiter);
        const auto filled = std::ranges::count_if(row.cells, [](Cell c) { return !c.empty(); });
        const bool isWorded = std::ranges::any_of(row.cells, isWording);
        if (filled == 0) {
            hasBlankRows = hasBlankRows || row.width() > 1;
        } else if (!isWorded && !wordsOf(line).cells.empty()) {
            // A tab can also indent a packed row.
            const bool isIndented = delimiter == '\t' && row.width() == 2 && filled == 1 &&
                                    characterCount(line.text) > 1;
            // Diagrams also shade their dark squares with colons.
            const bool isShading = delimiter == ':' && filled < row.width();
            const bool fits =
                std::ranges::all_of(row.cells, fitsOneSquare) && !isIndented && !isShading;
            hasSymbols = true;
            balance += !fits ? -1 : row.width() > 1 ? 1 : 0;
        }
    }
    return hasSymbols ? balance > 0 : hasBlankRows;
}

} // namespace

std::optional<Sheet> cutAtDelimiter(const std::vector<Line>& lines, char delimiter) {
    const auto hasDelimiter = [&](const Line& line) {
        return line.whole.find(delimiter) != std::string_view::npos;
    };
    if (std::ranges::none_of(lines, hasDelimiter) || !isDelimited(lines, delimiter)) {
        return std::nullopt;
    }
    Sheet sheet{delimiter == '\t' ? Ruling::Tabs : Ruling::Punctuation};
    for (const Line& line : lines) {
        Row row = fieldsOf(line, delimiter);
        sheet.add(row.width() > 1 ? std::move(row) : wordsOf(line));
    }
    return sheet;
}

} // namespace caracole::loose
