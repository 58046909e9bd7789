#pragma once

#include <QString>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

class QWidget;

namespace almanac::editor {

enum class Cancel : std::uint8_t { Allowed, Refused };

/// Runs work as a Job and keeps the window painting until it ends, with a progress dialog once that
/// takes a while. False if the designer cancelled: the work then runs on unheeded, so it must own
/// what it uses, and must change nothing.
bool runModal(QWidget* parent, const QString& label, Cancel cancel, std::function<void()> work);

/// The same, for work with a result. That is empty if the designer cancelled.
template <class Work>
auto modalResult(QWidget* parent, const QString& label, Cancel cancel, Work work) {
    const auto result = std::make_shared<std::optional<decltype(work())>>();
    const bool ended =
        runModal(parent, label, cancel, [result, work = std::move(work)] { *result = work(); });
    return ended ? std::move(*result) : std::nullopt;
}

} // namespace almanac::editor
