#include "app/cli/commands.h"

namespace caracole::cli {

Exit countCommand(const QStringList& /*arguments*/) {
    return Exit::BadInput;
}

} // namespace caracole::cli
