#include "render/landscape/built_in_stage.h"

#include "render/plants/plants.h"
#include "render/plants/sprites.h"
#include "render/village/village.h"

#ifndef __wasm__
#include <future>
#endif

namespace almanac::render {

namespace {

/// Its get() gives the result. The review page runs this as WebAssembly, which has no threads.
template <class Work> auto meanwhile(Work work) {
#ifdef __wasm__
    struct Later {
        Work get;
    };
    return Later{work};
#else
    return std::async(std::launch::async, work);
#endif
}

template <class T> std::shared_ptr<const T> share(T value) {
    return std::make_shared<const T>(std::move(value));
}

Scenery makeStage() {
    using namespace drawn;
    auto paintingSprites = meanwhile(sprites);
    const auto terrain = std::make_shared<const Terrain>();
    auto mapping = meanwhile([&] { return terrain->map(); });
    Village village = makeVillage(*terrain);
    Plants plants = makePlants(*terrain, village);
    const auto atlas = paintingSprites.get();
    const auto map = share(mapping.get());

    constexpr std::uint8_t near = InView | InNearShadows;
    constexpr std::uint8_t roof = near | InShelter;
    const auto cards = [&](Mesh& mesh, std::uint8_t inDraft, std::uint8_t inFull) {
        return Part{share(std::move(mesh)), Shading::Foliage, atlas, inDraft, inFull};
    };
    Scenery stage{.lamps = village.lamps, .terrain = terrain};
    stage.parts = {
        {share(std::move(village.buildings)), Shading::Built, {}, roof, Everywhere},
        {share(std::move(village.details)), Shading::Built, {}, InView, near},
        {share(makeCart()), Shading::Built, {}, near, near, true},
        {share(std::move(plants.trunks)), Shading::Built, {}, InView, near},
        {share(std::move(plants.branches)), Shading::Built, {}, 0, near},
        cards(plants.crowns, 0, near | InFarShadows),
        cards(plants.roughCrowns, near, 0),
        cards(plants.grass, 0, InView),
        cards(plants.forest, 0, near | InFarShadows),
        cards(plants.thinForest, InView, 0),
        {share(terrain->mesh(2)), Shading::Terrain, map, 0, InView},
        {share(terrain->mesh(4)), Shading::Terrain, map, 0, InFarShadows},
        {share(terrain->mesh(8)), Shading::Terrain, map, InView | InShelter, InShelter},
        {share(terrain->mesh(16)), Shading::Terrain, map, InFarShadows, 0},
    };
    return stage;
}

} // namespace

std::shared_ptr<const Scenery> builtInStage() {
    static const auto stage = share(makeStage());
    return stage;
}

} // namespace almanac::render
