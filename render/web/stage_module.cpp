// The parts of the viewport that the review page runs as WebAssembly, so that it carries no meshes.
// plugins/review/page/src/land/stage_worker.ts reads these tables, in which an address is a word.
#include "render/coast/heightland.h"
#include "render/landscape/built_in_stage.h"
#include "render/village/village.h"
#include "runtime/coordinator/flash.h"

#include <cmath>
#include <cstdint>
#include <memory>
#include <vector>

namespace {

using namespace almanac;
using namespace almanac::render;

static_assert(sizeof(Vertex) == 14 * sizeof(float));

struct Span {
    const void* first = nullptr;
    std::size_t count = 0;
};

template <class T> Span spanOf(const std::vector<T>& items) { return {items.data(), items.size()}; }

struct PictureRow {
    const void* pixels = nullptr;
    int width = 0;
    int height = 0;
};

PictureRow rowOf(const Picture* picture) {
    return picture != nullptr ? PictureRow{picture->pixels.data(), picture->width, picture->height}
                              : PictureRow{};
}

struct PartRow {
    Span vertices;
    Span indices;
    PictureRow picture;
    int shading;
    int inDraft;
    int inFull;
    int isCart;
};

struct StageRow {
    Span parts;
    Span lamps;
    Span heights;
    float coreMetres = Terrain::grid.coreMetres;
    float reachMetres = Terrain::grid.reachMetres;
    float seaMetres = seaLevel;
};

struct SurveyRow {
    PictureRow map;
    float typicalRise;
    float cloudLift;
    Vantage overview;
};

std::shared_ptr<doc::HeightGrid> heightGrid;
FlashLimiter limiter;

} // namespace

extern "C" {

const StageRow* make_stage() {
    static std::vector<PartRow> parts;
    static std::vector<float> heights;
    static StageRow row;
    const Scenery& stage = *builtInStage();
    for (const Part& part : stage.parts) {
        parts.push_back({spanOf(part.mesh->vertices), spanOf(part.mesh->indices),
                         rowOf(part.picture.get()), static_cast<int>(part.shading), part.inDraft,
                         part.inFull, part.isCart ? 1 : 0});
    }
    constexpr WarpedGrid grid = Terrain::grid;
    for (int z = 0; z < grid.points; ++z) {
        for (int x = 0; x < grid.points; ++x) {
            heights.push_back(stage.terrain->height({grid.metres(x), grid.metres(z)}));
        }
    }
    row = {spanOf(parts), spanOf(stage.lamps), spanOf(heights)};
    return &row;
}

/// Room for the samples that survey_heights() reads.
std::uint16_t* reserve_heights(int columns, int rows) {
    heightGrid = std::make_shared<doc::HeightGrid>(columns, rows);
    heightGrid->samples.resize(static_cast<std::size_t>(columns) * rows);
    return heightGrid->samples.data();
}

const SurveyRow* survey_heights(double x, double z, double width, double black, double white) {
    static Heightland land;
    static SurveyRow row;
    land = {{heightGrid, {x, z}, width, black, white}, std::make_shared<HeightSurvey>(*heightGrid)};
    row = {rowOf(land.survey->map().get()), land.survey->typicalRise(), land.cloudLift(),
           land.overview()};
    return &row;
}

const CartPose* cart_pose(double realSeconds) {
    static CartPose pose;
    pose = cartPose(realSeconds);
    return &pose;
}

void forget_strikes() { limiter = {}; }

/// For strikes in order of time: this one's light at an age, or -1 if it may not flash at all.
double light_strike(std::uint32_t shapeSeed, bool toGround, double strength, double atSeconds,
                    double ageSeconds) {
    Strike strike;
    strike.shapeSeed = shapeSeed;
    strike.toGround = toGround;
    strike.strength = strength;
    const int flashes = limiter.admit(strike, std::llround(atSeconds * realSecondNs));
    return flashes > 0 ? flashBrightness(strike, flashes, ageSeconds) : -1;
}
}
