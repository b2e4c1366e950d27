#include "app/cli/commands.h"
#include "app/common/application.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    caracole::setUpApplication();
    return static_cast<int>(caracole::cli::run(QCoreApplication::arguments().mid(1)));
}
