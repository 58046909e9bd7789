#include "render/scene/shader_faults.h"

#include "render/scene/backend.h"

#include <algorithm>
#include <array>

namespace almanac::render {

namespace {

/// How the warnings of Qt Quick 3D's translator and of each of Qt's back ends begin.
constexpr std::array shaderWarnings{
    "Failed to compile vertex shader",   "Failed to compile fragment shader",
    "Failed to compile shader",          "Failed to link shader program",
    "HLSL shader compilation failed",    "Failed to create vertex shader",
    "Failed to create pixel shader",     "MSL shader compilation failed",
    "Failed to create graphics pipeline"};

QtMessageHandler nextHandler = nullptr;

} // namespace

ShaderFaults& ShaderFaults::instance() {
    // It is never destroyed, as Qt may log while the program ends.
    static ShaderFaults* const faults = [] {
        auto* made = new ShaderFaults;
        nextHandler = qInstallMessageHandler(listen);
        return made;
    }();
    return *faults;
}

void ShaderFaults::listen(QtMsgType type, const QMessageLogContext& context,
                          const QString& message) {
    if (nextHandler != nullptr) {
        nextHandler(type, context, message);
    }
    const auto starts = [&](const char* words) { return message.startsWith(QLatin1String(words)); };
    if (type == QtWarningMsg && std::ranges::any_of(shaderWarnings, starts) &&
        !instance().m_any.exchange(true)) {
        emit instance().found();
    }
}

Problems drawingProblems() {
    if (!ShaderFaults::instance().any()) {
        return {};
    }
    return {{"",
             "%1 refused a shader, so the picture would be wrong."_msg(
                 backend().api.name.toStdString()),
             "Choose another back end with QSG_RHI_BACKEND, or install a newer driver."_msg}};
}

} // namespace almanac::render
