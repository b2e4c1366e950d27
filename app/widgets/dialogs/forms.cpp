#include "app/widgets/dialogs/forms.h"

#include "app/common/languages.h"
#include "app/common/wording.h"
#include "app/widgets/kit/controls.h"
#include "solver/format/lines.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <algorithm>

namespace caracole {
namespace {

class Form : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Form)

public:
    Form(QWidget* parent, const QString& title) : QDialog(parent), fields_(new QFormLayout(this)) {
        setWindowTitle(title);
        fields_->setContentsMargins(16, 16, 16, 12);
        fields_->setVerticalSpacing(10);
    }

    QFormLayout& fields() { return *fields_; }

    bool isConfirmed() {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        fields_->addRow(buttons);
        return exec() == Accepted;
    }

private:
    QFormLayout* fields_;
};

constexpr int longestTitleToEdit = 1000;
constexpr int longestNotesToEdit = 50'000;

std::string linesOf(const std::vector<std::string>& notes) {
    std::string lines;
    for (const std::string& note : notes) {
        lines.append(&note == &notes.front() ? "" : "\n").append(note);
    }
    return lines;
}

/// As a file will give it back.
std::string storedText(const QString& text) {
    return std::string(
        withoutSpaces(QString(text).replace('\n', ' ').replace('\r', ' ').toStdString()));
}

QComboBox* languageBox(const QString& chosen) {
    auto* box = new QComboBox;
    box->setObjectName("language");
    box->addItem(Form::tr("Same as the system"), QString());
    for (const QString& language : availableLanguages()) {
        box->addItem(nativeLanguageName(language), language);
    }
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
    return box;
}

} // namespace

void editDetails(QWidget* parent, Document& document) {
    const Puzzle& shown = document.puzzle();
    const QString titleText = shortened(shown.title, longestTitleToEdit);
    const std::string allNotes = linesOf(shown.notes);
    const QString noteLines = shortened(allNotes, longestNotesToEdit);
    auto* title = new QLineEdit(titleText);
    title->setObjectName("titleField");
    title->setMaxLength(longestTitleToEdit + 1);
    auto* notes = new QPlainTextEdit;
    notes->setObjectName("notesField");
    notes->setTabChangesFocus(true);
    notes->setMinimumWidth(380);
    notes->setWordWrapMode(QTextOption::WordWrap); // breaking up a long word takes quadratic time
    notes->setPlainText(noteLines);
    const bool isCut =
        titleText.toStdString() != shown.title || noteLines.toStdString() != allNotes;

    Form form(parent, Form::tr("Title and Notes"));
    addField(form.fields(), Form::tr("&Title"), title);
    addField(form.fields(), Form::tr("&Notes"), notes);
    if (isCut) {
        QLabel* warning = paragraph("muted");
        warning->setText(Form::tr("A text that ends in “…” is too long to show. It stays whole "
                                  "unless you change it here."));
        form.fields().addRow(warning);
    }
    if (!form.isConfirmed()) {
        return;
    }
    document.edit(Form::tr("Edit Title and Notes"), [&](Puzzle& puzzle) {
        if (title->text() != titleText) {
            puzzle.title = storedText(title->text());
        }
        if (notes->document()->isModified()) {
            puzzle.notes.clear();
            for (const QString& line : notes->toPlainText().split('\n', Qt::SkipEmptyParts)) {
                puzzle.notes.push_back(storedText(line));
            }
        }
    });
}

void editSettings(QWidget* parent, Settings& settings) {
    constexpr int secondsInADay = 24 * 60 * 60;
    QSpinBox* seconds = spinBox(1, secondsInADay, "timeLimit");
    seconds->setSuffix(Form::tr(" s"));
    seconds->setValue(settings.get(setting::timeLimit));
    QSpinBox* memory = spinBox(16, 1 << 20, "memoryLimit");
    memory->setSuffix(Form::tr(" MiB"));
    memory->setSingleStep(256);
    memory->setValue(settings.get(setting::memoryLimit));
    QLabel* note = paragraph("muted");
    note->setText(Form::tr("A search that reaches a limit keeps its best solution so far, and "
                           "offers to search longer."));
    note->setMinimumWidth(340);
    QComboBox* language = languageBox(settings.get(setting::language));
    QLabel* languageNote = paragraph("muted");
    languageNote->setText(Form::tr("Another language shows the next time that Caracole starts."));

    Form form(parent, Form::tr("Settings"));
    addField(form.fields(), Form::tr("&Time limit"), seconds);
    addField(form.fields(), Form::tr("&Memory limit"), memory);
    form.fields().addRow(note);
    addField(form.fields(), Form::tr("&Language"), language);
    form.fields().addRow(languageNote);
    if (form.isConfirmed()) {
        seconds->interpretText();
        memory->interpretText();
        settings.set(setting::timeLimit, seconds->value());
        settings.set(setting::memoryLimit, memory->value());
        settings.set(setting::language, language->currentData().toString());
    }
}

} // namespace caracole
