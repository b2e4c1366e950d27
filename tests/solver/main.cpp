#include "tests/support/suite.h"

int main(int argc, char** argv) {
    return caracole::testing::runSuites(argc, argv);
}
