#include "app/widgets/kit/controls.h"

#include "app/common/wording.h"
#include "app/widgets/kit/announcements.h"
#include "app/widgets/kit/icons.h"
#include "solver/puzzles/registry.h"

#include <QAction>
#include <QPushButton>

#include <QApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QMouseEvent>
#include <QStyle>

#include <algorithm>

namespace caracole {
namespace {

class NumberBox final : public QSpinBox {
public:
    NumberBox() {
        setKeyboardTracking(false);
        setCorrectionMode(CorrectToNearestValue);
        // A click on an arrow leaves the keys with the board. Only one on the text takes them.
        setFocusPolicy(Qt::TabFocus);
        lineEdit()->installEventFilter(this);
        connect(this, &QSpinBox::editingFinished, this, [this] { lineEdit()->setModified(false); });
    }

    bool eventFilter(QObject* /*text*/, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress) {
            setFocus(Qt::MouseFocusReason);
        }
        return false;
    }

    void stepBy(int steps) override {
        QSpinBox::stepBy(steps);
        if (!hasFocus()) {
            lineEdit()->deselect();
        }
    }

private:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape) {
            setValue(value()); // takes back the typing
        }
        QSpinBox::keyPressEvent(event);
    }

    // `interpretText` does not know the special text, and would take "None" for 0.
    QValidator::State validate(QString& input, int& position) const override {
        return isSpecial(input) ? QValidator::Acceptable : QSpinBox::validate(input, position);
    }

    int valueFromText(const QString& input) const override {
        return isSpecial(input) ? minimum() : QSpinBox::valueFromText(input);
    }

    bool isSpecial(const QString& input) const {
        return !input.isEmpty() && input == specialValueText();
    }

    // Qt would take a text without a digit for 0, or for the least value.
    void fixup(QString& input) const override {
        if (std::ranges::any_of(input, [](QChar letter) { return letter.isDigit(); })) {
            QSpinBox::fixup(input);
        } else if (value() == minimum() && !specialValueText().isEmpty()) {
            input = specialValueText();
        } else {
            input = prefix() + textFromValue(value()) + suffix();
        }
    }
};

class DirectSlider final : public QSlider {
public:
    DirectSlider(const char* objectName, const QString& accessibleName) : QSlider(Qt::Horizontal) {
        setObjectName(objectName);
        setAccessibleName(accessibleName);
        setFocusPolicy(Qt::TabFocus);
    }

private:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        constexpr int handleWidth = 14;
        if (event->buttons().testFlag(Qt::LeftButton)) {
            setValue(QStyle::sliderValueFromPosition(
                minimum(), maximum(), event->position().toPoint().x() - handleWidth / 2,
                width() - handleWidth));
        }
    }
};

/// The controls under a layout, in the order in which it shows them.
void collectControls(const QLayout* layout, QWidgetList& controls) {
    // A form counts its items in the order in which they were added.
    const auto* form = qobject_cast<const QFormLayout*>(layout);
    const int count = form != nullptr ? form->rowCount() : layout->count();
    for (int index = 0; index < count; ++index) {
        QLayoutItem* item =
            form != nullptr ? form->itemAt(index, QFormLayout::FieldRole) : layout->itemAt(index);
        QWidget* widget = item->widget();
        if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            controls.append(widget);
        } else if (const QLayout* inner = widget != nullptr ? widget->layout() : item->layout()) {
            collectControls(inner, controls);
        }
    }
}

} // namespace

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* paragraph(const char* role) {
    QLabel* label = plainLabel({}, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

void setOptionalText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

void setAnnouncedText(QLabel* label, const QString& text) {
    const bool isNews = !text.isEmpty() && text != label->text();
    setOptionalText(label, text);
    if (isNews) {
        announce(label, text);
    }
}

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role") != role) {
        widget->setProperty("role", role);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

void scaleFont(QWidget* widget, double factor, bool isBold) {
    QFont font = widget->font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setBold(isBold);
    widget->setFont(font);
    widget->setProperty("fontFactor", factor);
}

// Under a style sheet, a font does not pass from a widget to its children.
void setTextScale(QWidget& panel, double scale) {
    const double size = QFontInfo(QApplication::font()).pointSizeF() * scale;
    QString sheet = QString("* { font-size: %1pt }").arg(size);
    for (const QWidget* part : panel.findChildren<QWidget*>()) {
        if (const QVariant factor = part->property("fontFactor"); factor.isValid()) {
            sheet += QString("[fontFactor='%1'] { font-size: %2pt }")
                         .arg(factor.toString())
                         .arg(size * factor.toDouble());
        }
    }
    panel.setStyleSheet(sheet);
}

double textScaleOf(const QWidget& widget) {
    return QFontInfo(widget.font()).pointSizeF() / QFontInfo(QApplication::font()).pointSizeF();
}

void keepRoomWhenHidden(QWidget& widget) {
    QSizePolicy policy = widget.sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget.setSizePolicy(policy);
}

QString asPlainMarkup(const QString& text) {
    return text.isEmpty() ? text
                          : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QToolButton* toolButton(QAction* action, const char* role, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + "Button");
    button->setProperty("role", role);
    button->setToolButtonStyle(style);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* addButton(QDialogButtonBox& box, const QString& text, const char* objectName,
                       QDialogButtonBox::ButtonRole role) {
    QPushButton* button = box.addButton(text, role);
    button->setObjectName(objectName);
    return button;
}

QCheckBox* switchFor(QAction* action, const QString& text, const char* objectName) {
    auto* box = new QCheckBox(text);
    box->setObjectName(objectName);
    box->setFocusPolicy(Qt::TabFocus);
    box->setToolTip(action->toolTip());
    box->setChecked(action->isChecked());
    if (!action->isEnabled()) {
        box->hide();
    }
    QObject::connect(box, &QCheckBox::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    QObject::connect(action, &QAction::enabledChanged, box, &QCheckBox::setVisible);
    return box;
}

QSpinBox* spinBox(int least, int most, const QString& objectName) {
    auto* box = new NumberBox;
    box->setObjectName(objectName);
    box->setRange(least, most);
    return box;
}

QComboBox* typeBox(const char* objectName) {
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    box->setAccessibleName(translated(phrase("Controls", "Puzzle type")));
    for (const PuzzleType* type : puzzleTypes()) {
        box->addItem(translated(type->description().name),
                     QString::fromStdString(type->description().id));
    }
    return box;
}

void showAsList(QTableView& table, int rowPadding) {
    table.setSelectionBehavior(QTableView::SelectRows);
    table.setSelectionMode(QTableView::SingleSelection);
    table.setTabKeyNavigation(false);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.horizontalHeader()->hide();
    table.horizontalHeader()->setStretchLastSection(true);
    table.verticalHeader()->hide();
    table.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + rowPadding);
}

void holdAsPanel(QScrollArea& area, QWidget* content) {
    area.setWidget(content);
    area.setWidgetResizable(true);
    area.setFrameShape(QFrame::NoFrame);
    area.setFocusPolicy(Qt::NoFocus);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void orderTabs(const QWidget& holder) {
    QWidgetList controls;
    collectControls(holder.layout(), controls);
    for (qsizetype index = 1; index < controls.size(); ++index) {
        QWidget::setTabOrder(controls[index - 1], controls[index]);
    }
}

QSlider* directSlider(const char* objectName, const QString& accessibleName) {
    return new DirectSlider(objectName, accessibleName);
}

void addField(QFormLayout& form, const QString& label, QWidget* field, int row) {
    QLabel* name = plainLabel(label);
    name->setBuddy(field);
    name->setContentsMargins(0, 0, 2, 0); // or a round last letter can be clipped
    name->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    name->setMaximumHeight(2 * name->fontMetrics().height());
    form.insertRow(row, name, field);
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& headline, const QString& detail,
                                QMessageBox::StandardButtons buttons,
                                QMessageBox::StandardButton usual) {
    QMessageBox box(QMessageBox::NoIcon, QCoreApplication::applicationName(), {}, buttons, parent);
    // Qt 6.4 guesses the format of the informative text, so both parts are escaped markup.
    box.setTextFormat(Qt::RichText);
    box.setText("<b>" + headline.toHtmlEscaped() + "</b>");
    box.setInformativeText(asPlainMarkup(detail));
    box.setIconPixmap(lineIcon("problem").pixmap(QSize(36, 36), parent->devicePixelRatio()));
    box.setDefaultButton(usual);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace caracole
