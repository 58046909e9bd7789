#include "runtime/timeline/cue.h"

#include "runtime/timeline/storm.h"

#include <cmath>

namespace almanac {

void CueList::clear() {
    cues.clear();
    actions.clear();
    stages = 0;
}

void CueList::addAction(const Action& action, const Tables& tables) {
    Cue& cue = cues.back();
    if (cue.actionCount++ == 0) {
        cue.firstAction = actions.size();
    }
    actions.push_back(action);
    stages |= stageBit(tables.channels[action.channel].stage);
}

Presence presenceOf(const Cue& cue, Vec3 position, const Cover& cover) {
    double weight = cue.weight;
    if (cue.climate) {
        double inRegion = 0;
        for (const Covering& part : cover) {
            inRegion = std::max(inRegion, part.climate == *cue.climate ? part.weight : 0);
        }
        weight *= inRegion;
    }
    if (cue.sphere) {
        const Vec3 offset = position - cue.sphere->center;
        weight *=
            blendWeight(std::sqrt(dot(offset, offset)) - cue.sphere->radius, cue.sphereBlendMetres);
    }
    if (cue.storm) {
        const StormReach reach = stormReach(*cue.storm, fromAbove(position));
        return {weight * reach.body * reach.beyondEye, weight * reach.body};
    }
    return {weight, weight};
}

} // namespace almanac
