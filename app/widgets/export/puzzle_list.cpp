#include "app/widgets/export/puzzle_list.h"

#include "app/common/files.h"
#include "app/common/wording.h"
#include "app/control/document_file.h"
#include "app/control/examples.h"
#include "app/control/workspace.h"
#include "app/export/worksheet.h"
#include "app/widgets/export/batch_dialog.h"
#include "app/widgets/file_commands.h"
#include "app/widgets/import/import_preview.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/icons.h"
#include "solver/puzzles/registry.h"

#include <QApplication>
#include <QFileDialog>
#include <QHideEvent>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

#include <algorithm>
#include <utility>

namespace caracole {

using exporting::Exhibit;

PuzzleList::PuzzleList(const WindowParts& parts) : parts_(parts), list_(new QListWidget) {
    reading_.holdNewsWhile([this] { return QApplication::activeModalWidget() != window(); });
    list_->setObjectName("worksheetPuzzles");
    list_->setAccessibleName(tr("Puzzles of the worksheet"));
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setMinimumHeight(5 * fontMetrics().height());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(makeButtons());
    column->addWidget(list_, 1);
}

QLayout* PuzzleList::makeButtons() {
    auto* generate = new QPushButton(tr("Ge&nerate…"));
    auto* addButton = new QPushButton(tr("&Add"));
    generate->setObjectName("generateBatch");
    setFocusProxy(generate);
    connect(generate, &QPushButton::clicked, this, &PuzzleList::addGenerated);
    addButton->setObjectName("addPuzzles");
    addButton->setMenu(makeAddMenu());
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(generate);
    row->addWidget(addButton);
    row->addStretch();
    const auto addTool = [&](const char* icon, const QString& text, const QKeySequence& keys,
                             auto act) {
        QAction* action = list_->addAction(lineIcon(icon), text, keys, this, act);
        action->setObjectName(QString(icon) + "Entry");
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setEnabled(false);
        connect(list_, &QListWidget::itemSelectionChanged, action,
                [this, action] { action->setEnabled(!list_->selectedItems().isEmpty()); });
        row->addWidget(toolButton(action));
    };
    addTool("open", tr("Open in the Window"), QKeySequence::Open, [this] { openCurrent(); });
    connect(list_, &QListWidget::itemDoubleClicked, this, &PuzzleList::openCurrent);
    addTool("up", tr("Move Up"), Qt::CTRL | Qt::Key_Up, [this] { moveCurrent(-1); });
    addTool("down", tr("Move Down"), Qt::CTRL | Qt::Key_Down, [this] { moveCurrent(1); });
    addTool("close", tr("Remove"), QKeySequence::Delete, [this] { removeSelected(); });
    return row;
}

QMenu* PuzzleList::makeAddMenu() {
    auto* menu = new QMenu(this);
    menu->addAction(tr("&This Puzzle"), this, &PuzzleList::addWindowsPuzzle)
        ->setObjectName("addThisPuzzle");
    menu->addAction(tr("&Files…"), this, &PuzzleList::addFiles)->setObjectName("addFiles");
    menu->addSection(tr("Examples"));
    const std::vector<Puzzle> examples = loadExamples();
    for (const PuzzleType* type : puzzleTypes()) {
        QMenu* ofType = menu->addMenu(translated(type->description().name));
        std::vector<Exhibit> all;
        for (const Puzzle& puzzle : examples) {
            if (puzzle.type == type->description().id) {
                all.push_back({puzzle});
                ofType->addAction(shortTitle(puzzle).replace("&", "&&"), this,
                                  [this, puzzle] { add({{puzzle}}); });
            }
        }
        ofType->addSeparator();
        ofType->addAction(tr("&All of These"), this, [this, all] { add(all); });
    }
    return menu;
}

void PuzzleList::addWindowsPuzzle() {
    const SolveController& solver = parts_.workspace.solver();
    if (!solver.problems().empty()) {
        ask(this, tr("This puzzle is unfinished"), translated(solver.problems().front()));
        return;
    }
    const bool hasEnded = solver.state() == SolveController::State::Ended;
    add({{parts_.workspace.puzzle(), hasEnded ? solver.outcome() : Outcome(), hasEnded}});
}

void PuzzleList::addFiles() {
    const QStringList paths = QFileDialog::getOpenFileNames(
        this, tr("Add Puzzles"), QFileInfo(parts_.files.path()).path(),
        tr("Puzzles (*.puzzle *.txt *.in *.fen *.pgn);;All files (*)"));
    if (paths.isEmpty()) {
        return;
    }
    reading_.finish();
    reading_.start(
        [paths](const Background::StopFlag& stop) {
            std::vector<DocumentFile::Opened> files;
            for (qsizetype index = 0; index < paths.size() && !stop; ++index) {
                files.push_back(DocumentFile::open(
                    paths[index], {.chessmen = Chessmen::InFen, .allowsDoubt = true}));
            }
            return files;
        },
        [this, paths](std::vector<DocumentFile::Opened> files) {
            addRead(paths, std::move(files));
        });
}

void PuzzleList::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        reading_.drop();
    }
}

void PuzzleList::addRead(const QStringList& paths, std::vector<DocumentFile::Opened> files) {
    std::vector<Exhibit> exhibits;
    QStringList faults;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const auto note = [&](const QString& fault) {
            faults << tr("%1: %2").arg(QFileInfo(paths[index]).fileName(), fault);
        };
        if (!files[index].failure.isEmpty()) {
            note(files[index].failure);
        } else if (!files[index].remark.isEmpty()) {
            parts_.files.notify(
                tr("%1: %2").arg(QFileInfo(paths[index]).fileName(), files[index].remark));
        }
        for (Reading& reading :
             ImportPreview::confirm(this, files[index].text, std::move(files[index].readings))) {
            if (reading.unfinished) {
                note(placedText(*reading.unfinished));
            } else if (const auto invitation = typeOf(reading.puzzle).invitation(reading.puzzle)) {
                note(translated(*invitation));
            } else {
                exhibits.push_back({std::move(reading.puzzle)});
            }
        }
    }
    add(std::move(exhibits));
    if (!faults.isEmpty()) {
        constexpr int mostListed = 8;
        ask(this, tr("%n puzzle(s) could not be added", nullptr, static_cast<int>(faults.size())),
            faults.mid(0, mostListed).join('\n'));
    }
}

void PuzzleList::addGenerated() {
    if (batch_ == nullptr) {
        batch_ = new BatchDialog(this);
    }
    add(batch_->askForPuzzles());
}

void PuzzleList::add(std::vector<Exhibit> exhibits) {
    const std::size_t room = exporting::mostWorksheetPuzzles - exhibits_.size();
    const bool overflows = exhibits.size() > room;
    exhibits.resize(std::min(exhibits.size(), room));
    exhibits_.insert(exhibits_.end(), exhibits.begin(), exhibits.end());
    showEntries(-1);
    if (overflows) {
        ask(this, tr("The worksheet is full"),
            tr("It takes at most %1 puzzles. The rest were left out.")
                .arg(exporting::mostWorksheetPuzzles));
    }
}

void PuzzleList::settle(const Exhibit& answered) {
    for (Exhibit& exhibit : exhibits_) {
        if (!exhibit.wasSearched && exhibit.puzzle == answered.puzzle) {
            exhibit = answered;
        }
    }
}

// The list stays as it is, so its puzzles can be played or saved one after another.
void PuzzleList::openCurrent() {
    if (const int row = list_->currentRow(); row >= 0) {
        window()->close();
        parts_.files.adopt(exhibits_[row].puzzle, false);
    }
}

void PuzzleList::removeSelected() {
    const int current = list_->currentRow();
    for (int row = list_->count() - 1; row >= 0; --row) {
        if (list_->item(row)->isSelected()) {
            exhibits_.erase(exhibits_.begin() + row);
        }
    }
    showEntries(std::min(current, static_cast<int>(exhibits_.size()) - 1));
}

void PuzzleList::moveCurrent(int direction) {
    const int row = list_->currentRow();
    if (row >= 0 && row + direction >= 0 && row + direction < list_->count()) {
        std::swap(exhibits_[row], exhibits_[row + direction]);
        showEntries(row + direction);
    }
}

void PuzzleList::showEntries(int currentRow) {
    constexpr int longest = 80;
    list_->clearSelection();
    list_->clear();
    for (const Exhibit& exhibit : exhibits_) {
        const QString title = exporting::numberedTitle(exhibit.puzzle, list_->count() + 1);
        const QString type = kindLabel(exhibit.puzzle);
        list_->addItem(exhibit.puzzle.title.empty() ? title + " · " + type : title.left(longest));
    }
    list_->setCurrentRow(currentRow);
    emit changed();
}

} // namespace caracole
