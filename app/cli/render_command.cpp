#include "app/cli/commands.h"

namespace caracole::cli {

Exit renderCommand(const QStringList& /*arguments*/) {
    return Exit::BadInput;
}

} // namespace caracole::cli
