#pragma once

#include "solver/model/message.h"
#include "solver/model/puzzle.h"

#include <functional>
#include <string>

/// Boards drawn in plain text, for people to paste.
namespace caracole {

/// Puts a text into the reader's language.
using Wording = std::function<std::string(const Message&)>;

/// The board with its coordinates and clues, any painted goal, and a legend.
std::string writeDiagram(const Puzzle& puzzle, const Wording& wording);

/// Each square of the route has its number. The step that closes a route has no room.
std::string writeStepGrid(const Board& board, const Solution& route);

} // namespace caracole
