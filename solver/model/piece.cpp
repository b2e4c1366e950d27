#include "solver/model/piece.h"

#include "solver/model/ascii.h"
#include "solver/model/board.h"

#include <algorithm>
#include <cassert>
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
        {"pawn", phrase("Piece", "Pawn"), Piece(Piece::Kind::Pawn)},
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

std::optional<Piece> parsePart(std::string_view name) {
    for (const NamedPiece& entry : namedPieces()) {
        if (entry.name == name) {
            return entry.piece;
        }
    }
    constexpr std::string_view prefix = "leaper";
    return name.starts_with(prefix) ? parseLeap(name.substr(prefix.size())) : std::nullopt;
}

bool isSlider(const Piece& part) {
    return part.kind() <= Piece::Kind::Bishop;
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

Piece Piece::joined(const std::vector<Piece>& pieces) {
    Piece compound(Kind::Compound);
    std::vector<Piece>& parts = compound.parts_;
    for (const Piece& piece : pieces) {
        parts.insert(parts.end(), piece.parts().begin(), piece.parts().end());
    }
    std::ranges::sort(parts, {},
                      [](const Piece& part) { return std::pair(part.kind_, part.leap_); });
    parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    assert(!parts.empty() && parts.back().kind_ != Kind::Pawn);
    return parts.size() == 1 ? parts.front() : compound;
}

std::optional<Piece> Piece::parse(std::string_view name) {
    const auto partCount = std::ranges::count(name, '+') + 1;
    if (partCount > mostParts) {
        return std::nullopt;
    }
    std::vector<Piece> parts;
    for (std::size_t begin = 0; begin <= name.size();) {
        const std::size_t end = std::min(name.find('+', begin), name.size());
        const std::optional<Piece> part =
            parsePart(ascii::toLower(ascii::trimmed(name.substr(begin, end - begin))));
        if (!part || part->kind_ == Kind::Pawn) {
            return partCount == 1 ? part : std::nullopt;
        }
        parts.push_back(*part);
        begin = end + 1;
    }
    return joined(parts);
}

std::vector<Piece> Piece::named() {
    std::vector<Piece> pieces;
    for (const NamedPiece& entry : namedPieces()) {
        if (entry.piece.kind_ != Kind::Pawn) {
            pieces.push_back(entry.piece);
        }
    }
    return pieces;
}

bool Piece::slides() const {
    return isSlider(parts().front());
}

bool Piece::isUniform() const {
    return kind_ != Kind::Pawn && slides() == isSlider(parts().back());
}

int Piece::reach() const {
    return std::ranges::max(steps()).rows;
}

bool Piece::changesColour() const {
    return std::ranges::all_of(parts(), [](const Piece& part) {
        return part.kind_ == Kind::Leaper && (part.leap_.rows + part.leap_.columns) % 2 != 0;
    });
}

std::vector<Offset> Piece::steps() const {
    if (kind_ == Kind::Pawn) {
        return {{-1, -1}, {-1, 1}};
    }
    std::vector<Offset> steps;
    for (const Piece& part : parts()) {
        if (part.kind_ == Kind::Leaper) {
            addReflections(part.leap_, steps);
            continue;
        }
        if (part.kind_ != Kind::Bishop) {
            addReflections({0, 1}, steps);
        }
        if (part.kind_ != Kind::Rook) {
            addReflections({1, 1}, steps);
        }
    }
    std::sort(steps.begin(), steps.end());
    steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
    return steps;
}

std::string Piece::name() const {
    if (kind_ == Kind::Compound) {
        std::string text;
        for (const Piece& part : parts_) {
            text += (text.empty() ? "" : " + ") + part.name();
        }
        return text;
    }
    if (const NamedPiece* entry = entryOf(*this)) {
        return std::string(entry->name);
    }
    return "leaper " + std::to_string(leap_.rows) + "," + std::to_string(leap_.columns);
}

Message Piece::label() const {
    if (kind_ == Kind::Compound) {
        Message text = parts_.front().label();
        for (const Piece& part : parts().subspan(1)) {
            text = phrase("Piece", "%1 + %2").arg(std::move(text)).arg(part.label());
        }
        return text;
    }
    if (const NamedPiece* entry = entryOf(*this)) {
        return entry->label;
    }
    return phrase("Piece", "Leaper (%1,%2)").arg(leap_.rows).arg(leap_.columns);
}

Rays::Rays(Piece piece, bool facesDown) : piece_(std::move(piece)), slides_(piece_.slides()) {
    const int forward = facesDown && piece_.kind() == Piece::Kind::Pawn ? -1 : 1;
    // Sliders come first, so a slide takes the place of a leap to its first square.
    for (const Piece& part : piece_.parts()) {
        for (const Offset step : part.steps()) {
            if (std::ranges::count(rays_, step, &Ray::step) == 0) {
                rays_.push_back({{forward * step.rows, step.columns}, isSlider(part)});
            }
        }
    }
}

std::optional<Offset> Rays::stepTowards(Square from, Square to) const {
    const Offset whole = to - from;
    if (std::ranges::find(rays_, whole, &Ray::step) != rays_.end()) {
        return whole;
    }
    const int count = std::max({std::abs(whole.rows), std::abs(whole.columns), 1});
    const Offset step{whole.rows / count, whole.columns / count};
    const bool isSlide = Offset{step.rows * count, step.columns * count} == whole &&
                         std::ranges::find(rays_, Ray{step, true}) != rays_.end();
    return isSlide ? std::optional(step) : std::nullopt;
}

} // namespace caracole
