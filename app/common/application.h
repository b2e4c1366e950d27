#pragma once

namespace caracole {

/// Names the running application and installs its translations.
void setUpApplication();

} // namespace caracole
