#include "app/widgets/play/results_dialog.h"

#include "app/common/files.h"
#include "app/common/wording.h"
#include "app/control/playing/score_sheet.h"
#include "app/widgets/files/file_commands.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/save_path.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

namespace caracole {
namespace {

class ResultsDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ResultsDialog)

public:
    explicit ResultsDialog(const WindowParts& parts)
        : QDialog(parts.window), parts_(parts), sheet_(parts.workspace), player_(new QComboBox),
          summary_(paragraph()), table_(new QTableView) {
        setWindowTitle(tr("Results of “%1”")
                           .arg(parts.workspace.book().title.empty()
                                    ? parts.files.displayName()
                                    : shortTitle(parts.workspace.book())));
        player_->setObjectName("resultsPlayer");
        player_->setAccessibleName(tr("Player"));
        player_->setMinimumWidth(180);
        summary_->setObjectName("resultsSummary");
        setUpTable();
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QPushButton* save = buttons->addButton(tr("&Export as CSV…"), QDialogButtonBox::ActionRole);
        save->setObjectName("exportResults");
        save->setToolTip(tr("The results of all players, for a spreadsheet"));

        auto* top = new QHBoxLayout;
        top->setSpacing(14);
        top->addWidget(player_);
        top->addWidget(summary_, 1);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(16, 16, 16, 12);
        column->setSpacing(10);
        column->addLayout(top);
        column->addWidget(table_, 1);
        column->addWidget(buttons);
        resize(940, 540);

        for (const QString& name : sheet_.players()) {
            player_->addItem(ScoreSheet::labelOf(name), name);
        }
        player_->setCurrentIndex(
            std::max(0, player_->findData(parts.settings.get(setting::pupil), Qt::UserRole,
                                          Qt::MatchFixedString)));
        player_->setVisible(player_->count() > 0);
        save->setEnabled(player_->count() > 0);
        connect(player_, &QComboBox::currentIndexChanged, this, &ResultsDialog::showPlayer);
        connect(save, &QPushButton::clicked, this, &ResultsDialog::exportAll);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        showPlayer();
    }

private:
    void setUpTable() {
        table_->setObjectName("resultsTable");
        table_->setAccessibleName(tr("Results"));
        table_->setModel(&sheet_);
        showAsList(*table_, 12);
        QHeaderView* header = table_->horizontalHeader();
        header->show();
        header->setStretchLastSection(false);
        header->setHighlightSections(false);
        header->setSectionResizeMode(QHeaderView::ResizeToContents);
        header->setSectionResizeMode(ScoreSheet::Title, QHeaderView::Stretch);
        header->setResizeContentsPrecision(100);
    }

    void showPlayer() {
        sheet_.showPlayer(player_->currentData().toString());
        summary_->setText(player_->count() > 0
                              ? sheet_.summary()
                              : tr("Nobody has played these puzzles on this computer yet."));
    }

    void exportAll() {
        const QString path = askSavePath(this, tr("Export the Results"),
                                         parts_.files.proposedPath(tr("%1 results"), "csv"),
                                         tr("Tables (*.csv)"), {"csv"});
        if (path.isEmpty()) {
            return;
        }
        try {
            writeBytes(path, sheet_.csv());
            summary_->setText(tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
        } catch (const FileError& error) {
            ask(this, tr("Cannot write %1").arg(QDir::toNativeSeparators(path)), error.cause());
        }
    }

    WindowParts parts_;
    ScoreSheet sheet_;
    QComboBox* player_;
    QLabel* summary_;
    QTableView* table_;
};

} // namespace

void showResults(const WindowParts& parts) {
    ResultsDialog(parts).exec();
}

} // namespace caracole
