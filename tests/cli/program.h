#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace caracole::testing {

/// How the real program ended.
struct Result {
    int status;
    QByteArray output;
    QByteArray errors;

    QJsonObject json(int line = 0) const {
        return QJsonDocument::fromJson(output.split('\n').value(line)).object();
    }
};

inline Result finish(QProcess& process) {
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

inline Result run(const QStringList& arguments, const QByteArray& input = {}) {
    QProcess process;
    process.start(CARACOLE_CLI, arguments);
    process.write(input);
    process.closeWriteChannel();
    return finish(process);
}

} // namespace caracole::testing
