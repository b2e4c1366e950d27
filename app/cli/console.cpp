#include "app/cli/console.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace caracole::cli {
namespace {

std::atomic<bool> wasInterrupted = false;

bool errorsGoToTerminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(fileno(stderr)) != 0;
#endif
}

} // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
        throw OutputError{std::strerror(errno)};
    }
}

void flushOutput() {
    if (std::fflush(stdout) != 0) {
        throw OutputError{std::strerror(errno)};
    }
}

void complain(const QString& line) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(line));
}

void warn(const QString& line) {
    complain("caracole-cli: " + line);
}

void showProgress(const QString& text) {
    if (errorsGoToTerminal()) {
        std::fprintf(stderr, "\r\x1b[K%s", qUtf8Printable(text));
    }
}

InterruptTrap::InterruptTrap()
    : previous_(std::signal(SIGINT, [](int) { wasInterrupted = true; })) {}

InterruptTrap::~InterruptTrap() {
    std::signal(SIGINT, previous_);
}

const std::atomic<bool>& InterruptTrap::flag() {
    return wasInterrupted;
}

std::string printable(std::string_view text) {
    QString shown = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control) {
            character = character == '\t' ? QChar(' ') : QChar(QChar::ReplacementCharacter);
        }
    }
    return shown.toStdString();
}

} // namespace caracole::cli
