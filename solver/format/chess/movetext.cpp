#include "solver/format/chess/movetext.h"

#include "solver/format/loose/cells/words.h"
#include "solver/model/ascii.h"

#include <algorithm>

namespace caracole {
namespace {

bool couldBeChessMove(std::string_view word) {
    const auto endsColumn = [](char one, char next) {
        return ascii::isLetter(one) && ascii::isDigit(next);
    };
    if (word.find('/') != std::string_view::npos) {
        return false;
    }
    return std::ranges::adjacent_find(word, endsColumn) != word.end() || word.starts_with("O-O") ||
           word.starts_with("0-0");
}

} // namespace

std::optional<Movetext> Movetext::of(const LineReader& lines) {
    using Kind = PgnToken::Kind;
    Movetext moves;
    PgnScanner scanner(lines);
    bool namesPiece = false;
    bool hasSignOfPgn = false;
    bool hasEnded = false;
    try {
        while (const std::optional<PgnToken> token = scanner.next()) {
            const std::string_view word = token->line.text;
            if (hasEnded || token->kind == Kind::Tag ||
                (token->kind == Kind::Word && !couldBeChessMove(word))) {
                return std::nullopt;
            }
            namesPiece = namesPiece || namesItsPiece(word);
            hasEnded = token->kind == Kind::Result;
            hasSignOfPgn = hasSignOfPgn || hasEnded || token->kind == Kind::Null;
            moves.add(*token);
        }
    } catch (const InputError&) {
        return std::nullopt;
    }
    // In other lists, brackets and semicolons stand around moves that count.
    const bool isPlainList = !hasSignOfPgn && scanner.sawMovesInComment();
    const int signs = int{moves.isNumbered()} + int{namesPiece} + int{hasSignOfPgn};
    return signs >= 2 && !isPlainList && !moves.isEmpty() ? std::optional(std::move(moves))
                                                          : std::nullopt;
}

void Movetext::add(const PgnToken& token) {
    const std::string_view word = token.line.text;
    if (token.kind == PgnToken::Kind::Number) {
        isNumbered_ = true;
        turnsGone_ = word.ends_with("..") || word.ends_with("…") ? 1 : 0;
    } else if (token.kind == PgnToken::Kind::Null) {
        takeTurn();
    } else if (token.kind == PgnToken::Kind::Word) {
        keep(token.line);
        if (couldBeChessMove(word)) {
            sides_.push_back(takeTurn());
            reply_ = reply_.empty() && sides_.back() != sides_.front() ? word : reply_;
        } else {
            isOvercrowded_ = true;
        }
    }
}

Side Movetext::takeTurn() {
    isOvercrowded_ = isOvercrowded_ || turnsGone_ >= 2;
    return turnsGone_++ == 0 ? Side::White : Side::Black;
}

void Movetext::keep(const Line& word) {
    // Else each of many games on one line would be padded to its end.
    constexpr std::size_t widestGap = 1000;
    const char* gapStart = word.whole.data();
    if (text_.empty()) {
        linesBefore_ = word.number - 1;
    } else if (word.number == latest_.number) {
        gapStart = latest_.text.data() + latest_.text.size();
    } else {
        text_.append(word.number - latest_.number, '\n');
    }
    const std::string_view gap(gapStart, word.text.data());
    text_.append(loose::characterCount(gap.substr(0, widestGap)), ' ').append(word.text);
    latest_ = word;
}

bool namesItsPiece(std::string_view word) {
    const std::string_view first = firstCharacter(word);
    return loose::isAmong(first, "K Q R B N ♔ ♕ ♖ ♗ ♘ ♚ ♛ ♜ ♝ ♞") &&
           word.size() > first.size() + 1 && couldBeChessMove(word.substr(first.size()));
}

} // namespace caracole
