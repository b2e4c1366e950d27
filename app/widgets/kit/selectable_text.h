#pragma once

class QWidget;

namespace caracole {

/// Lets the pointer select the text of a panel's labels, and several rows of its table. That never
/// moves the focus, so the keys stay with the board, except that Copy takes the selection while
/// there is one.
void letTextBeSelected(QWidget* panel);

} // namespace caracole
