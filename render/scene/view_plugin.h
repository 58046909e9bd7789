#pragma once

#include "render/scene/frame.h"
#include "render/scene/screen.h"

class QEvent;

namespace almanac::render {

/// What the viewport is about to draw.
struct DrawRequest {
    std::shared_ptr<Coordinator> coordinator; ///< Null shows no climate.
    QSize pixels;
    Quality quality;
};

/// What a view other than the scene adds to the viewport. It is made when its view is first needed,
/// and is called only while that view is chosen. It asks for a frame with Screen::refresh().
class ViewPlugin {
public:
    virtual ~ViewPlugin() = default;

    /// Its view has been chosen, or left.
    virtual void setChosen(bool chosen) = 0;
    /// Takes the viewport's events before the overlay and the camera. True if it has used this one.
    virtual bool handle(QEvent& event) = 0;
    /// True if it has drawn the whole picture, in which the scene then has no part.
    virtual bool drawAlone(const DrawRequest& /*request*/) { return false; }
    /// Otherwise it may give the scene another scenery than its own, and move the camera for this
    /// one frame.
    virtual std::shared_ptr<const Scenery> sceneryFor(const DrawRequest& /*request*/,
                                                      CameraPose& /*camera*/) {
        return nullptr;
    }
    /// And it adds to the scene, which has just been given this frame.
    virtual void drawWith(const DrawRequest& /*request*/, const Frame& /*frame*/) {}
};

} // namespace almanac::render
