#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace caracole {

/// What scripts and files of the first release rely on. These lists may grow, but never shrink.
class FirstReleaseTest : public QObject {
    Q_OBJECT

    const QByteArray saved_ = "caracole: 1\n; a comment\n; caracole: 1\ntitle: Größe: 馬; #1\n"
                              "note: caracole: 2\nnote: task: none\ntype: capture\nlimit: 9\n"
                              "closed: yes\nboard:\n..P.p\n.#...\nK...P\nk.p..\n"
                              "solution:\na1 c2 d4 e2 d4 c2 a3 c4 a3 c2 a1\n";

private slots:
    void everyFlagIsStillOffered() {
        for (const auto& [command, flags] :
             {std::pair{"solve", "type legend steps json time memory"},
              {"check", "moves hint time memory type legend"},
              {"convert", "to case type legend"},
              {"count", "show json time memory type legend"},
              {"generate", "type rows columns holes pawns blockers piece limit closed pieces "
                           "lettered turns rule-count safe start length unique seed count effort "
                           "solution output"},
              {"render", "output case step route no-answer graph with-graph size no-caption "
                         "no-numbers no-lines speed range worksheet title per-page lengths no-key "
                         "paper colours colors type legend time memory"}}) {
            const QString help = testing::run({command, "--help"}).output;
            for (const QString& flag : QString(flags).split(' ')) {
                const QRegularExpression entry("\n  (-[\\w-]+, )?--" + flag + "[ ,]");
                QVERIFY2(help.contains(entry), qPrintable(command + (" --" + flag)));
            }
        }
    }

    void everyJsonFieldIsStillGiven() {
        for (const auto& [command, own] :
             {std::pair{"solve", " route"}, {"count", " count counted exact unique"}}) {
            const QJsonObject answer = testing::run({command, "--json", "-"}, saved_).json();
            const QString fields = "type status length bound within_limit reason seconds";
            for (const QString& field : (fields + own).split(' ')) {
                QVERIFY2(answer.contains(field), qPrintable(field));
            }
        }
    }

    void aSavedPuzzleIsWrittenBackAsItWas() {
        QCOMPARE(testing::runLine("convert - --to puzzle", saved_).output, saved_);
    }
};

CARACOLE_SUITE(FirstReleaseTest)

} // namespace caracole

#include "first_release_test.moc"
