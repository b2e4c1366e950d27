#pragma once

#include "app/control/document.h"
#include "solver/model/option.h"

#include <QFormLayout>
#include <QWidget>

#include <functional>
#include <vector>

namespace caracole {

/// A control for each option of the puzzle's type, made from the type's description.
class RulesForm : public QWidget {
    Q_OBJECT

public:
    explicit RulesForm(Document& document);

signals:
    /// The controls are new ones, since the type is another.
    void rebuilt();

private:
    void followDocument();
    void addSwitch(const Option& option);
    void addNumber(const Option& option);
    void addChoice(const Option& option);
    void addPiece(const Option& option);
    void addRow(const Option& option, QWidget* control);
    void change(const Option& option, const std::string& value);

    Document& document_;
    QFormLayout* form_;
    std::string type_;
    bool isSettingLeap_ = false;
    /// Each makes one control show the puzzle's value.
    std::vector<std::function<void()>> refreshers_;
};

} // namespace caracole
