#pragma once

namespace caracole {

class BoardView;

/// Lets screen readers see every `BoardView` as a table of named squares.
void installBoardAccessibility();

/// Tells a screen reader, if one is listening, where the keyboard's cursor is and what is there.
void announceToScreenReader(BoardView& view);

} // namespace caracole
