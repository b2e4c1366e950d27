#pragma once

#include <QByteArray>

#include <string>

namespace caracole {

/// Turns a text file's bytes into valid UTF-8. It knows UTF-8, UTF-16 with or without a byte order
/// mark and UTF-32 with one, and reads anything else as Windows-1252.
std::string decodeText(const QByteArray& bytes);

} // namespace caracole
