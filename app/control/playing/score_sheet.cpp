#include "app/control/playing/score_sheet.h"

#include "app/common/wording.h"

namespace caracole {
namespace {

/// A spreadsheet takes a text that begins with no letter for a formula, a number or a date.
QString csvCell(const QVariant& value) {
    if (value.typeId() == QMetaType::QDateTime) {
        return value.toDateTime().toString("yyyy-MM-dd HH:mm");
    }
    QString text = value.toString();
    if (value.typeId() != QMetaType::QString || text.isEmpty()) {
        return text;
    }
    return (text.front().isLetter() ? "\"" : "\"'") + text.replace('"', "\"\"") + '"';
}

} // namespace

ScoreSheet::ScoreSheet(Workspace& workspace)
    : workspace_(workspace), pages_(workspace.book().pages) {
    workspace.scorekeeper().save();
}

QString ScoreSheet::labelOf(const QString& player) {
    return player.isEmpty() ? tr("Me") : player;
}

QStringList ScoreSheet::players() const {
    const Scorekeeper& keeper = workspace_.scorekeeper();
    QStringList names = keeper.folder().players();
    names.removeIf([&](const QString& name) {
        const Scores scores = keeper.folder().readAll(name);
        return std::ranges::none_of(pages_, [&](const SharedPage& page) {
            return !page->fault && scores.value(keeper.keyOf(page)).lastPlayed.isValid();
        });
    });
    return names;
}

void ScoreSheet::showPlayer(const QString& player) {
    beginResetModel();
    scores_ = workspace_.scorekeeper().folder().readAll(player);
    endResetModel();
}

QString ScoreSheet::summary() const {
    int solved = 0;
    int stars = 0;
    for (int row = 0; row < rowCount(); ++row) {
        const Score score = scoreAt(row, scores_);
        solved += score.best ? 1 : 0;
        stars += score.stars;
    }
    return tr("Solved %L1 of %L2, with %Ln star(s)", nullptr, stars).arg(solved).arg(rowCount());
}

std::string ScoreSheet::csv() const {
    QStringList cells = {csvCell(tr("Player"))};
    for (int column = 0; column < ColumnCount; ++column) {
        cells << csvCell(headerData(column, Qt::Horizontal, Qt::DisplayRole));
    }
    // Without the mark, Excel does not take it for UTF-8.
    QString text = QChar(QChar::ByteOrderMark) + cells.join(',') + "\r\n";
    for (const QString& player : players()) {
        const Scores scores = workspace_.scorekeeper().folder().readAll(player);
        for (int row = 0; row < rowCount(); ++row) {
            cells = {csvCell(labelOf(player))};
            for (int column = 0; column < ColumnCount; ++column) {
                cells << csvCell(valueAt(row, static_cast<Column>(column), scoreAt(row, scores)));
            }
            text += cells.join(',') + "\r\n";
        }
    }
    return text.toStdString();
}

int ScoreSheet::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(pages_.size());
}

int ScoreSheet::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ScoreSheet::data(const QModelIndex& index, int role) const {
    const auto column = static_cast<Column>(index.column());
    if (role == Qt::TextAlignmentRole) {
        return headerData(column, Qt::Horizontal, role);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    QVariant value = valueAt(index.row(), column, scoreAt(index.row(), scores_));
    if (column == Stars && value.isValid()) {
        const int stars = std::clamp(value.toInt(), 0, mostStars);
        return QString(stars, u'★') + QString(mostStars - stars, u'☆');
    }
    if (column == LastPlayed && value.isValid()) {
        return QLocale().toString(value.toDateTime(), QLocale::ShortFormat);
    }
    return value;
}

QVariant ScoreSheet::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        const bool isText = section == Title || section == Slip || section == LastPlayed;
        return static_cast<int>(Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignHCenter));
    }
    const QStringList names = {tr("No."),        tr("Puzzle"),        tr("Stars"),
                               tr("Their best"), tr("Best possible"), tr("Tries"),
                               tr("Hints"),      tr("First slip"),    tr("Last played")};
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? names.value(section)
                                                                    : QVariant();
}

Score ScoreSheet::scoreAt(int row, const Scores& scores) const {
    return pages_[row]->fault || scores.isEmpty()
               ? Score()
               : scores.value(workspace_.scorekeeper().keyOf(pages_[row]));
}

QVariant ScoreSheet::valueAt(int row, Column column, const Score& score) const {
    const SharedPage& page = pages_[row];
    if (column == Number || column == Title) {
        return column == Number ? QVariant(row + 1) : headingFor(page->puzzle);
    }
    if (!score.lastPlayed.isValid()) {
        return {};
    }
    switch (column) {
    case Stars:
        return score.stars;
    case Best:
        return score.best ? QVariant(*score.best) : score.wasShown ? tr("Shown") : QVariant();
    case Optimum: {
        const Survey::Summary* summary = workspace_.survey().of(page);
        const bool isOpen =
            row == workspace_.document().page() && !workspace_.document().hasGuest();
        const Outcome outcome = isOpen               ? workspace_.solver().outcome()
                                : summary != nullptr ? summary->outcome
                                                     : Outcome();
        const bool isSecret = workspace_.hidesAnswer() && score.stars == 0;
        return outcome.status() == Status::Optimal && !isSecret ? *outcome.length : QVariant();
    }
    case Tries:
        return score.tries;
    case Hints:
        return score.hints;
    case Slip:
        if (score.slipSquares.isEmpty()) {
            return {};
        }
        return score.slipStep == 0 ? tr("Start on %1").arg(score.slipSquares)
                                   : tr("Move %1: %2").arg(score.slipStep).arg(score.slipSquares);
    default:
        return score.lastPlayed;
    }
}

} // namespace caracole
