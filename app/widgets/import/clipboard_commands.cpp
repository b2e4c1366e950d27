#include "app/widgets/import/clipboard_commands.h"

namespace caracole {

void bindClipboard(const WindowParts& /*parts*/) {}

} // namespace caracole
