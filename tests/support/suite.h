#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace caracole::testing {

/// Enrols a Qt Test class under the name of its file. See `CARACOLE_SUITE`.
bool enrolSuite(const char* file, std::function<std::unique_ptr<QObject>()> make);

/// Runs the suite that the first argument names, with Qt Test's usual arguments after it, or with
/// no arguments every suite in the program.
int runSuites(int argc, char** argv);

/// Fewer random cases under a sanitizer, which is there for memory faults and is several times
/// slower. The environment variable CARACOLE_TEST_SCALE multiplies the count, for a longer soak.
int caseCount(int usual);

} // namespace caracole::testing

/// Stands once in each *_test.cpp, after its test class.
#define CARACOLE_SUITE(Class)                                                                      \
    [[maybe_unused]] const bool is##Class##Enrolled =                                              \
        ::caracole::testing::enrolSuite(__FILE__, [] { return std::make_unique<Class>(); });
