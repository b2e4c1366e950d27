#include "app/widgets/help/manual_pages.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/icons.h"
#include "app/widgets/window_parts.h"

#include <QDialog>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QScrollBar>
#include <QTextBrowser>

namespace caracole {
namespace {

constexpr int widestPicture = 620;

class ManualBrowser final : public QTextBrowser {
public:
    ManualBrowser() {
        setOpenExternalLinks(true);
        setFrameShape(QFrame::NoFrame);
        setMinimumWidth(widestPicture + 60);
        document()->setDocumentMargin(20);
    }

    QVariant loadResource(int type, const QUrl& url) override {
        if (type != QTextDocument::ImageResource) {
            return htmlOf(url, widestPicture);
        }
        // The browser would shrink it coarsely.
        const QImage picture(':' + url.path());
        const int width = qRound(widestPicture * devicePixelRatio());
        return picture.width() > width ? picture.scaledToWidth(width, Qt::SmoothTransformation)
                                       : picture;
    }

private:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType /*type*/) override {
        QTextBrowser::doSetSource(source().resolved(url), QTextDocument::HtmlResource);
    }
};

/// A window of its own, so that one can try things out while reading.
class Manual final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Manual)

public:
    explicit Manual(QWidget* parent)
        : QDialog(parent), contents_(manualContents()), search_(new QLineEdit),
          list_(new QListWidget), nothingFound_(paragraph("muted")), page_(new ManualBrowser) {
        setObjectName("manualWindow");
        setWindowTitle(tr("Manual"));
        search_->setPlaceholderText(tr("Search"));
        search_->setAccessibleName(tr("Search"));
        search_->setClearButtonEnabled(true);
        list_->setObjectName("manualContents");
        list_->setAccessibleName(tr("Contents"));
        page_->setAccessibleName(windowTitle());
        nothingFound_->setText(tr("No page has these words."));
        nothingFound_->hide();
        for (const ManualPage& page : contents_) {
            (new QListWidgetItem(page.title, list_))->setSizeHint({0, 2 * fontMetrics().height()});
        }
        layOut();

        connect(list_, &QListWidget::currentRowChanged, this, &Manual::turnTo);
        connect(page_, &QTextBrowser::sourceChanged, this, &Manual::followPage);
        connect(search_, &QLineEdit::textChanged, this, &Manual::filter);
        connect(search_, &QLineEdit::returnPressed, this, &Manual::findNext);
        addAction(QString(), QKeySequence::Find, this, [this] {
            search_->setFocus();
            search_->selectAll();
        });
        list_->setCurrentRow(0);
        page_->setFocus();
        resize(QSize(960, 720).boundedTo(screen()->availableSize() - QSize(0, 48)));
    }

private:
    void layOut() {
        const auto button = [this](const QString& text, const char* icon,
                                   QKeySequence::StandardKey keys, auto go, auto availability) {
            QAction* action = addAction(lineIcon(icon), text, page_, go);
            action->setShortcut(keys);
            action->setEnabled(false);
            setActionText(action, text);
            connect(page_, availability, action, &QAction::setEnabled);
            return toolButton(action);
        };
        auto* side = new QWidget;
        side->setFixedWidth(std::max(230, fontMetrics().averageCharWidth() * 32));
        auto* grid = new QGridLayout(side);
        grid->setHorizontalSpacing(2);
        grid->addWidget(button(tr("Back"), "previous", QKeySequence::Back, &QTextBrowser::backward,
                               &QTextBrowser::backwardAvailable),
                        0, 0);
        grid->addWidget(button(tr("Forward"), "next", QKeySequence::Forward, &QTextBrowser::forward,
                               &QTextBrowser::forwardAvailable),
                        0, 1);
        grid->addWidget(search_, 0, 2);
        grid->addWidget(nothingFound_, 1, 0, 1, 3);
        grid->addWidget(list_, 2, 0, 1, 3);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(0);
        row->addWidget(side);
        row->addWidget(page_, 1);
    }

    // The page holds the colours that it was made with.
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::PaletteChange && !page_->source().isEmpty()) {
            const int scrolled = page_->verticalScrollBar()->value();
            page_->reload();
            page_->verticalScrollBar()->setValue(scrolled);
        }
        QDialog::changeEvent(event);
    }

    void turnTo(int row) {
        if (row >= 0) {
            page_->setSource(contents_[row].url);
            page_->moveCursor(QTextCursor::Start);
            page_->find(search_->text());
        }
    }

    void followPage(const QUrl& url) {
        const auto page =
            std::ranges::find(contents_, url.adjusted(QUrl::RemoveFragment), &ManualPage::url);
        const QSignalBlocker quiet(list_);
        list_->setCurrentRow(page == contents_.end() ? -1
                                                     : static_cast<int>(page - contents_.begin()));
    }

    void filter(const QString& words) {
        bool isFound = false;
        for (int row = 0; row < contents_.size(); ++row) {
            const bool hasWords =
                markdownOf(contents_[row].url).contains(words, Qt::CaseInsensitive);
            list_->setRowHidden(row, !hasWords);
            isFound |= hasWords;
        }
        nothingFound_->setVisible(!isFound);
        if (!words.isEmpty()) {
            page_->moveCursor(QTextCursor::Start);
            findNext();
        }
    }

    /// On this page, or else on the next one of the list.
    void findNext() {
        if (search_->text().isEmpty() || page_->find(search_->text())) {
            return;
        }
        for (int ahead = 1; ahead <= list_->count(); ++ahead) {
            const int row = (list_->currentRow() + ahead) % list_->count();
            if (!list_->isRowHidden(row)) {
                turnTo(row);
                return;
            }
        }
    }

    QList<ManualPage> contents_;
    QLineEdit* search_;
    QListWidget* list_;
    QLabel* nothingFound_;
    ManualBrowser* page_;
};

} // namespace

void bindManual(const WindowParts& parts) {
    onTrigger(parts.actions.manual, [window = parts.window] {
        auto* manual = window->findChild<QDialog*>("manualWindow");
        manual = manual != nullptr ? manual : new Manual(window);
        manual->show();
        manual->raise();
        manual->activateWindow();
    });
}

} // namespace caracole
