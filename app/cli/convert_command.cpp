#include "app/cli/commands.h"

namespace caracole::cli {

Exit convertCommand(const QStringList& /*arguments*/) {
    return Exit::BadInput;
}

} // namespace caracole::cli
