#pragma once

namespace almanac::render {

/// How much work goes into a frame.
struct Quality {
    bool isDraft;
    double scale;      ///< The scene's pixels for each of the window's, along one side.
    double cloudScale; ///< The clouds' pixels for each of the scene's.
    int cloudSteps;
    int domeSide; ///< Of the picture of the sky that reflections read.
    int hazeSide; ///< Of each slice of the volume of haze.
    int hazeSteps;
    int shadowSide;
    int shadowTaps;
    int occlusionTaps;
    int reflectionSteps;
    int fallingQuads;
};

constexpr Quality fullQuality{.isDraft = false,
                              .scale = 1,
                              .cloudScale = 0.5,
                              .cloudSteps = 96,
                              .domeSide = 160,
                              .hazeSide = 96,
                              .hazeSteps = 24,
                              .shadowSide = 2048,
                              .shadowTaps = 3,
                              .occlusionTaps = 10,
                              .reflectionSteps = 22,
                              .fallingQuads = 24000};

/// For a renderer that runs on the processor. A graphics card keeps the window's resolution.
constexpr Quality draftQuality{.isDraft = true,
                               .scale = 0.45,
                               .cloudScale = 0.34,
                               .cloudSteps = 24,
                               .domeSide = 32,
                               .hazeSide = 28,
                               .hazeSteps = 10,
                               .shadowSide = 512,
                               .shadowTaps = 1,
                               .occlusionTaps = 0,
                               .reflectionSteps = 0,
                               .fallingQuads = 3000};

/// Texels along a side of the map of shelter, and the metres that they cover.
constexpr int shelterSide = 256;
constexpr float shelterMetres = 96;

} // namespace almanac::render
