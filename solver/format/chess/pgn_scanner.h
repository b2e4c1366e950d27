#pragma once

#include "solver/format/lines.h"

#include <optional>
#include <string>
#include <string_view>

namespace caracole {

struct PgnToken {
    enum class Kind {
        Tag,
        Number, ///< "12.", "12..." or the dots alone
        Null,   ///< a side passes
        Result,
        Word, ///< a move, or whatever stands in its place
    };

    Kind kind = Kind::Word;
    /// Of a tag, the value as it is written between the quotes.
    Line line;
    std::string_view tagName{};
};

/// Cuts PGN into the tokens of its main lines. It passes over comments, variations, annotations
/// and `%` lines.
class PgnScanner {
public:
    explicit PgnScanner(const LineReader& lines) : lines_(lines) {}

    /// Throws `InputError` on a tag, comment or variation that never ends.
    std::optional<PgnToken> next();

    /// Whether a `;` stood before more moves, as it does in a list that is no PGN.
    bool sawMovesInComment() const { return sawMovesInComment_; }

private:
    bool reachToken();
    void passComment();
    void passBracket();
    Line take(std::size_t length);
    PgnToken takeTag();
    std::optional<PgnToken> takeSymbol();
    void requireMainLine() const;

    LineReader lines_;
    /// Its text is what is left of the line.
    Line rest_;
    int depth_ = 0;
    Line variation_;
    bool sawMovesInComment_ = false;
};

/// Whether the text begins as `[Event "` does.
bool beginsPgnTag(std::string_view text);

/// A tag's value without its escapes, and the reverse.
std::string fromPgnString(std::string_view written);
std::string toPgnString(std::string_view value);

} // namespace caracole
