#pragma once

namespace almanac::render {

/// How much work goes into a frame. Shaders choose their own steps and taps by `isDraft`.
struct Quality {
    bool isDraft;
    double scale;      ///< The scene's pixels for each of the window's, along one side.
    double cloudScale; ///< The clouds' pixels for each of the scene's.
    int domeSide;      ///< Of the picture of the sky that reflections read.
    int hazeSide;      ///< Of each slice of the volume of haze.
    int shadowSide;
    int fallingQuads;
    /// A pass at a time, with the events handled and the last picture shown in between.
    bool isDrawnInSteps = false;
};

constexpr Quality fullQuality{.isDraft = false,
                              .scale = 1,
                              .cloudScale = 0.7,
                              .domeSide = 160,
                              .hazeSide = 112,
                              .shadowSide = 2048,
                              .fallingQuads = 24000};

/// For a renderer that runs on the processor. A graphics card keeps the window's resolution.
constexpr Quality draftQuality{.isDraft = true,
                               .scale = 0.36,
                               .cloudScale = 0.34,
                               .domeSide = 24,
                               .hazeSide = 24,
                               .shadowSide = 384,
                               .fallingQuads = 2000};

/// What a side of the map of shelter covers.
constexpr float shelterMetres = 96;

} // namespace almanac::render
