#include "app/control/playing/scores.h"

#include "app/common/files.h"
#include "solver/format/puzzle_file.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace caracole {
namespace {

QString digestOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

/// Empty if the file is missing or damaged.
QJsonObject readObject(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object()
                                          : QJsonObject();
}

Score scoreIn(const QJsonObject& object) {
    return {.tries = object["tries"].toInt(),
            .hints = object["hints"].toInt(),
            .stars = object["stars"].toInt(),
            .best =
                object["best"].isDouble() ? std::optional(object["best"].toInt()) : std::nullopt,
            .wasShown = object["shown"].toBool(),
            .slipStep = object["slipStep"].toInt(),
            .slipSquares = object["slipSquares"].toString(),
            .moves = object["moves"].toString(),
            .lastPlayed = QDateTime::fromString(object["lastPlayed"].toString(), Qt::ISODate),
            .helpedOn = QDate::fromString(object["helpedOn"].toString(), Qt::ISODate)};
}

QJsonObject objectOf(const QString& player, const Score& score) {
    return {{"player", player},
            {"tries", score.tries},
            {"hints", score.hints},
            {"stars", score.stars},
            {"best", score.best ? QJsonValue(*score.best) : QJsonValue()},
            {"shown", score.wasShown},
            {"slipStep", score.slipStep},
            {"slipSquares", score.slipSquares},
            {"moves", score.moves},
            {"lastPlayed", score.lastPlayed.toString(Qt::ISODate)},
            {"helpedOn", score.helpedOn.toString(Qt::ISODate)}};
}

} // namespace

QDir ScoreFolder::usual() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/results";
}

QString ScoreFolder::keyOf(const Puzzle& puzzle) {
    return digestOf(writePuzzleFile(questionOf(puzzle)));
}

QStringList ScoreFolder::players() const {
    QStringList names;
    for (const QFileInfo& folder : folder_.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (QDirIterator files(folder.filePath(), {"*.json"}); files.hasNext();) {
            if (const QJsonValue name = readObject(files.next()).value("player"); name.isString()) {
                names.append(name.toString());
                break;
            }
        }
    }
    std::ranges::sort(names, [](const QString& one, const QString& other) {
        return one.localeAwareCompare(other) < 0;
    });
    return names;
}

Score ScoreFolder::read(const QString& player, const QString& key) const {
    return scoreIn(readObject(folderOf(player).filePath(key + ".json")));
}

QHash<QString, Score> ScoreFolder::readAll(const QString& player) const {
    QHash<QString, Score> scores;
    for (const QFileInfo& file :
         folderOf(player).entryInfoList({"*.json"}, QDir::Files, QDir::NoSort)) {
        scores.insert(file.baseName(), scoreIn(readObject(file.filePath())));
    }
    return scores;
}

void ScoreFolder::write(const QString& player, const QString& key, const Score& score) const {
    const QDir folder = folderOf(player);
    folder.mkpath(".");
    writeBytes(folder.filePath(key + ".json"),
               QJsonDocument(objectOf(player, score)).toJson().toStdString());
}

// A name may hold anything, and a child who types "ada" is still Ada.
QDir ScoreFolder::folderOf(const QString& player) const {
    return folder_.filePath(
        digestOf(player.toCaseFolded().normalized(QString::NormalizationForm_C).toUtf8()));
}

} // namespace caracole
