#include "app/widgets/panels/rules_form.h"

#include "app/common/wording.h"
#include "app/widgets/kit/controls.h"
#include "solver/puzzles/registry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScopedValueRollback>

namespace caracole {
namespace {

QComboBox* comboBoxOf(const Option& option) {
    auto* box = new QComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setMaxVisibleItems(12);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Option::Choice& choice : option.choices) {
        box->addItem(translated(choice.label), QString::fromStdString(choice.value));
    }
    return box;
}

void showValue(QSpinBox* box, int value) {
    const QSignalBlocker blocker(box);
    box->setValue(value);
}

} // namespace

RulesForm::RulesForm(Document& document) : document_(document), form_(new QFormLayout(this)) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    form_->setContentsMargins({});
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    connect(&document, &Document::questionChanged, this, &RulesForm::followDocument);
    followDocument();
}

void RulesForm::followDocument() {
    if (type_ != document_.puzzle().type) {
        type_ = document_.puzzle().type;
        refreshers_.clear();
        while (form_->rowCount() > 0) {
            form_->removeRow(0);
        }
        for (const Option& option : typeOf(document_.puzzle()).description().options) {
            switch (option.kind) {
            case Option::Kind::Switch:
                addSwitch(option);
                break;
            case Option::Kind::Number:
                addNumber(option);
                break;
            case Option::Kind::Choice:
                addChoice(option);
                break;
            case Option::Kind::Piece:
                addPiece(option);
                break;
            }
        }
        emit rebuilt();
    }
    for (const auto& refresh : refreshers_) {
        refresh();
    }
}

void RulesForm::addSwitch(const Option& option) {
    auto* box = new QCheckBox(translated(option.label));
    box->setObjectName(QString::fromStdString(option.key));
    box->setToolTip(translated(option.help));
    box->setFocusPolicy(Qt::TabFocus);
    form_->addRow(box);
    connect(box, &QCheckBox::clicked, this,
            [this, &option](bool isOn) { change(option, isOn ? "yes" : "no"); });
    refreshers_.emplace_back(
        [=, this, &option] { box->setChecked(option.isOnIn(document_.puzzle())); });
}

void RulesForm::addNumber(const Option& option) {
    constexpr int unset = -1;
    QSpinBox* box = spinBox(unset, Option::largestNumber, {});
    box->setSpecialValueText(tr("None"));
    box->setMinimumWidth(1);
    addRow(option, box);
    connect(box, &QSpinBox::valueChanged, this, [this, &option](int value) {
        change(option, value == unset ? "" : std::to_string(value));
    });
    refreshers_.emplace_back([=, this, &option] {
        showValue(box, option.numberIn(document_.puzzle()).value_or(unset));
    });
}

void RulesForm::addChoice(const Option& option) {
    QComboBox* box = comboBoxOf(option);
    addRow(option, box);
    connect(box, &QComboBox::activated, this,
            [this, &option](int index) { change(option, option.choices[index].value); });
    refreshers_.emplace_back([=, this, &option] {
        box->setCurrentIndex(
            box->findData(QString::fromStdString(option.valueIn(document_.puzzle()))));
    });
}

void RulesForm::addPiece(const Option& option) {
    QComboBox* box = comboBoxOf(option);
    const int otherLeaper = box->count();
    box->addItem(tr("Other leaper"));
    addRow(option, box);

    QSpinBox* shorter = spinBox(0, Board::largestSide, "shorterLeg");
    QSpinBox* longer = spinBox(1, Board::largestSide, "longerLeg");
    shorter->setAccessibleName(tr("Squares one way"));
    longer->setAccessibleName(tr("Squares the other way"));
    auto* leap = new QWidget;
    auto* legs = new QHBoxLayout(leap);
    legs->setContentsMargins({});
    for (QSpinBox* leg : {shorter, longer}) {
        leg->setMinimumWidth(1);
        legs->addWidget(leg);
    }
    addField(*form_, tr("Leap"), leap);

    const auto useLeap = [=, this, &option] {
        const QScopedValueRollback stepping(isSettingLeap_, true);
        change(option, Piece::leaper(shorter->value(), longer->value()).name());
    };
    const auto refresh = [=, this] {
        const Piece piece = chosenPiece(document_.puzzle()).value_or(Piece());
        // Stepping a leg through a leaper with a name must not hide the boxes under the pointer.
        const bool isTyping = isSettingLeap_ || shorter->hasFocus() || longer->hasFocus();
        const int named = box->findData(QString::fromStdString(piece.name()));
        const bool isOther = named < 0 || (isTyping && piece.kind() == Piece::Kind::Leaper);
        box->setCurrentIndex(isOther ? otherLeaper : named);
        form_->setRowVisible(leap, isOther);
        if (isOther && piece != Piece::leaper(shorter->value(), longer->value())) {
            showValue(shorter, piece.leap().rows);
            showValue(longer, piece.leap().columns);
        }
    };
    connect(shorter, &QSpinBox::valueChanged, this, useLeap);
    connect(longer, &QSpinBox::valueChanged, this, useLeap);
    connect(box, &QComboBox::activated, this, [=, this, &option](int index) {
        shorter->clearFocus();
        longer->clearFocus();
        change(option,
               index == otherLeaper ? Piece::leaper(3, 4).name() : option.choices[index].value);
        refresh();
    });
    refreshers_.emplace_back(refresh);
}

void RulesForm::addRow(const Option& option, QWidget* control) {
    control->setObjectName(QString::fromStdString(option.key));
    control->setToolTip(translated(option.help));
    addField(*form_, translated(option.label), control);
}

void RulesForm::change(const Option& option, const std::string& value) {
    document_.edit(tr("Change Rules"), [&](Puzzle& puzzle) { option.set(puzzle, value); });
}

} // namespace caracole
