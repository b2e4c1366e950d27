#include "app/widgets/dialogs/forms.h"

#include "app/common/languages.h"
#include "app/common/wording.h"
#include "app/widgets/kit/controls.h"
#include "solver/format/lines.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBlock>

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

    /// It stays open until `isSound` agrees.
    bool isConfirmed(const std::function<bool()>& isSound = [] { return true; }) {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, [&] {
            if (isSound()) {
                accept();
            }
        });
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

/// A field for a text that may be too long to show.
struct TextLine {
    TextLine(std::string text, const char* objectName)
        : whole(std::move(text)), shown(shortened(whole, longestTitleToEdit)),
          field(new QLineEdit(shown)) {
        field->setObjectName(objectName);
        field->setMaxLength(longestTitleToEdit + 1);
    }

    bool isCut() const { return shown.toStdString() != whole; }
    std::string text() const { return field->text() == shown ? whole : storedText(field->text()); }

    std::string whole;
    QString shown;
    QLineEdit* field;
};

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
    const TextLine title(shown.title, "titleField");
    const TextLine task(shown.task, "taskField");
    const TextLine bookTitle(document.book().title, "bookTitleField");
    task.field->setPlaceholderText(Form::tr("One line for the player"));
    const std::string allNotes = linesOf(shown.notes);
    const QString noteLines = shortened(allNotes, longestNotesToEdit);
    auto* notes = new QPlainTextEdit;
    notes->setObjectName("notesField");
    notes->setTabChangesFocus(true);
    notes->setMinimumWidth(380);
    notes->setWordWrapMode(QTextOption::WordWrap); // breaking up a long word takes quadratic time
    notes->setPlaceholderText(Form::tr("Hidden while playing"));
    notes->setPlainText(noteLines);

    title.field->selectAll();
    Form form(parent, Form::tr("Title, Task and Notes"));
    addField(form.fields(), Form::tr("&Title"), title.field);
    addField(form.fields(), Form::tr("Tas&k"), task.field);
    addField(form.fields(), Form::tr("&Notes"), notes);
    addField(form.fields(), Form::tr("&Book's title"), bookTitle.field);
    form.fields().setRowVisible(bookTitle.field,
                                document.book().size() > 1 || !document.book().title.empty());
    if (title.isCut() || task.isCut() || bookTitle.isCut() || noteLines.toStdString() != allNotes) {
        QLabel* warning = paragraph("muted");
        warning->setText(Form::tr("A text that ends in “…” is too long to show. It stays whole "
                                  "unless you change it here."));
        form.fields().addRow(warning);
    }
    if (!form.isConfirmed()) {
        return;
    }
    const bool namesBook = bookTitle.text() != document.book().title;
    if (namesBook) {
        document.history().beginMacro(Form::tr("Name the Book"));
    }
    document.edit(Form::tr("Edit Title, Task and Notes"), [&](Puzzle& puzzle) {
        puzzle.title = title.text();
        puzzle.task = task.text();
        if (notes->document()->isModified()) {
            puzzle.notes.clear();
            for (const QString& line : notes->toPlainText().split('\n', Qt::SkipEmptyParts)) {
                puzzle.notes.push_back(storedText(line));
            }
        }
    });
    if (namesBook) {
        document.rearrange({}, {bookTitle.text(), document.book().pages}, document.page());
        document.history().endMacro();
    }
}

std::optional<Pages> mendPage(QWidget* parent, const Page& page) {
    auto* text = new QPlainTextEdit(QString::fromStdString(page.text));
    text->setObjectName("pageText");
    text->setAccessibleName(Form::tr("The puzzle's lines"));
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setTabChangesFocus(true);
    text->setMinimumSize(480, 320);
    QLabel* fault = paragraph("denial");
    fault->setObjectName("pageFault");

    Form form(parent, Form::tr("Mend the Puzzle"));
    form.fields().addRow(text);
    form.fields().addRow(fault);
    Pages pages;
    const auto isSound = [&] {
        try {
            pages = Book::of(readBook(text->toPlainText().toStdString())).pages;
            return true;
        } catch (const InputError& error) {
            fault->setText(placedText(error));
            QTextCursor cursor(text->document()->findBlockByNumber(error.place().line - 1));
            cursor.select(QTextCursor::LineUnderCursor);
            text->setTextCursor(cursor);
            text->setFocus();
            return false;
        }
    };
    isSound();
    return form.isConfirmed(isSound) ? std::optional(pages) : std::nullopt;
}

std::optional<QString> askForPlayer(QWidget* parent, QStringList known, const QString& present,
                                    const QString& explanation) {
    constexpr int longestName = 60;
    known.removeAll(QString());
    auto* name = new QComboBox;
    name->setObjectName("playerName");
    name->setEditable(true);
    name->setCompleter(nullptr); // or Ann could never be typed beside Anna
    name->addItems(known);
    name->setCurrentText(present);
    name->lineEdit()->setMaxLength(longestName);
    name->lineEdit()->selectAll();
    QLabel* note = paragraph("muted");
    note->setText(explanation);
    note->setMinimumWidth(340);

    Form form(parent, Form::tr("Who Is Playing?"));
    addField(form.fields(), Form::tr("&Name"), name);
    form.fields().addRow(note);
    return form.isConfirmed() ? std::optional(name->currentText().simplified()) : std::nullopt;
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
