#include "solver/format/chess/pgn_scanner.h"

#include "solver/format/loose/cells/words.h"
#include "solver/format/moves/move_list.h"
#include "solver/model/ascii.h"

#include <algorithm>

namespace caracole {
namespace {

/// The length of a move's number with its dots, or 0.
std::size_t moveNumberLength(std::string_view text) {
    constexpr std::string_view ellipsis = "…";
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    std::size_t end = digits;
    while (text.substr(end).starts_with('.') || text.substr(end).starts_with(ellipsis)) {
        end += firstCharacter(text.substr(end)).size();
    }
    return end > digits ? end : 0;
}

std::size_t symbolLength(std::string_view text) {
    std::size_t length = firstCharacter(text).size();
    while (length < text.size() && text[0] != '*') {
        const std::string_view next = firstCharacter(text.substr(length));
        if (isSpace(next) || next.find_first_of("{}();[$*") != std::string_view::npos) {
            break;
        }
        length += next.size();
    }
    return length;
}

bool isAnnotation(std::string_view symbol) {
    return symbol.starts_with('$') || symbol.find_first_not_of("!?") == std::string_view::npos ||
           loose::isAmong(symbol, "+- -+ += =+ +/- -/+ +/= =/+ ± ∓ ⩲ ⩱ ∞ e.p.") ||
           loose::isAmong(ascii::toLower(symbol), "[pgn] [/pgn] ```"); // a forum's markup
}

} // namespace

std::optional<PgnToken> PgnScanner::next() {
    while (reachToken()) {
        if (beginsPgnTag(rest_.text)) {
            requireMainLine();
            return takeTag();
        }
        if (rest_.text.starts_with('{') || rest_.text.starts_with(';')) {
            passComment();
        } else if (rest_.text.starts_with('(') || rest_.text.starts_with(')')) {
            passBracket();
        } else if (const std::optional<PgnToken> token = takeSymbol(); token && depth_ == 0) {
            return token;
        }
    }
    requireMainLine();
    return std::nullopt;
}

bool PgnScanner::reachToken() {
    while (rest_.text.empty() || isSpace(firstCharacter(rest_.text))) {
        if (!rest_.text.empty()) {
            take(firstCharacter(rest_.text).size());
        } else if (const std::optional<Line> line = lines_.next()) {
            rest_ = line->text.starts_with('%') ? Line() : *line;
        } else {
            return false;
        }
    }
    return true;
}

void PgnScanner::passComment() {
    const Line opening = take(1);
    if (opening.text == ";") {
        const bool beginsLine = withoutSpaces(opening.whole).data() == opening.text.data();
        const Line comment = take(rest_.text.size());
        sawMovesInComment_ = sawMovesInComment_ || (!beginsLine && isLineOfMoves(comment));
        return;
    }
    while (rest_.text.find('}') == std::string_view::npos) {
        const std::optional<Line> line = lines_.next();
        if (!line) {
            throw InputError(opening.start(),
                             phrase("Import", "This comment has no closing \"}\"."));
        }
        rest_ = *line;
    }
    take(rest_.text.find('}') + 1);
}

void PgnScanner::passBracket() {
    const Line bracket = take(1);
    if (bracket.text == ")") {
        depth_ = std::max(depth_ - 1, 0); // some people number their moves "1)"
    } else if (depth_++ == 0) {
        variation_ = bracket;
    }
}

Line PgnScanner::take(std::size_t length) {
    Line taken = rest_;
    taken.text = rest_.text.substr(0, length);
    rest_.text.remove_prefix(taken.text.size());
    return taken;
}

PgnToken PgnScanner::takeTag() {
    const Line opening = take(rest_.text.find('"') + 1);
    const std::string_view name = withoutSpaces(opening.text.substr(1, opening.text.size() - 2));
    const std::string_view text = rest_.text;
    // Programs forget to escape quotes, so only one before the bracket ends the value.
    for (std::size_t end = 0; end < text.size(); end += text[end] == '\\' ? 2 : 1) {
        const std::size_t after = text[end] == '"' ? text.find_first_not_of(" \t", end + 1) : end;
        if (text[end] == '"' && after < text.size() && text[after] == ']') {
            const Line value = take(end);
            take(after - end + 1);
            return {PgnToken::Kind::Tag, value, name};
        }
    }
    throw InputError(opening.start(),
                     phrase("Import", "This tag does not end in a quote and \"]\"."));
}

std::optional<PgnToken> PgnScanner::takeSymbol() {
    using Kind = PgnToken::Kind;
    if (const std::size_t length = moveNumberLength(rest_.text); length > 0) {
        return PgnToken{Kind::Number, take(length)};
    }
    const Line symbol = take(symbolLength(rest_.text));
    if (loose::isAmong(symbol.text, "-- Z0 z0 null Null 0000 @@@@")) {
        return PgnToken{Kind::Null, symbol};
    }
    if (loose::isAmong(symbol.text, "* 1-0 0-1 1/2-1/2 ½-½")) {
        return PgnToken{Kind::Result, symbol};
    }
    if (isAnnotation(symbol.text)) {
        return std::nullopt;
    }
    return PgnToken{ascii::parseCount(symbol.text) ? Kind::Number : Kind::Word, symbol};
}

void PgnScanner::requireMainLine() const {
    if (depth_ > 0) {
        throw InputError(variation_.start(),
                         phrase("Import", "This variation has no closing \")\"."));
    }
}

bool beginsPgnTag(std::string_view text) {
    if (!text.starts_with('[')) {
        return false;
    }
    const auto isBlank = [](char c) { return ascii::isSpace(c); };
    const auto isInName = [](char c) {
        return ascii::isLetter(c) || ascii::isDigit(c) || c == '_';
    };
    const std::string_view::iterator name = std::find_if_not(text.begin() + 1, text.end(), isBlank);
    const std::string_view::iterator quote =
        std::find_if_not(std::find_if_not(name, text.end(), isInName), text.end(), isBlank);
    return quote != text.end() && ascii::isLetter(*name) && *quote == '"';
}

std::string fromPgnString(std::string_view written) {
    std::string value;
    for (std::size_t index = 0; index < written.size(); ++index) {
        const std::string_view pair = written.substr(index, 2);
        index += pair == R"(\\)" || pair == R"(\")" ? 1 : 0;
        value += written[index];
    }
    return value;
}

std::string toPgnString(std::string_view value) {
    std::string written;
    for (const char character : value) {
        written += character == '\\' || character == '"' ? "\\" : "";
        written += character;
    }
    return written;
}

} // namespace caracole
