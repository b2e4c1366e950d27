#include "app/widgets/overlays/what_if_overlay.h"

#include "app/common/wording.h"
#include "app/control/workspace.h"
#include "app/render/board_theme.h"
#include "app/widgets/kit/appearance.h"
#include "solver/puzzles/registry.h"

#include <QComboBox>

#include <algorithm>
#include <cstdlib>

namespace caracole {
namespace {

using Kind = ChangeEffect::Kind;

QString signedText(int difference) {
    const QString sign = difference > 0 ? "+" : "−";
    return difference == 0 ? "0" : sign + QString::number(std::abs(difference));
}

/// Orange for longer and blue for shorter, deeper for a greater change. No change stays faint.
QColor colourOfDifference(int difference) {
    const double depth = std::min(1.0, (std::abs(difference) - 1) / 7.0);
    if (difference > 0) {
        return blended(QColor(0xf7a23b), QColor(0xb8430b), depth);
    }
    return difference < 0 ? blended(QColor(0x8fbdea), QColor(0x1c4f9c), depth) : tileFill::plain;
}

Tile tileOfEffect(const ChangeEffect& effect, bool isPending, bool hasOneLength = false) {
    const auto valued = [&](const QString& text, const QColor& fill) {
        return effect.isProved ? Tile{text, fill} : unprovedTile(text, isPending);
    };
    switch (effect.kind) {
    case Kind::Change:
        return valued(hasOneLength ? "✓" : signedText(effect.difference),
                      colourOfDifference(effect.difference));
    case Kind::BecomesPossible:
        return valued("✓" + QString::number(effect.length), tileFill::success);
    case Kind::Impossible:
        return {"×", tileFill::impossible};
    case Kind::StillImpossible:
        return {"×", QColor(0x77706a)};
    case Kind::Unknown:
        break;
    }
    return unprovedTile({}, isPending);
}

Message describeEffect(const ChangeEffect& effect, bool isPending, const Puzzle& puzzle) {
    const Message length = typeOf(puzzle).lengthText(puzzle, effect.length);
    const std::string difference = signedText(effect.difference).toStdString();
    switch (effect.kind) {
    case Kind::Change:
        if (traitsOf(puzzle).hasOneLength) {
            return phrase("WhatIf", "it can still be solved");
        }
        if (!effect.isProved) {
            return phrase("WhatIf", "%1 found (%2), not proved").arg(length).arg(difference);
        }
        return effect.difference == 0 ? phrase("WhatIf", "still %1").arg(length)
                                      : phrase("WhatIf", "%1 (%2)").arg(length).arg(difference);
    case Kind::BecomesPossible:
        return (effect.isProved ? phrase("WhatIf", "becomes possible, in %1")
                                : phrase("WhatIf", "becomes possible, in %1 (not proved best)"))
            .arg(length);
    case Kind::Impossible:
        return phrase("WhatIf", "no solution");
    case Kind::StillImpossible:
        return phrase("WhatIf", "still no solution");
    case Kind::Unknown:
        break;
    }
    return isPending ? phrase("WhatIf", "still being worked out")
                     : phrase("WhatIf", "not known, since the search ended first");
}

} // namespace

WhatIfOverlay::WhatIfOverlay(const WindowParts& parts)
    : MapOverlay(parts, "whatIf"), choice_(new QComboBox) {
    choice_->setObjectName("whatIfChoice");
    choice_->setAccessibleName(tr("What changes"));
    choice_->setFocusPolicy(Qt::TabFocus);
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice_->setMinimumContentsLength(16);
    addControl(choice_);
    connect(choice_, &QComboBox::activated, this, [this] {
        const QVariant index = choice_->currentData();
        moved_ = index.isValid() ? std::optional(board_.square(index.toInt())) : std::nullopt;
        restart();
    });
}

WhatIfTable WhatIfOverlay::tableFor(const Puzzle& puzzle) {
    followChosenMan(puzzle.board);
    listChoices(puzzle);
    return WhatIfTable(puzzle, moved_);
}

// He stays chosen when he is dragged to another square, as the map invites.
void WhatIfOverlay::followChosenMan(const Board& board) {
    const Board before = std::exchange(board_, board);
    if (!moved_ || before.rows() != board.rows() || before.columns() != board.columns()) {
        moved_.reset();
    } else if (const char man = before.at(*moved_); board.at(*moved_) != man) {
        std::vector<Square> arrivals = board.find(man);
        std::erase_if(arrivals, [&](Square square) { return before.at(square) == man; });
        moved_ = arrivals.size() == 1 ? std::optional(arrivals.front()) : std::nullopt;
    }
}

void WhatIfOverlay::listChoices(const Puzzle& puzzle) {
    constexpr std::size_t mostListed = 256;
    const Men men = menOf(puzzle);
    std::vector<Square> squares = puzzle.board.find(men.symbols());
    std::ranges::stable_partition(squares,
                                  [&](Square at) { return men.is(board_.at(at), Role::Mover); });
    squares.resize(std::min(squares.size(), mostListed));
    choice_->clear();
    choice_->addItem(tr("Holes and squares"));
    for (const Square square : squares) {
        choice_->addItem(tr("%1: %2").arg(QString::fromStdString(board_.name(square)),
                                          translated(men[board_.at(square)].name)),
                         board_.index(square));
        if (square == moved_) {
            choice_->setCurrentIndex(choice_->count() - 1);
        }
    }
    choice_->setVisible(!squares.empty());
    moved_ = choice_->currentIndex() > 0 ? moved_ : std::nullopt;
}

QString WhatIfOverlay::describe(Square square) const {
    const Puzzle& puzzle = parts().workspace.puzzle();
    const std::optional<ChangeEffect> effect =
        table() != nullptr ? table()->effectOn(square) : std::nullopt;
    if (!effect) {
        return table() != nullptr && !moved_ && puzzle.board.exists(square)
                   ? tr("The puzzle needs this square")
                   : QString();
    }
    const QString change =
        moved_ ? tr("With the piece from %1 here").arg(QString::fromStdString(board_.name(*moved_)))
        : puzzle.board.exists(square) ? tr("As a hole")
                                      : tr("As a square");
    return tr("%1: %2").arg(change, translated(describeEffect(*effect, isWorking(), puzzle)));
}

std::optional<Tile> WhatIfOverlay::tileOn(Square square) const {
    const std::optional<ChangeEffect> effect = table()->effectOn(square);
    if (!effect) {
        return square == moved_
                   ? std::optional(Tile{"→", currentBoardTheme().trail, Tile::Border::Ring})
                   : std::nullopt;
    }
    Tile tile = tileOfEffect(*effect, isWorking(), table()->traits().hasOneLength);
    // A tile that tells of no change would only hide the shape.
    if (!board_.exists(square) &&
        (tile.fill.alpha() < 255 || effect->kind == Kind::StillImpossible)) {
        return std::nullopt;
    }
    return tile;
}

QString WhatIfOverlay::conclusion() const {
    if (table()->provedCount() < std::ssize(table()->freeSquares())) {
        return {};
    }
    return moved_ ? tr("If this piece stood elsewhere") : tr("If one square changed");
}

std::vector<TileLegend::Entry> WhatIfOverlay::legend() const {
    const auto proved = [](Kind kind, int difference = 0) {
        return tileOfEffect({.kind = kind, .difference = difference, .isProved = true}, false);
    };
    if (traitsOf(parts().workspace.puzzle()).hasOneLength) {
        return {{{"✓", proved(Kind::Change).fill}, tr("can still be solved")},
                {proved(Kind::Impossible), translated(phrase("Map", "no solution"))},
                unprovedEntry()};
    }
    return {{proved(Kind::Change), tr("same")},
            {proved(Kind::Change, 2), tr("longer")},
            {proved(Kind::Change, -2), tr("shorter")},
            {proved(Kind::Impossible), translated(phrase("Map", "no solution"))},
            unprovedEntry(),
            {{"✓", proved(Kind::BecomesPossible).fill}, tr("becomes possible")}};
}

} // namespace caracole
