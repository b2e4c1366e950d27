#include "tests/bench/bench.h"

namespace caracole::bench {

Suite loopSuite() {
    return {};
}

} // namespace caracole::bench
