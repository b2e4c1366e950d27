#include "tests/fuzz/properties.h"

#include <cstddef>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    try {
        caracole::fuzzing::CARACOLE_PROPERTY({bytes, size});
    } catch (const caracole::InputError& error) {
        caracole::fuzzing::require(error.place().line > 0 && error.place().column > 0);
    }
    return 0;
}
