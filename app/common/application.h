#pragma once

namespace caracole {

/// Names the running application and gives it the system's language.
void setUpApplication();

} // namespace caracole
