#include "tests/bench/bench.h"

namespace caracole::bench {

Suite captureSuite() {
    return {};
}

} // namespace caracole::bench
