#pragma once

#include "solver/model/square.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace caracole {

/// A text for people, kept as a value so that it can be translated where it is shown.
///
///     phrase("Capture", "%1 is out of reach.").arg(board.name(pawn)).about({pawn})
///     pluralPhrase("Capture", "%n pawn(s) left.").count(3)
///
/// lupdate finds the two calls only with exactly two string literals. In a plural, only endings
/// written "(s)" may vary with the count, so that English needs no catalogue here.
class Message {
public:
    /// Gives the pattern to use for a source text; `count` is -1 unless it is a plural.
    using Catalogue =
        std::function<std::string(const char* context, const char* source, int count)>;

    Message() = default;
    Message(const char* context, const char* source) : context_(context), source_(source) {}

    /// Text that is shown as it is, such as a user's own.
    static Message verbatim(std::string text);

    /// Fills the next of %1 to %9.
    Message arg(Message value) &&;
    Message arg(std::string text) &&;
    Message arg(std::int64_t number) &&;
    /// Fills %n and chooses the plural form.
    Message count(int count) &&;
    /// Names the squares that a viewer should look at.
    Message about(std::vector<Square> squares) &&;

    bool isEmpty() const { return source_ == nullptr && verbatim_.empty(); }
    const std::vector<Square>& squares() const { return squares_; }

    std::string english() const;
    std::string render(const Catalogue& catalogue) const;

private:
    const char* context_ = nullptr;
    const char* source_ = nullptr;
    std::string verbatim_;
    std::vector<Message> arguments_;
    std::optional<int> count_;
    std::vector<Square> squares_;
};

inline Message phrase(const char* context, const char* source) {
    return {context, source};
}

inline Message pluralPhrase(const char* context, const char* source) {
    return {context, source};
}

/// One sentence after another.
inline Message followedBy(Message first, Message second) {
    return phrase("Reason", "%1 %2").arg(std::move(first)).arg(std::move(second));
}

} // namespace caracole
