#include "app/widgets/export/export_commands.h"

namespace caracole {

void bindExports(const WindowParts& /*parts*/) {}

} // namespace caracole
