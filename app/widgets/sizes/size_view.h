#pragma once

#include <QTableView>

namespace caracole {

class SizeModel;

/// Shows the sizes as tiles, which share its room and scroll once they would be too small.
class SizeView : public QTableView {
    Q_OBJECT

public:
    explicit SizeView(SizeModel& sizes);

signals:
    /// By a click, Enter or Space.
    void chosen(const QModelIndex& index);
    void copyWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitCells();

    SizeModel& sizes_;
};

} // namespace caracole
