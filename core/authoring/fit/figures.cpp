#include "authoring/fit/figures.h"

#include <cmath>

namespace almanac::doc {

namespace {

template <class Read> Figure figureOf(const Comparison& comparison, Figure figure, Read read) {
    figure.record = read(comparison.record);
    figure.simulated = read(comparison.simulated);
    return figure;
}

/// Reads the mean day of a month, or of the year.
auto meanOf(Quantity quantity, std::optional<std::size_t> month, double scale = 1) {
    return [=](const Normals& normals) {
        const std::optional<Monthly>& months = normals.means[quantity];
        return !months ? unmeasured : scale * (month ? (*months)[*month] : yearMean(*months));
    };
}

std::array<Figure, 4> mainFigures(const Comparison& comparison, std::optional<std::size_t> month) {
    using enum Quantity;
    const auto range = [=](const Normals& normals) {
        return meanOf(High, month)(normals) - meanOf(Low, month)(normals);
    };
    return {figureOf(comparison, {"Mean temperature", "°C"}, meanOf(Mean, month)),
            figureOf(comparison, {"Daily range", "°C", 1, true}, range),
            figureOf(comparison, {"Precipitation", "mm", 0},
                     meanOf(Precipitation, month, month ? monthDays[*month] : 365.25)),
            figureOf(comparison, {"Wet days", "%"}, meanOf(Wet, month, 100))};
}

} // namespace

std::vector<Figure> yearFigures(const Comparison& comparison) {
    using enum Quantity;
    const auto main = mainFigures(comparison, {});
    std::vector<Figure> figures(main.begin(), main.end());
    const auto add = [&](const Figure& figure, auto read) {
        figures.push_back(figureOf(comparison, figure, read));
    };
    add({"Wet spell", "days", 2},
        [](const Normals& normals) { return normals.wetSpell.value_or(unmeasured); });
    add({"Dry spell", "days", 2},
        [](const Normals& normals) { return normals.drySpell.value_or(unmeasured); });
    add({"Humidity", "%", 0}, meanOf(Humidity, {}, 100));
    add({"Cloud cover", "%", 0}, meanOf(Cloud, {}, 100));
    add({"Wind speed", "m/s"}, meanOf(Wind, {}));
    add({"Fog", "days", 0}, meanOf(Fog, {}, 365.25));
    add({"Mist", "days", 0}, meanOf(Mist, {}, 365.25));
    add({"Thunder", "days", 0}, meanOf(Thunder, {}, 365.25));
    std::erase_if(figures, [](const Figure& figure) {
        return std::isnan(figure.record) && std::isnan(figure.simulated);
    });
    return figures;
}

std::array<Figure, 4> monthFigures(const Comparison& comparison, std::size_t month) {
    return mainFigures(comparison, month);
}

} // namespace almanac::doc
