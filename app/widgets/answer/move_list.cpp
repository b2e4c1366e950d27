#include "app/widgets/answer/move_list.h"

#include "app/common/wording.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/icons.h"
#include "solver/puzzles/registry.h"
#include "solver/study/maps/distance_map.h"

#include <QAbstractTableModel>
#include <QApplication>
#include <QHeaderView>
#include <QMouseEvent>

#include <algorithm>

namespace caracole {
namespace {

constexpr int moveRowPadding = 9;

/// Row 0 is the start, and row n the position after n moves. Texts are made as they are shown.
class MoveModel final : public QAbstractTableModel {
public:
    enum Column { NumberColumn, MoveColumn, JourneyColumn, ColumnCount };

    MoveModel(const Document& document, const Playback& playback, MoveList::Later later,
              QObject* parent)
        : QAbstractTableModel(parent), document_(document), playback_(playback), later_(later) {
        connect(&playback, &Playback::loaded, this, [this] {
            beginResetModel();
            findMovers();
            endResetModel();
        });
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() || playback_.timeline() == nullptr ? 0 : playback_.moveCount() + 1;
    }

    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : ColumnCount;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (index.column() == JourneyColumn) {
            return journeyData(index.row(), role);
        }
        if (role == Qt::FontRole && isLit(index.row())) {
            QFont bold;
            bold.setBold(true);
            return bold;
        }
        const bool isNumber = index.column() == NumberColumn;
        if (role == Qt::DisplayRole) {
            return isNumber ? numberText(index.row()) : moveText(index.row());
        }
        if (const Man* man = isNumber ? nullptr : moverAt(index.row())) {
            if (role == Qt::DecorationRole) {
                return manIcon(*man);
            }
            if (role == Qt::AccessibleTextRole) {
                return MoveList::tr("%1: %2").arg(translated(man->name), moveText(index.row()));
            }
        }
        if (role == Qt::TextAlignmentRole && isNumber) {
            return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
        }
        const bool isTakenBack =
            later_ == MoveList::Later::TakenBack && index.row() > playback_.step();
        if (role == Qt::ForegroundRole && (isNumber || isTakenBack)) {
            return QApplication::palette().color(QPalette::PlaceholderText);
        }
        return {};
    }

    /// With one piece, the whole trail is its journey.
    bool offersJourneyAt(int step) const {
        return step > 0 && !playback_.timeline()->solution().first;
    }
    void setPointedRow(int row) { pointedRow_ = row; }

private:
    bool isLit(int step) const { return std::ranges::binary_search(playback_.journey(), step - 1); }

    /// The button shows only where it is of use, which keeps the list calm.
    QVariant journeyData(int step, int role) const {
        if (!offersJourneyAt(step)) {
            return {};
        }
        if (role == Qt::DecorationRole && isLit(step)) {
            return litIcon_;
        }
        if (role == Qt::DecorationRole && (step == pointedRow_ || step == playback_.step())) {
            return offerIcon_;
        }
        if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) {
            return isLit(step) ? MoveList::tr("Show all pieces again (J)")
                               : MoveList::tr("Show this piece's whole journey (J)");
        }
        return {};
    }

    void findMovers() {
        movers_.clear();
        men_ = menOf(document_.puzzle());
        if (playback_.timeline() == nullptr ||
            moversOn(document_.puzzle().board, men_).size() < 2) {
            return;
        }
        Board board = document_.puzzle().board;
        for (const Move move : playback_.timeline()->solution().moves) {
            movers_ += board.at(move.from);
            board.move(move.from, move.to);
        }
    }

    const Man* moverAt(int step) const {
        return step > 0 && step <= std::ssize(movers_) ? men_.find(movers_[step - 1]) : nullptr;
    }

    QString numberText(int step) const {
        const int number = playback_.numberOfStep(traitsOf(document_.puzzle()), step);
        // The move that closes a route reaches no new square, and so has no number.
        const bool hasNoSquare = step == 0 && !playback_.timeline()->solution().first;
        return number == 0 || number < step || hasNoSquare ? QString() : QString("%1.").arg(number);
    }

    QString moveText(int step) const {
        const Timeline& timeline = *playback_.timeline();
        const auto name = [&](Square square) {
            return QString::fromStdString(timeline.board().name(square));
        };
        if (step == 0) {
            const std::optional<Square> first = timeline.solution().first;
            return first ? MoveList::tr("Start on %1").arg(name(*first)) : MoveList::tr("Start");
        }
        const Move move = timeline.solution().moves[step - 1];
        return name(move.from) + (timeline.captures(step - 1) ? " × " : " – ") + name(move.to);
    }

    const Document& document_;
    const Playback& playback_;
    MoveList::Later later_;
    Men men_;
    /// Who makes each move, where more than one piece can.
    std::string movers_;
    int pointedRow_ = -1;
    QIcon offerIcon_ = lineIcon("journey", QPalette::PlaceholderText);
    QIcon litIcon_ = lineIcon("journey", QPalette::Highlight);
};

} // namespace

MoveList::MoveList(const Document& document, const Playback& playback, Later later)
    : playback_(playback) {
    setObjectName("moveList");
    setAccessibleName(tr("Moves"));
    setModel(new MoveModel(document, playback, later, this));
    showAsList(*this, moveRowPadding);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(60);
    setMouseTracking(true);
    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setSectionResizeMode(MoveModel::MoveColumn, QHeaderView::Stretch);
    fitCells();
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(&playback, &Playback::loaded, this, &MoveList::fitCells);
    connect(&playback, &Playback::stateChanged, this, &MoveList::followStep);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid() && current.row() != playback_.step()) {
                    emit stepChosen(current.row());
                }
            });
}

void MoveList::fitCells() {
    const int line = fontMetrics().height();
    const QString widest = QString::number(playback_.moveCount() + 1) + "000";
    verticalHeader()->setDefaultSectionSize(line + moveRowPadding);
    setIconSize({line + 7, line + 7});
    setColumnWidth(MoveModel::NumberColumn, fontMetrics().horizontalAdvance(widest));
    setColumnWidth(MoveModel::JourneyColumn, iconSize().width() + 8);
}

void MoveList::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        fitCells();
    }
}

bool MoveList::viewportEvent(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Leave) {
        setPointedRow(-1);
    } else if (type == QEvent::MouseMove || type == QEvent::MouseButtonPress ||
               type == QEvent::MouseButtonDblClick) {
        const auto& mouse = static_cast<QMouseEvent&>(*event);
        const QModelIndex cell = indexAt(mouse.position().toPoint());
        setPointedRow(cell.row());
        // The button leaves the position as it is: in Play, to go to a row takes moves back.
        if (cell.column() == MoveModel::JourneyColumn && mouse.buttons() == Qt::LeftButton &&
            static_cast<MoveModel*>(model())->offersJourneyAt(cell.row())) {
            if (type != QEvent::MouseMove) {
                emit journeyChosen(cell.row() - 1);
            }
            return true;
        }
    }
    return QTableView::viewportEvent(event);
}

void MoveList::setPointedRow(int row) {
    static_cast<MoveModel*>(model())->setPointedRow(row);
    viewport()->update();
}

void MoveList::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    scrollTo(currentIndex());
}

void MoveList::followStep() {
    viewport()->update();
    if (currentIndex().row() != playback_.step()) { // or a drag over several rows would end
        selectionModel()->setCurrentIndex(model()->index(playback_.step(), MoveModel::MoveColumn),
                                          QItemSelectionModel::ClearAndSelect |
                                              QItemSelectionModel::Rows);
    }
}

} // namespace caracole
