#include "app/common/languages.h"
#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRegularExpression>

namespace caracole {

class LanguagesTest : public QObject {
    Q_OBJECT

    /// What the real program prints under a locale, but for the time that it took.
    static QString printedIn(const QString& locale, const QStringList& arguments,
                             const QByteArray& input) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("LANGUAGE");
        environment.insert("LC_ALL", locale + ".UTF-8");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(CARACOLE_CLI, arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return QString::fromUtf8(process.readAllStandardOutput())
            .remove(QRegularExpression(R"("seconds":\d+\.\d+)"));
    }

#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    static constexpr bool hasLocaleVariables = false;
#else
    static constexpr bool hasLocaleVariables = true;
#endif

    const QByteArray puzzle_ = "type: capture\nlimit: 1234\nboard:\n..P\nk..\n";

private slots:
    void hasEnglishPlurals() {
        QCOMPARE(QCoreApplication::translate("PuzzleType", "%n move(s)", nullptr, 1), "1 move");
        QCOMPARE(QCoreApplication::translate("PuzzleType", "%n move(s)", nullptr, 2), "2 moves");
    }

    void groupsNumbersAsTheLanguageDoes() {
        useLanguage("de");
        const QString german = QLocale().toString(98496);
        useLanguage("en");
        QVERIFY2(german.size() == 6 && !german.contains(','), qPrintable(german));
    }

    void findsTheNearestLanguage_data() {
        QTest::addColumn<QString>("wishes");
        QTest::addColumn<QString>("language");
        for (const auto& [wishes, language] : {std::pair{"de-AT", "de"},
                                               {"es_MX", "es"},
                                               {"es-419", "es"},
                                               {"zh-HK", "zh_TW"},
                                               {"zh-Hant", "zh_TW"},
                                               {"zh-CN zh", "en"},
                                               {"fr-CH de-CH en", "de"},
                                               {"en-GB de", "en"},
                                               {"C", "en"},
                                               {"", "en"}}) {
            QTest::addRow("'%s'", wishes) << wishes << language;
        }
    }

    void findsTheNearestLanguage() {
        QFETCH(QString, wishes);
        QTEST(nearestLanguage(wishes.split(' ', Qt::SkipEmptyParts)), "language");
    }

    void eachLanguageNamesItself() {
        QStringList names;
        for (const QString& language : availableLanguages()) {
            names.append(nativeLanguageName(language));
        }
        QVERIFY(names.contains("English") && names.contains("Deutsch"));
        QCOMPARE(names.removeDuplicates(), 0);
    }

    void textsForPeopleFollowTheSystem() {
        if (!hasLocaleVariables) {
            QSKIP("The system's language is not set by variables here.");
        }
        QVERIFY(printedIn("en_US", {"solve", "-"}, puzzle_).contains("Capture the pawns"));
        QVERIFY(printedIn("de_AT", {"solve", "-"}, puzzle_).contains("Bauern"));
        QVERIFY(printedIn("es_MX", {"solve", "-"}, puzzle_).contains("peones"));
        QVERIFY(printedIn("zh_HK", {"solve", "-"}, puzzle_).contains("兵"));
    }

    void outputForProgramsNeverVaries_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("input");
        const QByteArray judgeCase =
            "1\n2\nk.......\n..P.....\n" + QByteArray("........\n").repeated(6);
        QTest::newRow("solve") << "solve --json --time 30.5 -" << puzzle_;
        QTest::newRow("judge") << "judge" << judgeCase;
        QTest::newRow("convert") << "convert --to puzzle -" << judgeCase;
        QTest::newRow("generate") << "generate --type capture --pawns 2 --seed 1" << QByteArray();
    }

    void outputForProgramsNeverVaries() {
        QFETCH(QString, command);
        QFETCH(QByteArray, input);
        const QString usual = printedIn("C", command.split(' '), input);
        QVERIFY(!usual.isEmpty());
        for (const char* locale : {"de_DE", "zh_TW"}) {
            QCOMPARE(printedIn(locale, command.split(' '), input), usual);
        }
    }
};

CARACOLE_SUITE(LanguagesTest)

} // namespace caracole

#include "languages_test.moc"
