#pragma once

#include "runtime/base/result.h"

#include <QObject>

#include <atomic>

namespace almanac::render {

/// Notices when a graphics API that passed its trial refuses one of the scene's shaders. Qt then
/// logs a warning and draws the frame without that material, so this listens to the log.
class ShaderFaults : public QObject {
    Q_OBJECT

public:
    /// It listens from the first call on, which backend() makes.
    static ShaderFaults& instance();

    bool any() const { return m_any; }

signals:
    /// For the first fault only, from any thread.
    void found();

private:
    static void listen(QtMsgType type, const QMessageLogContext& context, const QString& message);

    std::atomic<bool> m_any = false;
};

/// Why the pictures that were drawn so far cannot be trusted, if they cannot.
Problems drawingProblems();

} // namespace almanac::render
