#include "app/common/application.h"

#include "app/common/languages.h"

#include <QCoreApplication>

#include <clocale>

namespace caracole {

void setUpApplication() {
    QCoreApplication::setOrganizationName("Caracole");
    QCoreApplication::setApplicationName("Caracole");
    QCoreApplication::setApplicationVersion(CARACOLE_VERSION);
    // Qt hands the user's locale to the C library, which could then put a decimal comma in a file.
    std::setlocale(LC_NUMERIC, "C");
    useLanguage({});
}

} // namespace caracole
