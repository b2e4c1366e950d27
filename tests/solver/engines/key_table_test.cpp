#include "solver/engines/key_table.h"

#include "solver/model/visiting_game.h"
#include "tests/support/suite.h"

#include <array>

namespace caracole {

class KeyTableTest : public QObject {
    Q_OBJECT

    const VisitingGame game_{Board(), Men(), {}};

    static std::array<std::uint64_t, 2> keyOf(int number) {
        return {static_cast<std::uint64_t>(number % 7), static_cast<std::uint64_t>(number / 7)};
    }

private slots:
    void numbersKeysInOrderAcrossPages() {
        constexpr int count = 200'000; // enough for 32-bit hashes to collide
        SearchContext context(game_, Objective::Most, {});
        KeyTable table(2, context);
        for (int number = 0; number < count; ++number) {
            const KeyTable::Entry entry = table.insert(keyOf(number));
            QVERIFY(entry.isNew && entry.id == number);
        }
        for (int number = 0; number < count; ++number) {
            QVERIFY(!table.insert(keyOf(number)).isNew);
            QVERIFY(table.find(keyOf(number)) == number);
            QVERIFY(table.key(number)[1] == keyOf(number)[1]);
        }
        QVERIFY(!table.find(keyOf(count)));
        table.clear();
        QVERIFY(!table.find(keyOf(5)));
        QCOMPARE(table.insert(keyOf(5)).id, 0);
    }

    void staysWithinTheMemoryLimit() {
        SearchContext context(game_, Objective::Most, {.bytes = mebibyte});
        const Outcome outcome = context.run([&] {
            KeyTable table(2, context);
            for (int number = 0; number < 1'000'000; ++number) {
                table.insert(keyOf(number));
            }
        });
        QCOMPARE(outcome.ending, Ending::MemoryLimit);
        QVERIFY(outcome.peakBytes <= mebibyte);
        QCOMPARE(context.memory()->available(), mebibyte);
    }
};

CARACOLE_SUITE(KeyTableTest)

} // namespace caracole

#include "key_table_test.moc"
