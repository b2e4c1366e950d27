#include "app/widgets/generator/request_form.h"

#include "app/common/wording.h"
#include "app/widgets/generator/case_form.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/panels/rules_form.h"
#include "solver/puzzles/registry.h"
#include "solver/study/generator/cases.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRandomGenerator>

namespace caracole {
namespace {

constexpr int mostSquares = generator::largestSide * generator::largestSide;
/// The form's rows above the ingredients: the type, the rows, the columns and the chessmen.
constexpr int rowsAboveIngredients = 4;

/// A box shows "Any" at its least value.
std::optional<int> unlessAny(const QSpinBox* box) {
    return box->value() == box->minimum() ? std::nullopt : std::optional(box->value());
}

/// The rules have a form of their own, whose fields must line up with the others.
void alignLabels(const QWidget& form) {
    QList<QLabel*> labels = form.findChildren<QLabel*>();
    labels.removeIf([](const QLabel* label) { return label->buddy() == nullptr; });
    int widest = 0;
    for (QLabel* label : labels) {
        label->setMinimumWidth(0);
        widest = std::max(widest, label->sizeHint().width());
    }
    for (QLabel* label : labels) {
        label->setMinimumWidth(widest);
    }
}

} // namespace

RequestForm::RequestForm(const generator::Request& request)
    : rules_(new Document), type_(typeBox("type")),
      rows_(numberBox(1, generator::largestSide, "rows")),
      columns_(numberBox(1, generator::largestSide, "columns")), chessmen_(new QLineEdit),
      holes_(numberBox(-1, mostSquares, "holes")), symmetry_(new QComboBox),
      length_(numberBox(0, mostSquares, "length")), level_(new QComboBox),
      count_(numberBox(1, generator::mostPuzzles, "count")),
      unique_(switchBox(tr("Unique solution"), "unique")), uniqueness_(paragraph("muted")),
      seed_(numberBox(0, std::numeric_limits<int>::max(), "seed")), form_(new QFormLayout(this)),
      rulesForm_(new RulesForm(*rules_)) {
    chessmen_->setObjectName("chessmen");
    chessmen_->setClearButtonEnabled(true);
    chessmen_->setToolTip(
        tr("A letter for each piece: KQRBNP for White and kqrbnp for Black. Where "
           "a piece can be chosen, X and x move as that piece."));
    holes_->setSpecialValueText(tr("Any"));
    holes_->setToolTip(tr("With Any, the generator shapes the board as it needs"));
    length_->setSpecialValueText(tr("Any"));
    length_->setToolTip(tr("The length of a best solution"));
    seed_->setToolTip(tr("The same request with the same seed always gives the same puzzle"));

    symmetry_->setObjectName("symmetry");
    symmetry_->setToolTip(tr("The holes keep it, and so do the pieces that have a partner"));
    for (int symmetry = 0; symmetry <= static_cast<int>(Symmetry::QuarterTurn); ++symmetry) {
        symmetry_->addItem(translated(nameOf(static_cast<Symmetry>(symmetry))), symmetry);
    }
    level_->setObjectName("level");
    level_->setToolTip(tr("How often a player who looks only one move ahead goes wrong"));
    level_->addItem(tr("Any"), "any");
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
        level_->addItem(translated(levelName(level)), static_cast<int>(level));
    }
    level_->addItem(tr("From easy to hard"), "rising");

    form_->setContentsMargins({});
    form_->setSpacing(6);
    rulesForm_->layout()->setSpacing(6);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form_->addRow(type_);
    addField(*form_, tr("Rows"), rows_);
    addField(*form_, tr("Columns"), columns_);
    addField(*form_, tr("Chess pieces"), chessmen_);
    addField(*form_, tr("Holes"), holes_);
    addField(*form_, tr("Symmetry"), symmetry_);
    form_->addRow(rulesForm_);
    offerCases();
    addField(*form_, tr("Optimum"), length_);
    addField(*form_, tr("Difficulty"), level_);
    addField(*form_, tr("Puzzles"), count_);
    form_->addRow(unique_);
    form_->addRow(uniqueness_);
    addField(*form_, tr("Seed"), seed_);
    // Last among the children, so that it outlives the controls that edit it.
    rules_->setParent(this);

    connect(type_, &QComboBox::activated, this, &RequestForm::chooseType);
    connect(level_, &QComboBox::activated, this, [this] {
        constexpr int usualBook = 12;
        level_->currentData() == "rising" && count_->value() == 1 ? count_->setValue(usualBook)
                                                                  : announce();
    });
    connect(symmetry_, &QComboBox::activated, this, &RequestForm::announce);
    connect(chessmen_, &QLineEdit::textChanged, this, &RequestForm::announce);
    connect(rules_, &Document::changed, this, &RequestForm::followRules);
    setRequest(request);
}

generator::Request RequestForm::request() const {
    if (showsCases_) {
        generator::Request request = cases_->request();
        request.seed = static_cast<std::uint64_t>(seed_->value());
        request.count = count_->value();
        return request;
    }
    generator::Request request{
        .rules = rules_->puzzle(),
        .rows = rows_->value(),
        .columns = columns_->value(),
        .chessmen = chessmen_->text().remove(' ').toStdString(),
        .holes = unlessAny(holes_),
        .length = unlessAny(length_),
        .isUnique = unique_->isChecked(),
        .level = level_->currentData().typeId() == QMetaType::Int
                     ? std::optional(static_cast<Level>(level_->currentData().toInt()))
                     : std::nullopt,
        .rises = level_->currentData() == "rising",
        .seed = static_cast<std::uint64_t>(seed_->value()),
        .count = count_->value(),
        .symmetry = static_cast<Symmetry>(symmetry_->currentIndex())};
    for (const QWidget* control : ingredients_) {
        const auto* box = qobject_cast<const QSpinBox*>(control);
        request.amounts[control->objectName().toStdString()] =
            box != nullptr ? box->value() : control->property("checked").toInt();
    }
    return request;
}

void RequestForm::setRequest(const generator::Request& request) {
    isFilling_ = true;
    const Description& type = typeOf(request.rules).description();
    usual_ = generator::Request::usual(request.rules);
    rules_->reset(request.rules, false);
    type_->setCurrentIndex(type_->findData(QString::fromStdString(request.rules.type)));
    rows_->setValue(request.rows);
    columns_->setValue(request.columns);
    chessmen_->setText(QString::fromStdString(request.chessmen));
    chessmen_->setPlaceholderText(
        tr("Letters, as in %1")
            .arg(QString::fromStdString(type.recipe.chessmen).replace('X', 'N').replace('x', 'n')));
    holes_->setValue(request.holes.value_or(holes_->minimum()));
    symmetry_->setCurrentIndex(static_cast<int>(request.symmetry));
    length_->setValue(request.length.value_or(length_->minimum()));
    level_->setCurrentIndex(level_->findData(request.level
                                                 ? QVariant(static_cast<int>(*request.level))
                                                 : QVariant(request.rises ? "rising" : "any")));
    count_->setValue(request.count);
    unique_->setChecked(request.isUnique);
    seed_->setValue(static_cast<int>(std::min<std::uint64_t>(request.seed, seed_->maximum())));
    showIngredients(request);
    showsCases_ = false;
    showRowsThatApply();
    alignLabels(*this);
    orderTabs(*this);
    isFilling_ = false;
    announce();
}

void RequestForm::drawSeed() {
    const int step = QRandomGenerator::global()->bounded(1, generator::largestDrawnSeed);
    seed_->setValue((seed_->value() % generator::largestDrawnSeed + step) %
                    generator::largestDrawnSeed);
}

QSpinBox* RequestForm::numberBox(int least, int most, const QString& objectName) {
    QSpinBox* box = spinBox(least, most, objectName);
    connect(box, &QSpinBox::valueChanged, this, &RequestForm::announce);
    return box;
}

QCheckBox* RequestForm::switchBox(const QString& text, const QString& objectName) {
    auto* box = new QCheckBox(text);
    box->setObjectName(objectName);
    connect(box, &QCheckBox::toggled, this, &RequestForm::announce);
    return box;
}

void RequestForm::offerCases() {
    for (const PuzzleType* type : puzzleTypes()) {
        if (const auto usual = generator::usualCases(*type); usual && cases_ == nullptr) {
            cases_ = new CaseForm(*usual);
            otherCount_ = usual->count;
            type_->addItem(tr("Test cases for UVa 11405"), "cases");
            form_->addRow(cases_);
            connect(cases_, &CaseForm::changed, this, &RequestForm::announce);
        }
    }
}

void RequestForm::showRowsThatApply() {
    const Description& type = typeOf(rules_->puzzle()).description();
    for (QWidget* control : QWidgetList{rows_, columns_, holes_, symmetry_, level_, unique_}) {
        form_->setRowVisible(control, !showsCases_);
    }
    form_->setRowVisible(chessmen_, !showsCases_ && !type.recipe.chessmen.empty());
    form_->setRowVisible(rulesForm_, !showsCases_ && !type.options.empty());
    form_->setRowVisible(length_, !showsCases_ && !traitsOf(rules_->puzzle()).hasOneLength);
    form_->setRowVisible(cases_, showsCases_);
    qobject_cast<QLabel*>(form_->labelForField(count_))
        ->setText(showsCases_ ? tr("Cases") : tr("Puzzles"));
}

void RequestForm::chooseType() {
    if (const bool wantsCases = type_->currentData() == "cases"; wantsCases != showsCases_) {
        showsCases_ = wantsCases;
        const QSignalBlocker blocker(count_);
        count_->setValue(std::exchange(otherCount_, count_->value()));
        showRowsThatApply();
        announce();
    }
    if (showsCases_) {
        return;
    }
    const PuzzleType& type = *puzzleTypes().at(type_->currentIndex());
    if (&type != &typeOf(rules_->puzzle())) {
        generator::Request usual = generator::Request::usual(type);
        const generator::Request before = request();
        usual.isUnique = before.isUnique;
        usual.level = before.level;
        usual.rises = before.rises;
        usual.symmetry = before.symmetry;
        usual.seed = before.seed;
        usual.count = before.count;
        setRequest(usual);
    }
}

// A rule brings the men that suit it, but only into fields that people have left alone.
void RequestForm::followRules() {
    if (isFilling_) {
        return;
    }
    const generator::Request before =
        std::exchange(usual_, generator::Request::usual(rules_->puzzle()));
    isFilling_ = true;
    if (chessmen_->text().toStdString() == before.chessmen) {
        chessmen_->setText(QString::fromStdString(usual_.chessmen));
    }
    for (const auto& [key, amount] : usual_.amounts) {
        auto* box = findChild<QSpinBox*>(QString::fromStdString(key), Qt::FindDirectChildrenOnly);
        if (box != nullptr && box->value() == before.amounts.at(key)) {
            box->setValue(amount);
        }
    }
    isFilling_ = false;
    announce();
}

void RequestForm::showIngredients(const generator::Request& request) {
    for (QWidget* control : std::exchange(ingredients_, {})) {
        form_->removeRow(control);
    }
    for (const Ingredient& ingredient : typeOf(request.rules).description().recipe.ingredients) {
        const int row = rowsAboveIngredients + static_cast<int>(ingredients_.size());
        const QString key = QString::fromStdString(ingredient.key);
        if (ingredient.most == 1) {
            QCheckBox* box = switchBox(translated(ingredient.label), key);
            box->setChecked(request.amountOf(ingredient) == 1);
            form_->insertRow(row + 1, box);
            ingredients_ << box;
        } else {
            QSpinBox* box = numberBox(ingredient.least, ingredient.most, key);
            box->setValue(request.amountOf(ingredient));
            addField(*form_, translated(ingredient.label), box, row);
            ingredients_ << box;
        }
    }
}

void RequestForm::announce() {
    if (isFilling_) {
        return;
    }
    const generator::Request now = request();
    const std::vector<Ingredient>& ingredients = typeOf(now.rules).description().recipe.ingredients;
    for (int index = 0; index < ingredients_.size(); ++index) {
        form_->setRowVisible(ingredients_[index], !showsCases_ && now.uses(ingredients[index]));
    }
    const QString meaning = translated(typeOf(now.rules).convention(now.sample()).uniqueness);
    unique_->setToolTip(meaning);
    unique_->setAccessibleDescription(meaning);
    uniqueness_->setText(meaning);
    form_->setRowVisible(uniqueness_, now.isUnique);
    emit changed();
}

} // namespace caracole
