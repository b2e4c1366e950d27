#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryFile>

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

/// The arguments as a shell would split them.
inline Result runLine(const QString& line, const QByteArray& input = {}) {
    return run(QProcess::splitCommand(line), input);
}

/// For a second input, beside the standard one.
class ScratchFile {
public:
    explicit ScratchFile(const QByteArray& contents) {
        if (!file_.open() || file_.write(contents) != contents.size() || !file_.flush()) {
            qFatal("Cannot write a temporary file");
        }
        file_.close();
    }

    QString path() const { return file_.fileName(); }

private:
    QTemporaryFile file_;
};

} // namespace caracole::testing
