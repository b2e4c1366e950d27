#pragma once

#include <QLabel>

namespace caracole {

/// A verdict as a word, a symbol and a colour, so that none of the three has to tell it alone.
class StatusChip : public QLabel {
    Q_OBJECT

public:
    enum class Look { Proved, Provisional, Refuted, Open, Problem, Done, Waiting, Inviting };

    StatusChip();

    void display(Look look, const QString& text);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Look look_ = Look::Open;
};

} // namespace caracole
