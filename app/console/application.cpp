#include "app/console/application.h"

#include "app/console/console.h"
#include "app/console/fonts.h"

#include <QApplication>

#include <array>
#include <cstdlib>

namespace almanac::app {

namespace {

// Qt keeps references to these, and its message handler takes no context.
int argumentCount = 1;
std::array<char*, 2> arguments{};
QString firstComplaint;

void exitWithoutDisplay(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (firstComplaint.isEmpty()) {
        firstComplaint = message.simplified();
    }
    if (type == QtFatalMsg) {
        report({{"",
                 "The editor and \"render\" need a display, and Qt reports: %1."_msg(
                     firstComplaint.toStdString()),
                 "Run this on a desktop or under xvfb-run. The other commands need no "
                 "display: see --help."_msg}});
        std::_Exit(errorStatus);
    }
}

template <class Application> std::unique_ptr<QCoreApplication> start() {
    QCoreApplication::setOrganizationName("Almanac");
    QCoreApplication::setApplicationName("Almanac");
    QCoreApplication::setApplicationVersion(ALMANAC_VERSION);
    return std::make_unique<Application>(argumentCount, arguments.data());
}

} // namespace

std::unique_ptr<QCoreApplication> startWithoutDisplay() { return start<QCoreApplication>(); }

std::unique_ptr<QCoreApplication> startWithDisplay() {
    const QtMessageHandler usual = qInstallMessageHandler(exitWithoutDisplay);
    auto application = start<QApplication>();
    qInstallMessageHandler(usual);
    loadCarriedFonts();
    return application;
}

void setProgramPath(char* path) { arguments[0] = path; }

} // namespace almanac::app
