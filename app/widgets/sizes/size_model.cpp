#include "app/widgets/sizes/size_model.h"

#include "app/common/wording.h"
#include "app/render/board_theme.h"
#include "app/widgets/kit/appearance.h"

#include <QApplication>
#include <QPalette>

#include <utility>

namespace caracole {
namespace {

/// "1.3×10¹³" where the digits would not fit a cell.
QString briefCount(const SizeAnswer& answer) {
    constexpr std::size_t mostDigits = 7;
    return answer.count.size() <= mostDigits
               ? QString::fromStdString(answer.count)
               : roundedCount(answer.count, 2, answer.isCountExact, QLocale()).remove(QChar::Nbsp);
}

Tile fullTile(const QString& text) {
    // Most of a tour's table is full, and the map's own green would shout.
    const QColor base = QApplication::palette().color(QPalette::Base);
    return {"✓" + text, blended(base, tileFill::success, isDarkTheme() ? 0.7 : 0.36)};
}

Tile shorterTile(const QString& text) {
    return {text, QApplication::palette().color(QPalette::AlternateBase)};
}

Tile quietTile(const QString& text, Tile::Border border = Tile::Border::None) {
    return {text, QApplication::palette().color(QPalette::Base), border};
}

} // namespace

void SizeModel::ask(const SizeRequest& request, const Limits& limits) {
    SizeTable next(request);
    if (table() != nullptr) {
        next.learnFrom(*table());
    }
    beginResetModel();
    filling_.start(std::move(next), limits);
    endResetModel();
}

BoardSize SizeModel::sizeAt(const QModelIndex& index) const {
    const SizeRequest& request = table()->request();
    return {request.rows.least + index.row(), request.columns.least + index.column()};
}

Tile SizeModel::tileAt(const QModelIndex& index) const {
    const BoardSize size = sizeAt(index);
    const SizeAnswer& answer = table()->at(size);
    if (answer.optimum.isImpossible) {
        return quietTile("×");
    }
    const bool counts = table()->request().counts;
    const QString length = answer.optimum.length ? QString::number(*answer.optimum.length) : "";
    const QString value = counts ? briefCount(answer) : length;
    const auto tileOfOptimum = answer.visitsAllOf(size) ? fullTile : shorterTile;
    if (table()->isSettled(size)) {
        return tileOfOptimum(value);
    }
    const bool isPending = value.isEmpty() && filling_.isWorking();
    QString text = isPending ? "…" : value + "?";
    if (counts && !value.isEmpty()) {
        text = "≥" + value;
    }
    // Whether there is a full tour is often proved where the count is not.
    Tile tile = answer.optimum.isProved() ? tileOfOptimum(text) : quietTile(text);
    tile.border = isPending ? Tile::Border::None : Tile::Border::Dashed;
    return tile;
}

QString SizeModel::describe(const QModelIndex& index) const {
    const BoardSize size = sizeAt(index);
    const SizeAnswer& answer = table()->at(size);
    QStringList sentences{
        translated(phrase("Sizes", "%1, %2.")
                       .arg(pluralPhrase("Cli", "%n row(s)").count(size.rows))
                       .arg(pluralPhrase("Cli", "%n column(s)").count(size.columns))),
        describeOptimum(size)};
    if (table()->request().counts && answer.optimum.length && !answer.count.empty()) {
        sentences << translated((answer.isCountExact
                                     ? phrase("Count", "Optimal solutions: %1")
                                     : phrase("Count", "Optimal solutions: at least %1"))
                                    .arg(answer.count));
    }
    return sentences.join(' ');
}

QString SizeModel::describeOptimum(BoardSize size) const {
    const Verdict& optimum = table()->at(size).optimum;
    const Puzzle& rules = table()->request().rules;
    if (optimum.isImpossible) {
        return translated(phrase("Sizes", "There is no solution."));
    }
    if (!optimum.length) {
        return filling_.isWorking() ? tr("Still being worked out.")
                                    : tr("Not known, since the search ended first.");
    }
    if (table()->at(size).visitsAllOf(size)) {
        return translated(phrase("Sizes", "Every square is visited."));
    }
    const QString length = lengthLabel(rules, *optimum.length);
    return optimum.isProved() ? tr("The longest route has %1.").arg(length)
                              : tr("%1 found, not proved.").arg(length) + ' ' +
                                    boundLabel(rules, optimum.bound.value_or(size.area()));
}

std::vector<TileLegend::Entry> SizeModel::legend() {
    return {{fullTile({}), tr("visits every square")},
            {shorterTile({}), tr("leaves squares out")},
            {quietTile("×"), translated(phrase("Map", "no solution"))},
            {quietTile("?", Tile::Border::Dashed), translated(phrase("Map", "not proved"))}};
}

QString SizeModel::csv() const {
    std::vector<std::vector<std::string>> lines = table()->grid();
    lines.front().front() = "rows \\ columns";
    std::string text;
    for (const auto& line : lines) {
        for (const std::string& cell : line) {
            text += cell + ',';
        }
        text.back() = '\n';
    }
    return QString::fromStdString(text);
}

int SizeModel::rowCount(const QModelIndex& parent) const {
    return table() == nullptr || parent.isValid() ? 0 : table()->request().rows.count();
}

int SizeModel::columnCount(const QModelIndex& parent) const {
    return table() == nullptr || parent.isValid() ? 0 : table()->request().columns.count();
}

QVariant SizeModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole) {
        return tileAt(index).text;
    }
    return role == Qt::AccessibleTextRole ? describe(index) : QVariant();
}

QVariant SizeModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return Qt::AlignCenter;
    }
    if (role != Qt::DisplayRole || table() == nullptr) {
        return {};
    }
    const SizeRequest& request = table()->request();
    return (orientation == Qt::Vertical ? request.rows : request.columns).least + section;
}

} // namespace caracole
