#include "solver/format/chess/fen_lines.h"

#include "solver/format/chess/link.h"
#include "solver/format/chess/placement.h"

#include <algorithm>

namespace caracole {
namespace {

constexpr std::string_view aroundPositions = "\"'`[]()<>{}=:,;_";

/// Whether the second of two words carries on the ranks of the first.
bool carriesOn(std::string_view one, std::string_view next) {
    one.remove_prefix(one.find_last_of(aroundPositions) + 1);
    next = next.substr(0, next.find_first_of(aroundPositions));
    if (!isAllRanks(one) || !isAllRanks(next) || next == "b") {
        return false;
    }
    const int width = widthOfRank(one.substr(0, one.find('/')));
    if (one.ends_with('/') && next.ends_with('/')) {
        // Some programs end every position with a slash.
        return std::ranges::count(one, '/') < std::max(width, 2);
    }
    const std::size_t slash = one.rfind('/');
    return one.ends_with('/') || next.starts_with('/') ||
           (slash != std::string_view::npos &&
            widthOfRank(one.substr(slash + 1)) + widthOfRank(next.substr(0, next.find('/'))) ==
                width);
}

/// Joins words, with a space between them unless it would break a position.
struct Mender {
    void add(std::string_view words) {
        for (std::string_view word = takeWord(words); !word.empty(); word = takeWord(words)) {
            const bool joins = carriesOn(latest, word);
            text.append(joins || text.empty() ? "" : " ").append(word);
            wasBroken = wasBroken || joins;
            hadPosition = hadPosition || !placementIn(word).empty();
            latest = word;
        }
    }

    bool takes(std::string_view words) const { return carriesOn(latest, takeWord(words)); }

    /// "k / P / p" in a legend is no position, though it would look like one without its spaces.
    bool isCredible() const {
        const std::string_view placement = placementIn(text);
        if (placement.empty()) {
            return false;
        }
        const std::string_view rest(placement.data() + placement.size(), text.data() + text.size());
        return hadPosition || afterFenFields(rest) != rest;
    }

    std::string text;
    std::string latest;
    bool wasBroken = false;
    bool hadPosition = false;
};

FenLine rewrittenAs(std::string text, const Line& line, bool wasBroken) {
    auto owned = std::make_shared<const std::string>(std::move(text));
    return {{*owned, line.number, withoutSpaces(*owned)}, owned, wasBroken};
}

} // namespace

std::optional<FenLine> takeFenLine(LineReader& lines) {
    const std::optional<Line> line = lines.next();
    if (!line) {
        return std::nullopt;
    }
    LineReader ahead = lines;
    if (line->text.find('/') == std::string_view::npos &&
        line->text.find('%') == std::string_view::npos &&
        !(isAllRanks(line->text) && ahead.next().value_or(Line()).text.starts_with('/'))) {
        return FenLine{*line};
    }
    const std::string opened = withLinksOpened(line->text);
    Mender mender;
    mender.add(opened);
    ahead = lines;
    LineReader afterLast = lines;
    for (std::optional<Line> next = ahead.next(); next && mender.takes(next->text);
         next = ahead.next()) {
        mender.add(next->text);
        afterLast = ahead;
    }
    lines = afterLast;
    if (mender.wasBroken && mender.isCredible()) {
        return rewrittenAs(std::move(mender.text), *line, true);
    }
    return opened == line->text ? FenLine{*line} : rewrittenAs(opened, *line, false);
}

FenLine closedUp(const Line& line) {
    Mender mender;
    mender.add(line.text);
    return mender.wasBroken ? rewrittenAs(std::move(mender.text), line, true) : FenLine{line};
}

} // namespace caracole
