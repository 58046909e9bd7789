#pragma once

#include <QTest>

#include <cmath>
#include <memory>

namespace almanac::testing {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(TestFactory factory, const char* file) noexcept;

/// A path in the reference folder beside the checkout, or an empty string where that is absent.
QString sharedFile(const QString& relativePath);

} // namespace almanac::testing

/// Ends every *_test.cpp, before its moc include: the test runs under that file's name.
#define ALMANAC_TEST(Class)                                                                        \
    const bool registered##Class = almanac::testing::registerTest(                                 \
        []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); }, __FILE__);

#define QNEAR(actual, expected, tolerance)                                                         \
    do {                                                                                           \
        const double nearActual = (actual);                                                        \
        const double nearExpected = (expected);                                                    \
        QVERIFY2(std::abs(nearActual - nearExpected) <= (tolerance),                               \
                 qPrintable(QStringLiteral("%1 is %2, not within %3 of %4")                        \
                                .arg(#actual)                                                      \
                                .arg(nearActual, 0, 'g', 10)                                       \
                                .arg(tolerance)                                                    \
                                .arg(nearExpected, 0, 'g', 10)));                                  \
    } while (false)
