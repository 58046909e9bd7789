#pragma once

#include "editor_ui/film/order.h"
#include "render/sound/listener.h"

namespace almanac::editor {

/// Plays an order's world from frame to frame, and listens to it on the way. Picture and sound come
/// from this one coordinator, so they cannot drift apart. It needs no display.
class Playback {
public:
    /// At the first frame. The order must outlive it.
    explicit Playback(const Order& order);

    const std::shared_ptr<Coordinator>& coordinator() const { return m_coordinator; }
    /// Goes on to the next frame. If the order has sound, gives what is heard until then, as pairs
    /// of 16-bit samples.
    QByteArray playFrame(const render::CameraPose& camera);
    /// The real clock stays, so that whatever sways or drives is where it was.
    void jumpTo(GameTime time);

private:
    /// For one of the equal parts of the whole reel.
    QByteArray listen(const render::CameraPose& camera, std::int64_t part);

    const Order& m_order;
    std::shared_ptr<Coordinator> m_coordinator;
    int m_partsPerFrame;
    std::int64_t m_part = 0;
    render::Listener m_listener;
    render::Synth m_synth;
};

} // namespace almanac::editor
