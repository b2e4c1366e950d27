#pragma once

#include "app/control/background.h"
#include "app/control/document_file.h"
#include "app/export/exhibit.h"
#include "app/widgets/window_parts.h"

#include <QWidget>

#include <vector>

class QListWidget;
class QMenu;

namespace caracole {

class BatchDialog;

/// The puzzles of a worksheet, with the means to add, order and remove them.
class PuzzleList : public QWidget {
    Q_OBJECT

public:
    explicit PuzzleList(const WindowParts& parts);

    const std::vector<exporting::Exhibit>& exhibits() const { return exhibits_; }
    void addWindowsPuzzle();
    /// Waits for files that are still being read.
    void finishReading() { reading_.finish(); }
    /// Gives an answer to every entry that holds its puzzle and has none.
    void settle(const exporting::Exhibit& answered);

signals:
    void changed();

private:
    QMenu* makeAddMenu();
    QLayout* makeButtons();
    void add(std::vector<exporting::Exhibit> exhibits);
    void addFiles();
    void addRead(const QStringList& paths, std::vector<DocumentFile::Opened> files);
    void hideEvent(QHideEvent* event) override;
    void addGenerated();
    void openCurrent();
    void removeSelected();
    void moveCurrent(int direction);
    void showEntries(int currentRow);

    WindowParts parts_;
    std::vector<exporting::Exhibit> exhibits_;
    QListWidget* list_;
    BatchDialog* batch_ = nullptr;
    Background reading_;
};

} // namespace caracole
