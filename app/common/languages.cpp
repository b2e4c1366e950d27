#include "app/common/languages.h"

#include "solver/model/message.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <memory>

namespace caracole {
namespace {

constexpr const char* sourceLanguage = "en";
constexpr const char* catalogueTag = "catalogue";

QString cataloguePath(const QString& language) {
    return ":/translations/caracole_" + language + ".qm";
}

bool installCatalogue(const QString& path) {
    auto translator = std::make_unique<QTranslator>();
    if (!translator->load(path)) {
        return false;
    }
    translator->setObjectName(catalogueTag);
    translator->setParent(QCoreApplication::instance());
    QCoreApplication::installTranslator(translator.release());
    return true;
}

/// Numbers are grouped as the language has it, in the system's country if that speaks it.
QLocale localeFor(const QString& language) {
    if (language == sourceLanguage) {
        return QLocale::system();
    }
    const QLocale own(language);
    return {own.language(), own.script(), QLocale::system().territory()};
}

void installQtCatalogue(const QString& language) {
    const QDir folder(QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    if (!installCatalogue(folder.filePath("qtbase_" + language + ".qm"))) {
        installCatalogue(folder.filePath("qt_" + language + ".qm")); // as windeployqt names it
    }
}

} // namespace

QStringList availableLanguages() {
    QStringList languages;
    for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name)) {
        languages.append(file.baseName().section('_', 1));
    }
    return languages;
}

QString nativeLanguageName(const QString& language) {
    // QLocale would add a country, as in "American English", so each catalogue names itself.
    //: Not "English", but the name of the language that you are translating into, in that language.
    const Message name = phrase("Language", "English");
    QTranslator catalogue;
    const bool isLoaded = catalogue.load(cataloguePath(language));
    return QString::fromStdString(name.render([&](const char* context, const char* source, int) {
        const QString own = isLoaded ? catalogue.translate(context, source) : QString();
        return own.isEmpty() ? std::string(source) : own.toStdString();
    }));
}

QString nearestLanguage(const QStringList& wishes) {
    const QStringList languages = availableLanguages();
    for (const QString& wish : wishes) {
        const QLocale wanted(wish);
        for (const QString& language : languages) {
            const QLocale offered(language);
            if (offered.language() == wanted.language() && offered.script() == wanted.script()) {
                return language;
            }
        }
    }
    return sourceLanguage;
}

void useLanguage(const QString& language) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(catalogueTag));
    const QString chosen = availableLanguages().contains(language)
                               ? language
                               : nearestLanguage(QLocale::system().uiLanguages());
    QLocale::setDefault(localeFor(chosen));
    // English lies beneath any other language: it holds the plural forms of the source texts.
    installCatalogue(cataloguePath(sourceLanguage));
    if (chosen != sourceLanguage) {
        installQtCatalogue(chosen);
        installCatalogue(cataloguePath(chosen));
    }
}

} // namespace caracole
