#include "app/export/legend.h"

#include "app/common/wording.h"
#include "app/render/figures.h"
#include "solver/puzzles/registry.h"

#include <QPainter>
#include <QStringList>

#include <algorithm>
#include <vector>

namespace caracole::exporting {
namespace {

/// The rules beside a board name its usual movers, and everyone knows the chessmen.
bool needsLegend(const Man& man, const Puzzle& puzzle) {
    if (puzzle.men.redefines(man.symbol)) {
        return std::ranges::count(chessmen(), man.piece(), &Definition::piece) == 0;
    }
    return man.role != Role::Mover && (puzzle.men.isEmpty() || !man.fights());
}

std::vector<Man> figuresToName(const Puzzle& puzzle) {
    std::vector<Man> figures;
    const Men men = menOf(puzzle);
    for (const Man* man : men.on(puzzle.board)) {
        if (needsLegend(*man, puzzle)) {
            figures.push_back(*man);
        }
    }
    for (const auto& [square, symbol] : puzzle.marks) {
        figures.push_back({*typeOf(puzzle).description().mark(symbol), Role::Prey});
    }
    return figures;
}

} // namespace

void addLegend(PageFlow& flow, std::span<const Exhibit> exhibits) {
    constexpr double iconSize = 22;
    constexpr int mostLines = 3;
    TextStyle style = flow.mutedStyle();
    style.mostLines = 1;
    int lines = 1;
    QStringList named;
    double x = flow.body().left();
    for (const Exhibit& exhibit : exhibits) {
        for (const Man& man : figuresToName(exhibit.puzzle)) {
            const QString name = translated(man.name);
            if (named.contains(name) || lines > mostLines) {
                continue;
            }
            named.append(name);
            const Paragraph text(name, style, flow.body().width() - iconSize - 4);
            if (x > flow.body().left() &&
                x + iconSize + 4 + text.usedWidth() > flow.body().right()) {
                x = flow.body().left();
                flow.skip(iconSize + 2);
                ++lines;
            }
            const QRectF icon(x, flow.rest().top() + 2, iconSize, iconSize);
            flow.add([icon, man, isGrey = flow.theme().isGrey](QPainter& painter) {
                paintMan(painter, icon, man, isGrey);
            });
            flow.addText(text, icon.topRight() + QPointF(4, 4));
            x = icon.right() + text.usedWidth() + 22;
        }
    }
    flow.skip(named.isEmpty() ? 0 : iconSize + 2);
}

} // namespace caracole::exporting
