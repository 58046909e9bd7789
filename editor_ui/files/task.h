#pragma once

#include <QFuture>
#include <QtConcurrentRun>

#include <optional>

class QWidget;

namespace almanac::editor {

enum class Cancel : std::uint8_t { Allowed, Refused };

/// Keeps the window painting until the future ends, with a progress dialog once that takes a
/// while. False if the designer cancelled.
bool await(QWidget* parent, const QString& label, Cancel cancel, const QFuture<void>& future);

/// Runs work on another thread. When it is cancelled it runs on unheeded, so it must own what it
/// uses, and must change nothing.
template <class Work>
auto runTask(QWidget* parent, const QString& label, Cancel cancel, Work work)
    -> std::optional<decltype(work())> {
    auto future = QtConcurrent::run(std::move(work));
    if (!await(parent, label, cancel, QFuture<void>(future))) {
        return std::nullopt;
    }
    return future.takeResult();
}

} // namespace almanac::editor
