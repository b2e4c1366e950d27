#include "solver/model/men.h"

#include <algorithm>
#include <utility>

namespace caracole {
namespace {

/// A compound looks like its first part.
Artwork artworkOf(const Piece& piece) {
    switch (piece.parts().front().kind()) {
    case Piece::Kind::King:
        return Artwork::King;
    case Piece::Kind::Rook:
        return Artwork::Rook;
    case Piece::Kind::Bishop:
        return Artwork::Bishop;
    case Piece::Kind::Queen:
        return Artwork::Queen;
    case Piece::Kind::Pawn:
        return Artwork::Pawn;
    default:
        return Artwork::Knight;
    }
}

/// The chessmen have whole phrases, since an adjective or an article depends on its noun.
struct Wording {
    Piece piece;
    Message white;
    Message black;
    Message subject;
};

const std::vector<Wording>& chessWordings() {
    using Kind = Piece::Kind;
    static const std::vector<Wording> wordings = {
        {Piece(Kind::King), phrase("Man", "White king"), phrase("Man", "Black king"),
         phrase("Man", "The king on %1")},
        {Piece(Kind::Queen), phrase("Man", "White queen"), phrase("Man", "Black queen"),
         phrase("Man", "The queen on %1")},
        {Piece(Kind::Rook), phrase("Man", "White rook"), phrase("Man", "Black rook"),
         phrase("Man", "The rook on %1")},
        {Piece(Kind::Bishop), phrase("Man", "White bishop"), phrase("Man", "Black bishop"),
         phrase("Man", "The bishop on %1")},
        {Piece(), phrase("Man", "White knight"), phrase("Man", "Black knight"),
         phrase("Man", "The knight on %1")},
        {Piece(Kind::Pawn), phrase("Man", "White pawn"), phrase("Man", "Black pawn"),
         phrase("Man", "The pawn on %1")},
    };
    return wordings;
}

Wording wordingOf(const Piece& piece) {
    const auto found = std::ranges::find(chessWordings(), piece, &Wording::piece);
    if (found != chessWordings().end()) {
        return *found;
    }
    return {piece, phrase("Man", "%1, white").arg(piece.label()),
            phrase("Man", "%1, black").arg(piece.label()), phrase("Man", "The piece on %1")};
}

} // namespace

Man Man::as(const Piece& piece) const {
    return {{symbol, name, side, artworkOf(piece), isSingle},
            role,
            Rays(piece, side == Side::Black),
            piece.label()};
}

Message Man::on(std::string square) const {
    return (isStar() ? phrase("Man", "The star on %1") : wordingOf(piece()).subject)
        .arg(std::move(square));
}

bool Man::operator==(const Man& other) const {
    return symbol == other.symbol && side == other.side && artwork == other.artwork &&
           isSingle == other.isSingle && role == other.role && rays == other.rays;
}

Man Definition::inRole(Role role) const {
    const Wording wording = wordingOf(piece);
    Message name = side == Side::White ? wording.white : wording.black;
    if (side == Side::Neutral) {
        name = phrase("Man", "%1, lettered %2").arg(piece.label()).arg(std::string(1, symbol));
    }
    return Man{{symbol, std::move(name), side}, role}.as(piece);
}

const std::vector<Definition>& chessmen() {
    static const std::vector<Definition> men = [] {
        constexpr std::string_view letters = "KQRBNPkqrbnp";
        std::vector<Definition> rows;
        for (const Side side : {Side::White, Side::Black}) {
            for (const Wording& wording : chessWordings()) {
                rows.push_back({letters[rows.size()], side, wording.piece});
            }
        }
        return rows;
    }();
    return men;
}

Man UnclearLetter::standIn() const {
    return {{symbol, phrase("Man", "Unclear letter %1").arg(std::string(1, symbol)), Side::Neutral,
             Artwork::Wall},
            Role::Obstacle};
}

bool Roster::redefines(char symbol) const {
    return std::ranges::count(defined, symbol, &Definition::symbol) > 0 ||
           std::ranges::count(unclear, symbol, &UnclearLetter::symbol) > 0 ||
           (isChess && std::ranges::count(chessmen(), symbol, &Definition::symbol) > 0);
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
        walker_ = &firstMover();
    }
}

std::string Men::symbols() const {
    return symbolsWhere([](const Man& /*man*/) { return true; });
}

std::string Men::symbols(Role role) const {
    return symbolsWhere([&](const Man& man) { return man.role == role; });
}

std::string Men::symbols(Side side) const {
    return symbolsWhere([&](const Man& man) { return man.side == side; });
}

std::vector<const Man*> Men::on(const Board& board) const {
    std::vector<const Man*> kinds;
    for (const Man& man : rows()) {
        if (board.findFirst(man.symbol)) {
            kinds.push_back(&man);
        }
    }
    return kinds;
}

const Man& Men::firstMover() const {
    if (walker_ != nullptr) {
        return *walker_;
    }
    const auto mover = std::ranges::find(table_->rows, Role::Mover, &Man::role);
    return mover != table_->rows.end() ? *mover : table_->rows.front();
}

Men Men::withWalker(const Man* walker) const {
    assert(walker == nullptr || walker == find(walker->symbol));
    Men copy = *this;
    copy.walker_ = walker;
    return copy;
}

std::optional<Square> Men::walkerOn(const Board& board) const {
    return walker() != nullptr ? board.findFirst(walker()->symbol) : std::nullopt;
}

std::vector<Square> Men::blackKingsOn(const Board& board) const {
    return board.find(symbolsWhere(
        [](const Man& man) { return man.side == Side::Black && man.is(Piece::Kind::King); }));
}

bool Men::operator==(const Men& other) const {
    const auto walking = [](const Men& men) { return men.walker_ ? men.walker_->symbol : '\0'; };
    return walking(*this) == walking(other) &&
           (table_ == other.table_ || std::ranges::equal(rows(), other.rows()));
}

} // namespace caracole
