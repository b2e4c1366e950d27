#include "solver/model/men.h"

#include <algorithm>
#include <utility>

namespace caracole {
namespace {

Artwork artworkOf(Piece piece) {
    switch (piece.kind()) {
    case Piece::Kind::King:
        return Artwork::King;
    case Piece::Kind::Rook:
        return Artwork::Rook;
    case Piece::Kind::Bishop:
        return Artwork::Bishop;
    case Piece::Kind::Queen:
        return Artwork::Queen;
    case Piece::Kind::Leaper:
        break;
    }
    return Artwork::Knight;
}

template <typename Test> std::string symbolsWhere(std::span<const Man> rows, Test test) {
    std::string symbols;
    for (const Man& man : rows) {
        if (test(man)) {
            symbols += man.symbol;
        }
    }
    return symbols;
}

} // namespace

Man Man::as(Piece piece) const {
    return {{symbol, name, side, artworkOf(piece), isSingle}, role, Rays(piece), piece.label()};
}

bool Man::operator==(const Man& other) const {
    return symbol == other.symbol && side == other.side && artwork == other.artwork &&
           isSingle == other.isSingle && role == other.role && rays == other.rays;
}

Men::Men(std::vector<Man> rows) {
    const auto table = std::make_shared<Table>();
    table->rows = std::move(rows);
    table_ = table;
    for (const Man& man : table->rows) {
        assert(man.symbol != letter::empty && man.symbol != letter::hole && !find(man.symbol));
        table->bySymbol[static_cast<unsigned char>(man.symbol)] = &man;
    }
    if (std::ranges::count(table->rows, Role::Mover, &Man::role) == 1 && firstMover().isSingle) {
        table->walker = &firstMover();
    }
}

std::string Men::symbols() const {
    return symbolsWhere(rows(), [](const Man& /*man*/) { return true; });
}

std::string Men::symbols(Role role) const {
    return symbolsWhere(rows(), [&](const Man& man) { return man.role == role; });
}

std::string Men::symbols(Side side) const {
    return symbolsWhere(rows(), [&](const Man& man) { return man.side == side; });
}

const Man& Men::firstMover() const {
    const auto mover = std::ranges::find(table_->rows, Role::Mover, &Man::role);
    assert(mover != table_->rows.end());
    return *mover;
}

bool Men::moveAlike() const {
    return std::ranges::all_of(rows(), [first = firstMover().piece()](const Man& man) {
        return man.role != Role::Mover || man.piece() == first;
    });
}

std::optional<Square> Men::walkerOn(const Board& board) const {
    return walker() != nullptr ? board.findFirst(walker()->symbol) : std::nullopt;
}

bool Men::operator==(const Men& other) const {
    return table_ == other.table_ || std::ranges::equal(rows(), other.rows());
}

} // namespace caracole
