#pragma once

#include "solver/study/generator/request.h"

#include <QWidget>

class QSpinBox;

namespace caracole {

/// The controls that only a request for a judge's cases has: its ranges and its limit.
class CaseForm : public QWidget {
    Q_OBJECT

public:
    /// It begins with this request, and keeps whatever it has no control for.
    explicit CaseForm(generator::Request usual);

    generator::Request request() const;

signals:
    void changed();

private:
    struct Range {
        std::string key;
        QSpinBox* least;
        QSpinBox* most;
    };

    QWidget* makeRange(const Ingredient& ingredient);

    generator::Request usual_;
    std::vector<Range> ranges_;
    QSpinBox* limit_;
};

} // namespace caracole
