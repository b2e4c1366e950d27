#include "solver/format/chess/link.h"

#include "solver/format/chess/placement.h"
#include "solver/format/loose/cells/words.h"
#include "solver/model/ascii.h"

#include <uriparser/Uri.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

namespace caracole {
namespace {

/// "lichess.org/…", unlike a row of a grid such as "k.P/…".
bool beginsWithHost(std::string_view word) {
    const std::string_view host = word.substr(0, word.find_first_of("/?#:"));
    const std::string_view domain = host.substr(host.rfind('.') + 1);
    return host.size() < word.size() && host.size() > domain.size() + 1 && host[0] != '.' &&
           domain.size() > 1 && std::ranges::all_of(domain, ascii::isLower) && !isAllRanks(domain);
}

/// Sites write the spaces of FEN as "_" or "+".
std::string decoded(const UriTextRangeA& part) {
    std::string text(part.first, part.afterLast);
    text.resize(uriUnescapeInPlaceExA(text.data(), URI_TRUE, URI_BR_DONT_TOUCH) - text.data());
    std::ranges::replace_if(
        text, [](char c) { return c == '_' || c == '\0' || ascii::isSpace(c); }, ' ');
    return text;
}

std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        parts.push_back(text.substr(0, text.find_first_of(separators)));
        text.remove_prefix(std::min(parts.back().size() + 1, text.size()));
    }
    return parts;
}

/// Whether most of a step of a path is written as a rank is.
bool resemblesRank(std::string_view step) {
    const auto fitting = std::ranges::count_if(step, [](const char& c) {
        return isAllRanks({&c, 1});
    });
    return 2 * fitting > std::ssize(step);
}

/// The last run of ranks. A damaged one is kept, so that it is reported and not dropped.
std::string ranksOfPath(std::string_view path) {
    const std::string_view fields = path.substr(std::min(path.find(' '), path.size()));
    std::vector<std::string_view> steps = splitAt(path.substr(0, path.size() - fields.size()), "/");
    const auto isWord = [](std::string_view step) {
        return !resemblesRank(step) && std::ranges::none_of(step, ascii::isDigit);
    };
    while (!steps.empty() && isWord(steps.back())) {
        steps.pop_back();
    }
    std::size_t first = steps.size() - (steps.empty() ? 0 : 1);
    for (; first > 0; --first) {
        const std::string_view step = steps[first - 1];
        const bool followsRank = first > 1 && isAllRanks(steps[first - 2]) &&
                                 widthOfRank(steps[first - 2]) == widthOfRank(steps.back());
        const bool isDamaged =
            followsRank || (resemblesRank(step) && widthOfRank(step) == widthOfRank(steps.back()));
        if (!isAllRanks(step) && !isDamaged) {
            break;
        }
    }
    if (first == steps.size()) {
        return {};
    }
    return std::string(steps[first].data(), steps.back().data() + steps.back().size())
        .append(fields);
}

/// Adds what a field of a query holds, such as "fen=…" or "moves=…", each part after a space.
void openField(std::string_view field, std::string& positions, std::string& moves) {
    bool holdsMoves = false;
    for (const std::string_view part : splitAt(field, "=")) {
        std::string text = decoded({part.data(), part.data() + part.size()});
        if (const std::string ranks = ranksOfPath(text); !placementIn(ranks).empty()) {
            positions += ' ' + ranks;
        } else if (holdsMoves) {
            std::ranges::replace(text, ',', ' ');
            moves += ' ' + text;
        } else {
            holdsMoves = loose::isAmong(ascii::toLower(text), "moves move play line pgn solution");
        }
    }
}

/// Nothing if it is no link.
std::optional<std::string> openedLink(std::string_view word) {
    const std::size_t scheme = word.find("://");
    if (scheme == std::string_view::npos && !beginsWithHost(word)) {
        return std::nullopt;
    }
    const std::string link =
        std::string("//").append(word.substr(scheme == std::string_view::npos ? 0 : scheme + 3));
    UriUriA uri;
    if (uriParseSingleUriExA(&uri, link.data(), link.data() + link.size(), nullptr) !=
        URI_SUCCESS) {
        return std::nullopt;
    }
    const std::unique_ptr<UriUriA, decltype(&uriFreeUriMembersA)> owner(&uri, uriFreeUriMembersA);
    std::string path;
    for (const UriPathSegmentA* step = uri.pathHead; step != nullptr; step = step->next) {
        path.append("/").append(decoded(step->text));
    }
    std::string positions = ranksOfPath(path);
    std::string moves;
    for (const UriTextRangeA& part : {uri.query, uri.fragment}) {
        for (const std::string_view field : splitAt({part.first, part.afterLast}, "&?")) {
            openField(field, positions, moves);
        }
    }
    // The word keeps a move such as "Nb3" from being taken for a rank.
    return positions.empty() || moves.empty() ? positions : positions + " solution" + moves;
}

} // namespace

std::string withLinksOpened(std::string_view text) {
    // All that cannot stand in a link, and the round brackets that people put around one.
    const auto endsLink = [](char c) {
        return c <= ' ' || c > '~' ||
               std::string_view("\"'`<>()[]{}|\\^").find(c) != std::string_view::npos;
    };
    std::string opened;
    while (!text.empty()) {
        std::string_view word(text.begin(), std::ranges::find_if(text, endsLink));
        const std::size_t end = std::min(word.size() + 1, text.size());
        word = word.substr(0, word.find_last_not_of(".,;:!?") + 1);
        opened.append(openedLink(word).value_or(std::string(word)))
            .append(text.substr(word.size(), end - word.size()));
        text.remove_prefix(end);
    }
    return opened;
}

} // namespace caracole
