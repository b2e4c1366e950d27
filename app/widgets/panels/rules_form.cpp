#include "app/widgets/panels/rules_form.h"

#include "app/common/wording.h"
#include "app/control/editing/cast.h"
#include "app/control/editing/edits.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/men/piece_dialog.h"
#include "solver/puzzles/registry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScopedValueRollback>

#include <algorithm>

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

bool hasLaterRule(const Puzzle& puzzle) {
    const Description& type = typeOf(puzzle).description();
    return std::ranges::any_of(type.options, [&](const Option& option) {
        return option.since > type.since && puzzle.options.contains(option.key);
    });
}

bool hasManOfChosenPiece(const Puzzle& puzzle) {
    const Men men = menOf(puzzle);
    return std::ranges::any_of(men.rows(), [&](const Man& man) {
        return man.role == Role::Mover && !puzzle.men.redefines(man.symbol) &&
               (isStapleMan(puzzle, man) || puzzle.uses(man.symbol));
    });
}

/// A switch does not apply if all that it could add is a problem, as with a team's way home.
bool applies(const Option& option, const Puzzle& puzzle) {
    if (option.kind == Option::Kind::Piece) {
        return hasManOfChosenPiece(puzzle);
    }
    if (option.kind != Option::Kind::Switch || option.isOnIn(puzzle) ||
        (puzzle.men.isEmpty() && !hasLaterRule(puzzle))) {
        return true;
    }
    Puzzle trial = puzzle;
    option.set(trial, "yes");
    return typeOf(trial).problems(trial).size() <= typeOf(puzzle).problems(puzzle).size();
}

bool offersSliders(const Option& option) {
    Puzzle trial;
    return option.set(trial, Piece(Piece::Kind::Rook).name());
}

} // namespace

RulesForm::RulesForm(Document& document) : document_(document), form_(new QFormLayout(this)) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    form_->setContentsMargins({});
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    connect(&document, &Document::questionChanged, this, &RulesForm::followDocument);
    connect(&document, &Document::replaced, this, [this] {
        unfolded_.clear();
        showRowsThatApply();
    });
    followDocument();
}

void RulesForm::followDocument() {
    if (type_ != document_.puzzle().type) {
        rebuild();
    }
    showRowsThatApply();
    for (const auto& refresh : refreshers_) {
        refresh();
    }
}

void RulesForm::rebuild() {
    type_ = document_.puzzle().type;
    unfolded_.clear();
    moreRules_ = nullptr;
    refreshers_.clear();
    controls_.clear();
    while (form_->rowCount() > 0) {
        form_->removeRow(0);
    }
    const Description& type = typeOf(document_.puzzle()).description();
    std::vector<const Option*> options;
    options.reserve(type.options.size());
    for (const Option& option : type.options) {
        options.push_back(&option);
    }
    std::ranges::stable_sort(options, {}, &Option::since);
    for (const Option* option : options) {
        switch (option->kind) {
        case Option::Kind::Switch:
            addSwitch(*option);
            break;
        case Option::Kind::Number:
            addNumber(*option);
            break;
        case Option::Kind::Choice:
            addChoice(*option);
            break;
        case Option::Kind::Piece:
            addPiece(*option);
            break;
        }
    }
    if (std::ranges::any_of(type.options, &Option::isAdvanced)) {
        addMoreRules();
    }
    emit rebuilt();
}

void RulesForm::showRowsThatApply() {
    const Puzzle& puzzle = document_.puzzle();
    bool hasMore = false;
    for (const auto& [option, control] : controls_) {
        if (!option->isAdvanced || puzzle.options.contains(option->key)) {
            unfolded_.insert(option);
        }
        const bool isOffered = applies(*option, puzzle);
        form_->setRowVisible(control, isOffered && unfolded_.contains(option));
        hasMore = hasMore || (isOffered && !unfolded_.contains(option));
    }
    if (moreRules_ != nullptr) {
        form_->setRowVisible(moreRules_, hasMore);
    }
}

void RulesForm::addMoreRules() {
    auto* action = new QAction;
    action->setObjectName("moreRules");
    setActionText(action, tr("More Rules"));
    moreRules_ = toolButton(action, "quiet", Qt::ToolButtonTextOnly);
    action->setParent(moreRules_);
    form_->addRow(moreRules_);
    connect(action, &QAction::triggered, this, [this] {
        const bool hadFocus = moreRules_->hasFocus();
        QWidget* first = nullptr;
        for (const auto& [option, control] : controls_) {
            if (unfolded_.insert(option).second && first == nullptr &&
                applies(*option, document_.puzzle())) {
                first = control;
            }
        }
        showRowsThatApply();
        if (hadFocus && first != nullptr) {
            first->setFocus();
        }
    });
}

void RulesForm::addSwitch(const Option& option) {
    auto* box = new QCheckBox(translated(option.label));
    box->setObjectName(QString::fromStdString(option.key));
    box->setToolTip(translated(option.help));
    box->setFocusPolicy(Qt::TabFocus);
    form_->addRow(box);
    controls_.emplace_back(&option, box);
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
    const int compound = box->count();
    box->addItem(tr("Compound…"));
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
        const bool isOther = piece.kind() == Piece::Kind::Leaper && (named < 0 || isTyping);
        const int listed = named < 0 ? compound : named;
        box->setCurrentIndex(isOther ? otherLeaper : listed);
        form_->setRowVisible(leap, isOther && !box->isHidden());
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
        if (index != compound) {
            change(option,
                   index == otherLeaper ? Piece::leaper(3, 4).name() : option.choices[index].value);
        } else if (const std::optional<Piece> piece =
                       designPiece(this, chosenPiece(document_.puzzle()).value_or(Piece()),
                                   offersSliders(option))) {
            change(option, piece->name());
        }
        refresh();
    });
    refreshers_.emplace_back(refresh);
}

void RulesForm::addRow(const Option& option, QWidget* control) {
    control->setObjectName(QString::fromStdString(option.key));
    control->setToolTip(translated(option.help));
    if (option.kind == Option::Kind::Choice &&
        option.since > typeOf(document_.puzzle()).description().since) {
        // Its choices are whole phrases, which need the width and no label.
        control->setAccessibleName(translated(option.label));
        form_->addRow(control);
    } else {
        addField(*form_, translated(option.label), control);
    }
    controls_.emplace_back(&option, control);
}

void RulesForm::change(const Option& option, const std::string& value) {
    const bool hadGoal = document_.puzzle().goal.has_value();
    const bool gaveCheck = traitsOf(document_.puzzle()).givesCheck;
    document_.edit(tr("Change Rules"), [&](Puzzle& puzzle) { changeRule(puzzle, option, value); });
    if (!hadGoal && document_.puzzle().goal) {
        emit goalWanted();
    }
    if (const Puzzle& puzzle = document_.puzzle();
        !gaveCheck && traitsOf(puzzle).givesCheck &&
        menOf(puzzle).blackKingsOn(puzzle.board).empty()) {
        emit kingWanted();
    }
}

} // namespace caracole
