#include "app/cli/commands.h"

namespace caracole::cli {

Exit generateCommand(const QStringList& /*arguments*/) {
    return Exit::BadInput;
}

} // namespace caracole::cli
