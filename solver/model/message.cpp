#include "solver/model/message.h"

#include <string_view>
#include <utility>

namespace caracole {

Message Message::verbatim(std::string text) {
    Message message;
    message.verbatim_ = std::move(text);
    return message;
}

Message Message::arg(Message value) && {
    arguments_.push_back(std::move(value));
    return std::move(*this);
}

Message Message::arg(std::string text) && {
    return std::move(*this).arg(verbatim(std::move(text)));
}

Message Message::arg(std::int64_t number) && {
    return std::move(*this).arg(std::to_string(number));
}

Message Message::count(int count) && {
    count_ = count;
    return std::move(*this);
}

Message Message::about(std::vector<Square> squares) && {
    squares_ = std::move(squares);
    return std::move(*this);
}

std::string Message::english() const {
    return render([](const char*, const char* source, int) { return std::string(source); });
}

// One pass over the pattern, so that a "%1" inside a user's text stays as it is.
std::string Message::render(const Catalogue& catalogue) const {
    if (source_ == nullptr) {
        return verbatim_;
    }
    constexpr std::string_view pluralEnding = "(s)";
    const std::string pattern = catalogue(context_, source_, count_.value_or(-1));
    std::string text;
    for (std::string_view rest = pattern; !rest.empty();) {
        const int argument = rest.size() > 1 && rest[0] == '%' ? rest[1] - '1' : -1;
        if (count_ && rest.starts_with(pluralEnding)) {
            text += *count_ == 1 ? "" : "s";
            rest.remove_prefix(pluralEnding.size());
        } else if (count_ && rest.starts_with("%n")) {
            text += std::to_string(*count_);
            rest.remove_prefix(2);
        } else if (argument >= 0 && argument < std::ssize(arguments_)) {
            text += arguments_[argument].render(catalogue);
            rest.remove_prefix(2);
        } else {
            text += rest.front();
            rest.remove_prefix(1);
        }
    }
    return text;
}

} // namespace caracole
