#include "tests/bench/bench.h"

namespace caracole::bench {

Suite tourSuite() {
    return {};
}

} // namespace caracole::bench
