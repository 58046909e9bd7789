#pragma once

#include "authoring/compile/compile.h"
#include "authoring/templates/templates.h"

namespace almanac::benchmarks {

inline doc::Document sampleDocument() { return doc::documentFrom(doc::templates().front()); }

inline const PackPtr& samplePack() {
    static const PackPtr pack = *doc::buildPack(sampleDocument());
    return pack;
}

/// Eye height in the marsh's blend band.
constexpr Vec3 onBorder{250, 1.7, 0};

} // namespace almanac::benchmarks
