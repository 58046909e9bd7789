#pragma once

#include "render/stage/mesh.h"
#include "runtime/water/waves.h"

#include <QVariantMap>

#include <span>

namespace almanac::render {

/// The values of WaterPart.qml's own properties, by name.
QVariantMap waterUniforms(const WaterBody& body, const SeaState& state,
                          std::span<const Whirlpool> whirlpools, vec3 eye, double realSeconds);

} // namespace almanac::render
