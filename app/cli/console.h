#pragma once

#include <QString>

#include <atomic>
#include <string>
#include <string_view>

namespace caracole::cli {

struct OutputError {
    std::string cause;
};

/// These two write results to standard output, or throw `OutputError`.
void print(std::string_view text);
void flushOutput();

/// Writes a line to standard error.
void complain(const QString& line);
/// The same after the program's name, for what is not about one file.
void warn(const QString& line);

/// Replaces the line of progress on standard error, if that is a terminal. Empty text clears it.
void showProgress(const QString& text);

/// While one exists, Ctrl-C sets a flag instead of ending the program.
class InterruptTrap {
public:
    InterruptTrap();
    ~InterruptTrap();
    InterruptTrap(const InterruptTrap&) = delete;
    InterruptTrap& operator=(const InterruptTrap&) = delete;

    static const std::atomic<bool>& flag();

private:
    void (*previous_)(int);
};

/// Replaces control characters, so that a user's text cannot steer the terminal.
std::string printable(std::string_view text);

} // namespace caracole::cli
