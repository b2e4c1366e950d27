#include "app/cli/commands.h"

namespace caracole::cli {

Exit checkCommand(const QStringList& /*arguments*/) {
    return Exit::BadInput;
}

} // namespace caracole::cli
