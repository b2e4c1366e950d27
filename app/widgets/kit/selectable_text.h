#pragma once

class QWidget;

namespace caracole {

/// Lets the pointer select the text of a panel's labels. They never take the focus, so the keys
/// stay with the board, except that Copy takes the selection while there is one.
void letTextBeSelected(QWidget* panel);

} // namespace caracole
