#pragma once

#include "app/control/document.h"
#include "solver/study/generator/request.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace caracole {

class CaseForm;

/// The controls for a request to the generator, made from the puzzle types' descriptions.
class RequestForm : public QWidget {
    Q_OBJECT

public:
    explicit RequestForm(const generator::Request& request);

    generator::Request request() const;
    void setRequest(const generator::Request& request);
    /// Draws another seed at random.
    void drawSeed();

signals:
    void changed();

private:
    QSpinBox* numberBox(int least, int most, const QString& objectName);
    QCheckBox* switchBox(const QString& text, const QString& objectName);
    void offerCases();
    void chooseType();
    void showRowsThatApply();
    void followRules();
    void showIngredients(const generator::Request& request);
    void announce();

    /// Holds the type and the rules, for the `RulesForm` to edit.
    Document* rules_;
    QComboBox* type_;
    QSpinBox* rows_;
    QSpinBox* columns_;
    QLineEdit* chessmen_;
    QSpinBox* holes_;
    QComboBox* symmetry_;
    QSpinBox* length_;
    QComboBox* level_;
    QSpinBox* count_;
    QCheckBox* unique_;
    QLabel* uniqueness_;
    QSpinBox* seed_;
    QFormLayout* form_;
    QWidget* rulesForm_;
    /// It stands in for most rows while the last entry among the types is chosen.
    CaseForm* cases_ = nullptr;
    /// The count of the entry that is not chosen: people want one puzzle, but many cases.
    int otherCount_ = 1;
    bool showsCases_ = false;
    /// One for each ingredient, named by its key.
    QWidgetList ingredients_;
    /// What the form would hold under its rules if nobody had changed it.
    generator::Request usual_;
    bool isFilling_ = false;
};

} // namespace caracole
