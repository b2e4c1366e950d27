#include "app/widgets/book/book_model.h"

#include "app/common/wording.h"
#include "app/widgets/kit/controls.h"

#include <QMimeData>

namespace caracole {

BookModel::BookModel(Workspace& workspace, QObject* parent)
    : QAbstractListModel(parent), workspace_(workspace), rows_(workspace.book().size()) {
    connect(&workspace.document(), &Document::bookChanged, this, [this] {
        beginResetModel();
        rows_ = workspace_.book().size();
        endResetModel();
    });
}

SharedPage BookModel::pageAt(int row) const {
    return row >= 0 && row < workspace_.book().size() ? workspace_.book().pages[row] : nullptr;
}

QString BookModel::tally() const {
    const Book& book = workspace_.book();
    if (workspace_.hidesAnswer()) {
        return starTally(book, workspace_.scorekeeper());
    }
    int known = 0;
    int yes = 0;
    int no = 0;
    for (const SharedPage& page : book.pages) {
        if (const Survey::Summary* summary = workspace_.survey().of(page)) {
            ++known;
            yes += summary->answer == true ? 1 : 0;
            no += summary->answer == false ? 1 : 0;
        }
    }
    // The page under the brush is always a little behind.
    if (known < book.size() - 1) {
        return tr("Measuring %L1 of %L2…").arg(known).arg(book.size());
    }
    const QString count = tr("%Ln puzzle(s)", nullptr, book.size());
    return yes + no == 0 ? count : tr("%1: %L2 Yes, %L3 No").arg(count).arg(yes).arg(no);
}

QString BookModel::textOf(const BookEdits::Rows& rows) const {
    Book book{.pages = BookEdits(workspace_.document()).pagesAt(rows)};
    return QString::fromStdString(writeBook(withoutSolutions(std::move(book))));
}

int BookModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

QVariant BookModel::data(const QModelIndex& index, int role) const {
    const SharedPage page = pageAt(index.row());
    if (!page) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return headingOf(*page, index.row() + 1);
    case GistRole:
        return gistOf(page);
    case SolutionsRole:
        return solutionsOf(page);
    case StarsRole:
        return workspace_.hidesAnswer() && !page->fault ? workspace_.scorekeeper().starsOn(page)
                                                        : QVariant();
    case WrongRole:
        return mistakeOn(page).has_value();
    case Qt::ToolTipRole:
        return asPlainMarkup(index.data().toString() + '\n' + detailsOf(page));
    case Qt::AccessibleDescriptionRole:
        return detailsOf(page);
    default:
        return {};
    }
}

Qt::ItemFlags BookModel::flags(const QModelIndex& index) const {
    if (index.isValid() && workspace_.hidesAnswer() && !workspace_.canTurnTo(index.row())) {
        return Qt::NoItemFlags;
    }
    return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled
                           : Qt::ItemIsDropEnabled;
}

QStringList BookModel::mimeTypes() const {
    return {"text/plain", "text/uri-list"};
}

QMimeData* BookModel::mimeData(const QModelIndexList& indexes) const {
    auto* data = new QMimeData;
    data->setText(textOf(rowsIn(indexes)));
    return data;
}

std::optional<Comparison::Mistake> BookModel::mistakeOn(const SharedPage& page) const {
    return workspace_.hidesAnswer() ? std::nullopt : workspace_.comparison().mistakeOn(page);
}

QString BookModel::headingOf(const Page& page, int number) {
    const QString title =
        page.fault && page.puzzle.title.empty() ? tr("Untitled") : headingFor(page.puzzle);
    const bool tellsNumber = title.endsWith(' ' + QString::number(number)); // as in "Case 7"
    return tellsNumber ? title : tr("%1. %2").arg(number).arg(title);
}

QString BookModel::resultOf(const Puzzle& puzzle, const Outcome& outcome) {
    if (!outcome.length) {
        return statusLabel(outcome.status());
    }
    const QString length = lengthLabel(puzzle, *outcome.length);
    return outcome.isProved() ? length : tr("%1 so far").arg(length);
}

QString BookModel::gistOf(const SharedPage& page) const {
    if (const std::optional<Comparison::Mistake> mistake = mistakeOn(page)) {
        return mistake == Comparison::Mistake::SaidYes  ? tr("Wrongly says Yes")
               : mistake == Comparison::Mistake::SaidNo ? tr("Wrongly says No")
                                                        : tr("Not answered");
    }
    const Survey::Summary* summary = workspace_.survey().of(page);
    if (page->fault) {
        return tr("Cannot be read");
    }
    if (summary == nullptr || summary->problem) {
        return summary == nullptr ? QStringLiteral("…") : tr("Unfinished");
    }
    QStringList parts;
    if (const Outcome& outcome = summary->outcome; !workspace_.hidesAnswer()) {
        if (summary->answer) {
            parts << (*summary->answer ? tr("Yes") : tr("No"));
        }
        parts << resultOf(page->puzzle, outcome);
    }
    if (summary->difficulty && parts.size() < 2) { // a third would not fit
        parts << translated(levelName(summary->difficulty->level()));
    }
    return parts.join(" · ");
}

QString BookModel::solutionsOf(const SharedPage& page) const {
    constexpr int mostToTell = 999;
    const Survey::Summary* summary = workspace_.survey().of(page);
    if (summary == nullptr || !summary->solutions || workspace_.hidesAnswer()) {
        return {};
    }
    const auto& [count, isExact] = *summary->solutions;
    if (count > mostToTell) {
        return tr("Many solutions");
    }
    return isExact ? tr("%n solution(s)", nullptr, count) : tr("%n+ solution(s)", nullptr, count);
}

QString BookModel::detailsOf(const SharedPage& page) const {
    QStringList lines = {gistOf(page), solutionsOf(page)};
    const Survey::Summary* summary = workspace_.survey().of(page);
    if (workspace_.hidesAnswer()) {
        lines << tr("%n star(s)", nullptr, workspace_.scorekeeper().starsOn(page));
    } else if (summary != nullptr) {
        lines << translated(summary->problem.value_or(summary->answerText));
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

BookEdits::Rows rowsIn(const QModelIndexList& indexes) {
    BookEdits::Rows rows;
    std::ranges::transform(indexes, std::back_inserter(rows), &QModelIndex::row);
    std::ranges::sort(rows);
    return rows;
}

QString starTally(const Book& book, const Scorekeeper& scorekeeper) {
    int earned = 0;
    int possible = 0;
    for (const SharedPage& page : book.pages) {
        earned += scorekeeper.starsOn(page);
        possible += page->fault ? 0 : mostStars;
    }
    return BookModel::tr("%L1 of %L2 stars").arg(earned).arg(possible);
}

} // namespace caracole
