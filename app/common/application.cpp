#include "app/common/application.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace caracole {
namespace {

void installCatalogue(const QLocale& locale) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, "caracole", "_", ":/translations")) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

void setUpApplication() {
    QCoreApplication::setOrganizationName("Caracole");
    QCoreApplication::setApplicationName("Caracole");
    QCoreApplication::setApplicationVersion(CARACOLE_VERSION);
    // English lies beneath any other language: it holds the plural forms of the source texts.
    installCatalogue(QLocale(QLocale::English));
    installCatalogue(QLocale());
}

} // namespace caracole
