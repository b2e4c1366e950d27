#include "app/common/files.h"
#include "app/common/judging.h"
#include "app/common/wording.h"
#include "app/widgets/files/file_commands.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/save_path.h"
#include "app/widgets/window_parts.h"
#include "solver/format/conversion.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace caracole {
namespace {

class JudgeBar final : public NoticeBar {
    Q_DECLARE_TR_FUNCTIONS(JudgeBar)
    using State = Comparison::State;

public:
    explicit JudgeBar(const WindowParts& parts)
        : parts_(parts),
          comparison_(parts.workspace.comparison()), handOver_{buttonFor(parts.actions.copyCases,
                                                                         tr("Copy Input")),
                                                               buttonFor(parts.actions.saveCases,
                                                                         tr("Save Input…"))},
          steppers_{buttonFor(parts.actions.previousWrong, tr("Previous")),
                    buttonFor(parts.actions.nextWrong, tr("Next"))} {
        const Actions& actions = parts.actions;
        connect(actions.copyCases, &QAction::triggered, this, [this] { copyInput(); });
        connect(actions.saveCases, &QAction::triggered, this, [this] { saveInput(); });
        connect(actions.previousWrong, &QAction::triggered, this, [this] { step(-1); });
        connect(actions.nextWrong, &QAction::triggered, this, [this] { step(1); });
        connect(this, &NoticeBar::dismissed, &comparison_, &Comparison::end);
        connect(&comparison_, &Comparison::judged, this, [this] {
            if (const std::vector<int> rows = comparison_.wrongRows(); !rows.empty()) {
                parts_.workspace.turnTo(rows.front());
            }
        });

        // A turn of the page passes through other modes, and the board must not jump meanwhile.
        delay_.setSingleShot(true);
        connect(&delay_, &QTimer::timeout, this, [this] { refresh(); });
        const auto refreshSoon = [this] { delay_.start(0); };
        connect(&comparison_, &Comparison::changed, this, [this] {
            handedOver_.clear();
            refresh();
        });
        connect(&parts.workspace, &Workspace::modeChanged, this, refreshSoon);
        connect(&parts.workspace.document(), &Document::changed, this, refreshSoon);
        connect(&parts.workspace.document(), &Document::bookChanged, this, refreshSoon);
        refresh();
    }

private:
    QWidget* buttonFor(QAction* action, const QString& text) {
        QPushButton* button = addButton(text, qPrintable(action->objectName() + "Button"),
                                        [action] { action->trigger(); });
        button->setToolTip(action->toolTip());
        return button;
    }

    void refresh() {
        const Workspace& workspace = parts_.workspace;
        const bool isOnShow = comparison_.state() != State::None && !workspace.hidesAnswer() &&
                              !workspace.isPresenting();
        const std::vector<int> rows = isOnShow ? comparison_.wrongRows() : std::vector<int>();
        const bool hasCases = workspace.book().size() > 1 && holdsCases(workspace.book());
        for (QAction* action : {parts_.actions.copyCases, parts_.actions.saveCases}) {
            action->setVisible(hasCases || comparison_.state() == State::Awaited);
        }
        for (QAction* action : {parts_.actions.previousWrong, parts_.actions.nextWrong}) {
            action->setVisible(!rows.empty());
        }
        for (QWidget* button : handOver_) {
            button->setVisible(comparison_.state() == State::Awaited);
        }
        for (QWidget* button : steppers_) {
            button->setVisible(!rows.empty());
        }
        if (!isOnShow) {
            hide();
        } else if (const QString now = message(rows); isHidden() || now != text()) {
            display(now);
        }
    }

    QString message(const std::vector<int>& rows) const {
        if (comparison_.state() == State::Awaited) {
            return handedOver_.isEmpty()
                       ? tr("Run your program on these cases, then paste or open its output here.")
                       : handedOver_ + ' ' + tr("Paste or open your program's output here.");
        }
        if (comparison_.state() == State::Judging) {
            return tr("Checking the output…");
        }
        QStringList sentences = {
            translated(wrongCount(comparison_.wrongAtFirst(), comparison_.caseCount()))};
        if (const int gone = comparison_.wrongAtFirst() - static_cast<int>(rows.size()); gone > 0) {
            sentences << tr("You have changed %n of them since.", nullptr, gone);
        }
        sentences << aboutOpenCase(rows);
        return (sentences.join(' ').trimmed() + '\n' + remarks()).trimmed();
    }

    QString aboutOpenCase(const std::vector<int>& rows) const {
        const Document& document = parts_.workspace.document();
        const auto open = std::ranges::find(rows, document.page());
        if (open == rows.end() || document.hasGuest()) {
            return {};
        }
        const auto mistake = comparison_.mistakeOn(document.book().pages[*open]);
        return (mistake == Comparison::Mistake::SaidYes
                    ? tr("Here it says Yes, but the answer is No (%1 of %2).")
                : mistake == Comparison::Mistake::SaidNo
                    ? tr("Here it says No, but the answer is Yes (%1 of %2).")
                    : tr("Here it has no answer (%1 of %2)."))
            .arg(open - rows.begin() + 1)
            .arg(rows.size());
    }

    QString remarks() const {
        constexpr int mostShown = 8;
        const std::span<const Message> all = comparison_.remarks();
        const int surplus = static_cast<int>(all.size()) - mostShown;
        QStringList sentences = translatedEach(surplus > 0 ? all.first(mostShown) : all);
        if (surplus > 0) {
            sentences << tr("The command line's judge names %n more fault(s).", nullptr, surplus);
        }
        return sentences.join(' ');
    }

    /// From the last it goes on to the first.
    void step(int direction) {
        std::vector<int> rows = comparison_.wrongRows();
        if (direction < 0) {
            std::ranges::reverse(rows);
        }
        const int open = parts_.workspace.document().page();
        const auto next =
            std::ranges::find_if(rows, [&](int row) { return (row - open) * direction > 0; });
        if (!rows.empty()) {
            parts_.workspace.turnTo(next != rows.end() ? *next : rows.front());
        }
    }

    /// Says why not, under this headline.
    std::optional<Conversion> input(const QString& failure) const {
        parts_.workspace.editor().release();
        std::vector<Puzzle> cases;
        for (const SharedPage& page : casesInOrder(parts_.workspace.book())) {
            cases.push_back(questionOf(page->puzzle));
        }
        Conversion conversion = convert(cases, TextFormat::JudgeInput);
        if (conversion.refusal) {
            ask(parts_.window, failure, translated(*conversion.refusal));
            return std::nullopt;
        }
        return conversion;
    }

    void copyInput() {
        if (const auto cases = input(translated(phrase("Clipboard", "Nothing was copied.")))) {
            QGuiApplication::clipboard()->setText(QString::fromStdString(cases->text));
            confirm(tr("The input was copied."), *cases);
        }
    }

    void saveInput() {
        const auto cases = input(tr("Nothing was saved."));
        const QString path = cases ? askSavePath(parts_.window, tr("Save as Judge Input"),
                                                 parts_.files.proposedPath("%1", "in"),
                                                 tr("Judge input (*.in *.txt)"), {"in", "txt"})
                                   : QString();
        if (path.isEmpty()) {
            return;
        }
        try {
            writeFile(path, cases->text);
            confirm(tr("The input was saved as “%1”.").arg(QFileInfo(path).fileName()), *cases);
        } catch (const FileError& error) {
            ask(parts_.window, tr("Nothing was saved."), error.cause());
        }
    }

    void confirm(const QString& confirmation, const Conversion& cases) {
        if (comparison_.state() == State::None) {
            comparison_.awaitOutput();
        }
        handedOver_ = (QStringList{confirmation} + translatedEach(cases.losses)).join(' ');
        refresh();
        if (isHidden() || comparison_.state() != State::Awaited) {
            parts_.files.notify(handedOver_);
        }
    }

    WindowParts parts_;
    Comparison& comparison_;
    QWidgetList handOver_;
    QWidgetList steppers_;
    /// Says that the input was copied or saved.
    QString handedOver_;
    QTimer delay_;
};

} // namespace

QWidget* makeJudgeBar(const WindowParts& parts) {
    return new JudgeBar(parts);
}

} // namespace caracole
