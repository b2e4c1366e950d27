#include "app/widgets/generator/generator_command.h"

namespace caracole {

void bindGenerator(const WindowParts& /*parts*/) {}

} // namespace caracole
