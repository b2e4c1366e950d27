#include "solver/format/hints.h"

#include "solver/format/lines.h"
#include "solver/model/ascii.h"

#include <algorithm>

namespace caracole {
namespace {

constexpr std::string_view blankName = "blank";

/// Removes "symbol=letter" and the comma after it. The symbol may itself be "=" or ",".
Meaning takeMeaning(std::string_view& text) {
    const std::size_t equals = text.find('=', 1);
    std::string_view rest = equals == std::string_view::npos ? "" : text.substr(equals + 1);
    const std::string_view meaning = takeCharacter(rest);
    const bool endsThere = rest.empty() || rest[0] == ',' || rest[0] == ';' || rest[0] == ' ';
    const std::string_view symbol = withoutSpaces(text.substr(0, equals));
    if (meaning.size() != 1 || !endsThere || symbol.find(',', 1) != std::string_view::npos) {
        throw InputError({}, phrase("Import", "Expected a symbol, \"=\" and one letter, as in "
                                              "0=W,1=B,2=., not \"%1\".")
                                 .arg(excerpt(text)));
    }
    rest = withoutSpaces(rest);
    text = withoutSpaces(rest.substr(rest.starts_with(',') || rest.starts_with(';') ? 1 : 0));
    return {ascii::toLower(symbol) == blankName ? "" : std::string(symbol), meaning[0]};
}

} // namespace

Legend parseLegend(std::string_view text) {
    Legend legend;
    for (text = withoutSpaces(text); !text.empty();) {
        Meaning meaning = takeMeaning(text);
        if (std::ranges::count(legend, meaning.symbol, &Meaning::symbol) > 0) {
            throw InputError(
                {}, phrase("Import", "\"%1\" is given two meanings.").arg(excerpt(meaning.symbol)));
        }
        legend.push_back(std::move(meaning));
    }
    return legend;
}

std::string legendText(const Legend& legend) {
    std::string text;
    for (const Meaning& meaning : legend) {
        text += text.empty() ? "" : ",";
        text += meaning.symbol.empty() ? std::string(blankName) : excerpt(meaning.symbol);
        text += {'=', meaning.letter};
    }
    return text;
}

} // namespace caracole
