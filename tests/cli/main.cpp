#include "app/common/application.h"
#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    caracole::setUpApplication();
    return caracole::testing::runSuites(argc, argv);
}
