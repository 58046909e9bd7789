#pragma once

#include "runtime/coordinator/coordinator.h"

#include <QColor>
#include <QStringList>

namespace almanac::render {

/// The site, or a region with coordinates of its own.
struct Pin {
    QString region; ///< Empty for the site.
    Place place;
    Vec3 position; ///< Where on the map its weather is read.
    QColor color;

    GlobePoint point() const { return {place.latitude, place.longitude}; }
    QString name() const;
};

/// The site first.
std::vector<Pin> pinsOf(Coordinator& coordinator);

/// What a pin's card says of the present moment.
struct PinReading {
    QString clock;    ///< The place's own wall clock.
    QString weather;  ///< The temperature, and the weathers that are on or else the sky.
    QString daylight; ///< The length of the day.
};

PinReading readPin(Coordinator& coordinator, const Pin& pin, bool fahrenheit);

} // namespace almanac::render
