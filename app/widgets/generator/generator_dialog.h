#pragma once

#include "app/control/background.h"
#include "solver/format/book.h"
#include "solver/study/generator/generator.h"

#include <QDialog>

#include <deque>

class QLabel;
class QProgressBar;

namespace caracole {

class BoardPicture;
class RequestForm;

/// Answers each change of its form with puzzles, which are sought on another thread.
class GeneratorDialog : public QDialog {
    Q_OBJECT

public:
    GeneratorDialog(QWidget* parent, const generator::Request& request);

    generator::Request request() const;
    /// Those that meet the request, or else the one that comes closest.
    const Pages& pages() const { return pages_; }
    /// What `exec` returns if they are to join the open book, and not to take its place.
    static constexpr int added = Accepted + 1;
    /// Makes that the usual choice.
    void preferAdding(bool prefers, bool isPossible);
    /// Tells that the book has so many puzzles now.
    void noteKept(int bookSize);
    /// Searches with a new seed.
    void findAnother();

    void done(int result) override;

signals:
    /// The one puzzle of `pages` is to join the book, while the dialog goes on to another.
    void kept();

private:
    /// Written by the worker, and read from the timer.
    struct Gauge {
        std::atomic<std::int64_t> boardsTried = 0;
        std::atomic<int> percentSpent = 0;
        std::atomic<int> puzzlesFound = 0;
    };

    void search();
    /// To the latest earlier puzzles, with their request.
    void goBack();
    void keep();
    void remember(const generator::Result& result);
    void showPuzzle(const std::optional<Puzzle>& puzzle);
    void showProgress();
    void showResult(const generator::Result& result);
    void showButtons();

    RequestForm* form_;
    BoardPicture* preview_;
    /// Shown only for a painted goal.
    BoardPicture* goal_;
    QLabel* startCaption_;
    QLabel* goalCaption_;
    QLabel* headline_;
    QLabel* detail_;
    QLabel* tally_;
    QPushButton* close_;
    QProgressBar* progress_;
    QPushButton* back_;
    QPushButton* another_;
    QPushButton* stop_;
    QPushButton* use_;
    QPushButton* add_;
    bool mayAdd_ = true;
    bool prefersAdding_ = false;
    bool hasAdded_ = false;
    Pages pages_;
    /// What has been found, for going back.
    std::deque<std::pair<generator::Request, generator::Result>> shown_;
    bool isShowingLatest_ = false;
    std::shared_ptr<Gauge> gauge_;
    Background background_;
};

} // namespace caracole
