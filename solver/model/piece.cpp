#include "solver/model/piece.h"

#include "solver/model/ascii.h"
#include "solver/model/board.h"

#include <algorithm>
#include <cstdlib>

namespace caracole {
namespace {

struct NamedPiece {
    std::string_view name;
    Message label;
    Piece piece;
};

const std::vector<NamedPiece>& namedPieces() {
    static const std::vector<NamedPiece> pieces = {
        {"knight", phrase("Piece", "Knight"), Piece::leaper(1, 2)},
        {"king", phrase("Piece", "King"), Piece(Piece::Kind::King)},
        {"rook", phrase("Piece", "Rook"), Piece(Piece::Kind::Rook)},
        {"bishop", phrase("Piece", "Bishop"), Piece(Piece::Kind::Bishop)},
        {"queen", phrase("Piece", "Queen"), Piece(Piece::Kind::Queen)},
        {"camel", phrase("Piece", "Camel (1,3)"), Piece::leaper(1, 3)},
        {"zebra", phrase("Piece", "Zebra (2,3)"), Piece::leaper(2, 3)},
        {"giraffe", phrase("Piece", "Giraffe (1,4)"), Piece::leaper(1, 4)},
        {"wazir", phrase("Piece", "Wazir (0,1)"), Piece::leaper(0, 1)},
        {"ferz", phrase("Piece", "Ferz (1,1)"), Piece::leaper(1, 1)},
    };
    return pieces;
}

const NamedPiece* entryOf(const Piece& piece) {
    for (const NamedPiece& entry : namedPieces()) {
        if (entry.piece == piece) {
            return &entry;
        }
    }
    return nullptr;
}

std::optional<Piece> parseLeap(std::string_view distances) {
    const std::size_t comma = distances.find(',');
    if (comma == std::string_view::npos) {
        return std::nullopt;
    }
    const auto oneWay = ascii::parseCount(ascii::trimmed(distances.substr(0, comma)));
    const auto otherWay = ascii::parseCount(ascii::trimmed(distances.substr(comma + 1)));
    if (!oneWay || !otherWay) {
        return std::nullopt;
    }
    const int longer = std::max(*oneWay, *otherWay);
    if (longer == 0 || longer > Board::largestSide) {
        return std::nullopt;
    }
    return Piece::leaper(*oneWay, *otherWay);
}

void addReflections(Offset shape, std::vector<Offset>& steps) {
    for (const int down : {-1, 1}) {
        for (const int right : {-1, 1}) {
            steps.push_back({down * shape.rows, right * shape.columns});
            steps.push_back({down * shape.columns, right * shape.rows});
        }
    }
}

} // namespace

Piece Piece::leaper(int oneWay, int otherWay) {
    Piece piece;
    piece.leap_ = {std::min(oneWay, otherWay), std::max(oneWay, otherWay)};
    return piece;
}

std::optional<Piece> Piece::parse(std::string_view name) {
    const std::string lower = ascii::toLower(ascii::trimmed(name));
    for (const NamedPiece& entry : namedPieces()) {
        if (entry.name == lower) {
            return entry.piece;
        }
    }
    constexpr std::string_view prefix = "leaper";
    return lower.starts_with(prefix) ? parseLeap(lower.substr(prefix.size())) : std::nullopt;
}

std::vector<Piece> Piece::named() {
    std::vector<Piece> pieces;
    for (const NamedPiece& entry : namedPieces()) {
        pieces.push_back(entry.piece);
    }
    return pieces;
}

bool Piece::changesColour() const {
    return kind_ == Kind::Leaper && (leap_.rows + leap_.columns) % 2 != 0;
}

std::vector<Offset> Piece::steps() const {
    std::vector<Offset> steps;
    if (kind_ == Kind::Leaper) {
        addReflections(leap_, steps);
    } else {
        if (kind_ != Kind::Bishop) {
            addReflections({0, 1}, steps);
        }
        if (kind_ != Kind::Rook) {
            addReflections({1, 1}, steps);
        }
    }
    std::sort(steps.begin(), steps.end());
    steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
    return steps;
}

std::string Piece::name() const {
    if (const NamedPiece* entry = entryOf(*this)) {
        return std::string(entry->name);
    }
    return "leaper " + std::to_string(leap_.rows) + "," + std::to_string(leap_.columns);
}

Message Piece::label() const {
    if (const NamedPiece* entry = entryOf(*this)) {
        return entry->label;
    }
    return phrase("Piece", "Leaper (%1,%2)").arg(leap_.rows).arg(leap_.columns);
}

std::optional<Offset> Rays::stepTowards(Square from, Square to) const {
    const Offset whole = to - from;
    const int count = slides_ ? std::max({std::abs(whole.rows), std::abs(whole.columns), 1}) : 1;
    const Offset step{whole.rows / count, whole.columns / count};
    const bool isRay = Offset{step.rows * count, step.columns * count} == whole &&
                       std::find(steps_.begin(), steps_.end(), step) != steps_.end();
    return isRay ? std::optional(step) : std::nullopt;
}

} // namespace caracole
