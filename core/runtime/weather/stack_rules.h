#pragma once

#include "runtime/pack/pack.h"
#include "runtime/pack/tables.h"

namespace almanac {

using Settings = std::array<double, settingCount>;

inline double setting(const Settings& settings, Setting which) {
    return settings[static_cast<std::size_t>(which)];
}

/// What holds where a stack of regions all count fully: for each thing, the word of the topmost
/// region that has one. It points into the pack and at the site.
struct StackRules {
    explicit StackRules(const Pack& pack);

    void resolve(const Pack& pack, std::span<const Covering> stack, const Place& site, Hash seed);

    const Place* place = nullptr;
    Hash stream = 0; ///< All draws of weather and air masses start from this.
    const Curve* temperature = nullptr;
    Vector<const Curve*> chances;          ///< By weather; null is never.
    Vector<double> wetShares;              ///< By layer.
    Vector<Entry<const Track*>> airMasses; ///< For some channels.
    Vector<Entry<double>> catchUp;         ///< For some channels.
    StageSet stages = 0;                   ///< Those that any of its regions acts on.
    bool hasLimits = false;
    Settings settings{};
};

} // namespace almanac
