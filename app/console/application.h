#pragma once

#include <QCoreApplication>

#include <memory>

/// Each command starts only as much of Qt as it needs.
namespace almanac::app {

std::unique_ptr<QCoreApplication> startWithoutDisplay();

/// A QApplication. With no display, the program ends here with an error, where Qt would abort.
std::unique_ptr<QCoreApplication> startWithDisplay();

/// Qt finds the program's folder through this. Call it first.
void setProgramPath(char* path);

} // namespace almanac::app
