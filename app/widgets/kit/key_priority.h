#pragma once

class QWidget;

namespace caracole {

/// Space, the arrows, Home and End steer playback from anywhere in a window. This lets a control
/// that has the focus keep those of them that it uses, so that it can be worked by keyboard. A
/// field for a number keeps only the keys that type one, and its number counts before any command.
void letControlsKeepTheirKeys(QWidget* window);

} // namespace caracole
