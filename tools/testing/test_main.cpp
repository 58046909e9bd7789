#include "testing/testing.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <iostream>
#include <map>

namespace almanac::testing {

namespace {

std::map<QString, TestFactory>& registry() {
    static std::map<QString, TestFactory> tests;
    return tests;
}

std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    if (qEnvironmentVariableIsSet("ALMANAC_TEST_WINDOWS")) {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        return std::make_unique<QApplication>(argc, argv);
    }
    return std::make_unique<QCoreApplication>(argc, argv);
}

} // namespace

bool registerTest(TestFactory factory, const char* file) noexcept {
    return registry().emplace(QFileInfo(file).baseName(), factory).second;
}

QString sharedFile(const QString& relativePath) {
    const QString path = QStringLiteral(ALMANAC_SHARED_DIR "/") + relativePath;
    return QFileInfo::exists(path) ? path : QString();
}

} // namespace almanac::testing

/// Usage: PROGRAM TEST_NAME [QtTest options]
int main(int argc, char** argv) {
    using namespace almanac::testing;

    // Tests neither read nor change the settings of whoever runs them.
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().toLocal8Bit());
    }
#ifndef Q_OS_LINUX
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    QStandardPaths::setTestModeEnabled(true);
#endif
    // Nor do they reach that person's speakers.
    qputenv("PULSE_SERVER", "unix:" + home.filePath("no-audio").toLocal8Bit());
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1");
    }

    const auto application = makeApplication(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const auto test = registry().find(arguments.size() > 1 ? arguments.takeAt(1) : QString());
    if (test == registry().end()) {
        std::cerr << "Name one of these tests:\n";
        for (const auto& [name, factory] : registry()) {
            std::cerr << "  " << name.toStdString() << '\n';
        }
        return 2;
    }
    return QTest::qExec(test->second().get(), arguments);
}
