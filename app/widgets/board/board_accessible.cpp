#include "app/widgets/board/board_accessible.h"

#include "app/widgets/board/board_view.h"

#include <QAccessibleWidget>
#include <QPointer>
#include <QWindow>

#include <map>

namespace caracole {
namespace {

class AccessibleSquare final : public QAccessibleInterface, public QAccessibleTableCellInterface {
public:
    AccessibleSquare(BoardView* view, Square square) : view_(view), square_(square) {}

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableCellInterface
                   ? static_cast<QAccessibleTableCellInterface*>(this)
                   : nullptr;
    }

    bool isValid() const override {
        return view_ != nullptr && view_->workspace().puzzle().board.contains(square_);
    }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return view_->window()->windowHandle(); }
    QAccessible::Role role() const override { return QAccessible::Cell; }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = isValid() && view_->keyboardSquare() == square_;
        return state;
    }

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name && isValid() ? view_->describe(square_) : QString();
    }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QRect rect() const override {
        return view_->boardGeometry().rectOf(square_).toAlignedRect().translated(
            view_->mapToGlobal(QPoint()));
    }

    QAccessibleInterface* parent() const override { return table(); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

    QAccessibleInterface* table() const override {
        return QAccessible::queryAccessibleInterface(view_);
    }
    int rowIndex() const override { return square_.row; }
    int columnIndex() const override { return square_.column; }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    bool isSelected() const override { return false; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }

private:
    QPointer<BoardView> view_;
    Square square_;
};

class AccessibleBoard final : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(BoardView* view) : QAccessibleWidget(view, QAccessible::Table) {}

    ~AccessibleBoard() override {
        for (const auto& [square, id] : cells_) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    // Cells are made when they are asked for, since there can be a million.
    QAccessibleInterface* cellAt(int row, int column) const override {
        const Square square{row, column};
        if (!board().contains(square)) {
            return nullptr;
        }
        if (!cells_.contains(square)) {
            cells_[square] =
                QAccessible::registerAccessibleInterface(new AccessibleSquare(view(), square));
        }
        return QAccessible::accessibleInterface(cells_[square]);
    }

    int childCount() const override { return board().area(); }
    QAccessibleInterface* child(int index) const override { return cellOn(board().square(index)); }

    QAccessibleInterface* childAt(int x, int y) const override {
        return cellOn(view()->boardGeometry().squareAt(view()->mapFromGlobal(QPointF(x, y))));
    }

    QAccessibleInterface* focusChild() const override {
        return view()->keyboardSquare() ? cellOn(*view()->keyboardSquare()) : nullptr;
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* cell = dynamic_cast<const AccessibleSquare*>(child);
        return cell == nullptr ? -1 : board().index({cell->rowIndex(), cell->columnIndex()});
    }

    int rowCount() const override { return board().rows(); }
    int columnCount() const override { return board().columns(); }
    QString rowDescription(int row) const override { return QString::number(board().rows() - row); }
    QString columnDescription(int column) const override {
        return QString::fromStdString(columnName(column));
    }

    // The board has no caption, and nothing on it can be selected.
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    int selectedCellCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    QList<QAccessibleInterface*> selectedCells() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    BoardView* view() const { return static_cast<BoardView*>(widget()); }
    const Board& board() const { return view()->workspace().puzzle().board; }
    QAccessibleInterface* cellOn(Square square) const { return cellAt(square.row, square.column); }

    mutable std::map<Square, QAccessible::Id> cells_;
};

QAccessibleInterface* makeAccessible(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<BoardView*>(object);
    return view == nullptr ? nullptr : new AccessibleBoard(view);
}

} // namespace

void installBoardAccessibility() {
    QAccessible::installFactory(makeAccessible);
}

void announceToScreenReader(BoardView& view) {
    if (!QAccessible::isActive() || !view.keyboardSquare()) {
        return;
    }
    QAccessibleInterface* cell = QAccessible::queryAccessibleInterface(&view)->focusChild();
    for (const QAccessible::Event kind : {QAccessible::NameChanged, QAccessible::Focus}) {
        QAccessibleEvent event(cell, kind);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace caracole
