#pragma once

#include "almanac/plugin.h"
#include "runtime/base/result.h"

#include <QCoreApplication>

/// Where the core's messages and problems meet Qt's texts and the remarks of plugins.
namespace almanac {

/// In the interface's language. The command line has none but English.
inline QString translated(const Message& message) {
    return QString::fromStdString(message.text([](std::string_view english) {
        return QCoreApplication::translate("Model", std::string(english).c_str()).toStdString();
    }));
}

/// For text that came from tr(), from Qt or from a plugin.
inline Message worded(const QString& text) { return Message::worded(text.toStdString()); }

inline Problem problemOf(const plugin::Remark& remark, Severity severity = Severity::Error) {
    return {Location::worded(remark.place.toStdString()), worded(remark.cause),
            worded(remark.remedy), severity};
}

inline plugin::Remark remarkOf(const Problem& problem) {
    return {QString::fromStdString(problem.place.text()), translated(problem.cause),
            translated(problem.remedy)};
}

/// What a reader gives when it cannot go on.
inline plugin::Reading refusedFor(const Problems& problems) {
    plugin::Reading reading;
    for (const Problem& problem : problems) {
        reading.refusals.push_back(remarkOf(problem));
    }
    return reading;
}

} // namespace almanac
