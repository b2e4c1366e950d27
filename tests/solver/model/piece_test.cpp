#include "solver/model/piece.h"

#include "tests/support/suite.h"

namespace caracole {

class PieceTest : public QObject {
    Q_OBJECT

private slots:
    void readsNamesAndLeaps() {
        QCOMPARE(Piece::parse(" Knight ")->name(), "knight");
        QCOMPARE(Piece::parse("leaper 2,1")->name(), "knight");
        QCOMPARE(Piece::parse("LEAPER 7 , 4")->name(), "leaper 4,7");
        for (const char* name : {"", "horse", "leaper", "leaper 0,0", "leaper 1", "leaper -1,2",
                                 "leaper 1,1001", "leaper 1,99999999999"}) {
            QVERIFY2(!Piece::parse(name), name);
        }
    }

    void hasEachStepOnce() {
        const std::vector<std::pair<const char*, int>> counts = {
            {"knight", 8}, {"wazir", 4}, {"ferz", 4},   {"leaper 2,2", 4},
            {"king", 8},   {"rook", 4},  {"bishop", 4}, {"queen", 8}};
        for (const auto& [name, count] : counts) {
            QCOMPARE(std::ssize(Piece::parse(name)->steps()), count);
        }
    }
};

CARACOLE_SUITE(PieceTest)

} // namespace caracole

#include "piece_test.moc"
