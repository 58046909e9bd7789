#pragma once

#include "render/sound/listener.h"

#include <QThread>

namespace almanac::render {

/// The weather on the default audio device. Qt Multimedia is not touched until there is something
/// to hear, and the device is fed from a thread of its own, which slow frames do not hold up.
class Sound : public QObject {
    Q_OBJECT

public:
    enum class Status : std::uint8_t { Off, NoDevice, On };

    explicit Sound(QObject* parent = nullptr);
    ~Sound() override;

    /// Off, the device is let go and thunder that is on its way is dropped. A device that was
    /// missing is looked for again the next time.
    void setEnabled(bool enabled);
    /// Call as the clocks move.
    void follow(Coordinator& coordinator, const CameraPose& camera);
    Status status() const { return m_status; }

signals:
    void deviceMissing();

private:
    void start();
    void stop();

    bool m_isEnabled = false;
    Status m_status = Status::Off;
    Listener m_listener;
    Synth m_synth;
    std::unique_ptr<QThread> m_thread;
};

} // namespace almanac::render
