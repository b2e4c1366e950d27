#include "app/widgets/generator/case_form.h"

#include "app/common/wording.h"
#include "app/widgets/kit/controls.h"
#include "solver/puzzles/registry.h"

#include <QHBoxLayout>

namespace caracole {

CaseForm::CaseForm(generator::Request usual)
    : usual_(std::move(usual)), limit_(spinBox(-1, Option::largestNumber, "caseLimit")) {
    const Description& type = typeOf(usual_.rules).description();
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setSpacing(6);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const Ingredient& ingredient : type.recipe.ingredients) {
        if (usual_.upTo.contains(ingredient.key)) {
            addField(*form, translated(ingredient.label), makeRange(ingredient));
        }
    }
    limit_->setSpecialValueText(tr("Tight"));
    limit_->setValue(limit_->minimum());
    limit_->setToolTip(tr("A tight limit is the optimum or one less, by lot"));
    addField(*form, translated(type.option("limit")->label), limit_);
    connect(limit_, &QSpinBox::valueChanged, this, &CaseForm::changed);
}

generator::Request CaseForm::request() const {
    generator::Request request = usual_;
    request.upTo.clear();
    for (const auto& [key, least, most] : ranges_) {
        request.amounts[key] = least->value();
        if (least->value() < most->value()) {
            request.upTo[key] = most->value();
        }
    }
    request.hasTightLimit = limit_->value() == limit_->minimum();
    if (!request.hasTightLimit) {
        typeOf(request.rules)
            .description()
            .option("limit")
            ->set(request.rules, std::to_string(limit_->value()));
    }
    return request;
}

QWidget* CaseForm::makeRange(const Ingredient& ingredient) {
    const QString key = QString::fromStdString(ingredient.key);
    const int squares = usual_.rows * usual_.columns;
    QSpinBox* least = spinBox(ingredient.least, squares, key + "From");
    QSpinBox* most = spinBox(ingredient.least, squares, key + "To");
    least->setValue(usual_.amountOf(ingredient));
    most->setValue(usual_.upTo.at(ingredient.key));
    least->setAccessibleName(tr("%1, at least").arg(translated(ingredient.label)));
    most->setAccessibleName(tr("%1, at most").arg(translated(ingredient.label)));
    ranges_.push_back({ingredient.key, least, most});
    // Each end pushes the other along.
    connect(least, &QSpinBox::valueChanged, this, [this, most](int value) {
        value > most->value() ? most->setValue(value) : emit changed();
    });
    connect(most, &QSpinBox::valueChanged, this, [this, least](int value) {
        value < least->value() ? least->setValue(value) : emit changed();
    });

    auto* range = new QWidget;
    auto* row = new QHBoxLayout(range);
    row->setContentsMargins({});
    row->addWidget(least, 1);
    row->addWidget(plainLabel(tr("to"), "muted"));
    row->addWidget(most, 1);
    return range;
}

} // namespace caracole
