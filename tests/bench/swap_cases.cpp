#include "tests/bench/bench.h"

namespace caracole::bench {

Suite swapSuite() {
    return {};
}

} // namespace caracole::bench
