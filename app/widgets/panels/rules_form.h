#pragma once

#include "app/control/document.h"
#include "solver/model/option.h"

#include <QFormLayout>
#include <QWidget>

#include <functional>
#include <set>
#include <vector>

namespace caracole {

/// A control for each option of the puzzle's type, made from the type's description. Those that
/// cannot apply are hidden, and so at first are those that a newcomer has no need of.
class RulesForm : public QWidget {
    Q_OBJECT

public:
    explicit RulesForm(Document& document);

signals:
    /// The controls are new ones, since the type is another.
    void rebuilt();
    /// A change of the rules left the goal to be painted.
    void goalWanted();
    /// Or a black king.
    void kingWanted();

private:
    void followDocument();
    void rebuild();
    void showRowsThatApply();
    void addSwitch(const Option& option);
    void addNumber(const Option& option);
    void addChoice(const Option& option);
    void addPiece(const Option& option);
    void addMoreRules();
    void addRow(const Option& option, QWidget* control);
    void change(const Option& option, const std::string& value);

    Document& document_;
    QFormLayout* form_;
    std::string type_;
    bool isSettingLeap_ = false;
    /// A rule that has shown stays until another puzzle comes, or it would vanish under the
    /// pointer.
    std::set<const Option*> unfolded_;
    /// Null if the type has no rules to fold away.
    QWidget* moreRules_ = nullptr;
    std::vector<std::pair<const Option*, QWidget*>> controls_;
    /// Each makes one control show the puzzle's value.
    std::vector<std::function<void()>> refreshers_;
};

} // namespace caracole
