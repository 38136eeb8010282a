#pragma once

#include "base/result.h"

#include <QTest>

namespace plumbline::testing {

/// Empty on success.
template <typename T>
QString errorOf(const Result<T> &result)
{
    return result ? QString() : result.error().message;
}

} // namespace plumbline::testing

/// Fails the test with the error of a failed Result.
#define VERIFY_OK(...) QCOMPARE(plumbline::testing::errorOf(__VA_ARGS__), QString())

/// Like VERIFY_OK, and declares `name` as the value.
#define VERIFY_LET(name, ...)                                                                                \
    auto name##Result = (__VA_ARGS__);                                                                       \
    VERIFY_OK(name##Result);                                                                                 \
    auto &name = *name##Result

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString whole = (text);                                                                        \
        QVERIFY2(whole.contains(part), qPrintable("'" + QString(part) + "' is not in: " + whole));           \
    } while (false)

/// Fails the test unless the Result failed with a message that holds `part`.
#define VERIFY_ERROR(result, part) VERIFY_CONTAINS(plumbline::testing::errorOf(result), part)
