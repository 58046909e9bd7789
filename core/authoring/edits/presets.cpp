#include "authoring/edits/presets.h"

namespace almanac::doc {

void keepWeatherOut(Effects& limits) {
    const Effect none{{{Op::AtMost, 0.0}}};
    limits.insert({{"precipitation", none},
                   {"hail", none},
                   {"dustfall", none},
                   {"wind_speed", {{{Op::AtMost, 0.5}}}},
                   {"sunlight", {{{Op::Scale, 0.02}}}}});
}

Clip clearSkies() {
    return {.effects = {{"cloud_cover", {{{Op::AtMost, 0.05}}}}, {"fog", {{{Op::AtMost, 0.0}}}}},
            .forbidAll = true};
}

} // namespace almanac::doc
