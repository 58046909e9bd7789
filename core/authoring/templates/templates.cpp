#include "authoring/templates/templates.h"

#include "authoring/json/project_json.h"
#include "template_files_generated.h"

namespace almanac::doc {

std::span<const Template> templates() {
    static constexpr std::array all{
        Template{"sample", "A temperate coastal valley with regions, storms and timelines",
                 embedded::sample},
        Template{"blank", "One mild region with a little rain", embedded::blank},
        Template{"alien", "An invented planet: a 24-minute day, 7-day seasons and two moons",
                 embedded::alien},
    };
    return all;
}

Document documentFrom(const Template& source) { return *readProject(source.json); }

} // namespace almanac::doc
