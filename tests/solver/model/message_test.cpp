#include "solver/model/message.h"

#include "tests/support/suite.h"

namespace caracole {

class MessageTest : public QObject {
    Q_OBJECT

private slots:
    void choosesTheEnglishPlural() {
        QCOMPARE(pluralPhrase("Test", "%n move(s)").count(1).english(), "1 move");
        QCOMPARE(pluralPhrase("Test", "%n move(s)").count(0).english(), "0 moves");
    }

    void leavesPlaceholdersInAUsersTextAlone() {
        QCOMPARE(pluralPhrase("Test", "%1, %2, %n").arg("%2 %n (s)").arg(7).count(3).english(),
                 "%2 %n (s), 7, 3");
    }

    void translatesNestedMessages() {
        const auto catalogue = [](const char*, std::string_view source, int) {
            return std::string(source == "a %1" ? "%1!" : "x");
        };
        QCOMPARE(phrase("Test", "a %1").arg(phrase("Test", "b")).render(catalogue), "x!");
    }
};

CARACOLE_SUITE(MessageTest)

} // namespace caracole

#include "message_test.moc"
