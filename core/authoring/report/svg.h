#pragma once

#include "runtime/base/vec.h"

#include <cstdint>
#include <string>
#include <vector>

/// Drawing in the part of SVG that both browsers and Qt show. A point's z runs down the page.
namespace almanac::doc {

/// Colours are "#rrggbb". As made, it suits white paper.
struct ChartStyle {
    std::string text = "#1d2633";
    std::string dim = "#627083";
    std::string grid = "#e6eaf0";
    std::string font{}; ///< Empty takes the page's.
    /// For the weathers, in turn.
    std::vector<std::string> items{"#4a8fd0", "#45b58b", "#a277d9", "#e07b53",
                                   "#56b9dd", "#b5b440", "#dd6a9b", "#6f77e0",
                                   "#74ad45", "#bd9060", "#34a5b3", "#8d9bb0"};
};

/// From numbers to a stretch of the drawing.
struct Scale {
    double low = 0;
    double high = 1;
    double from = 0;
    double to = 1;

    /// Widened to the next round numbers, with exactly this many round steps between them.
    static Scale round(double low, double high, int steps, double from, double to);
    double operator()(double number) const {
        return from + (to - from) * (number - low) / (high - low);
    }
    double tick(int step, int steps) const { return low + (high - low) * step / steps; }
};

class Svg {
public:
    static constexpr double width = 520;
    enum class Align : std::uint8_t { Start, Middle, End };

    Svg(const ChartStyle& style, double height) : m_style(style), m_height(height) {}

    const ChartStyle& style() const { return m_style; }
    void box(Vec2 corner, Vec2 size, const std::string& color, double opacity = 1);
    void dot(Vec2 center, double radius, const std::string& color);
    void area(const std::vector<Vec2>& points, const std::string& color, double opacity = 1);
    void line(const std::vector<Vec2>& points, const std::string& color, double thickness = 1);
    /// Centred on the point's height. The colour is the dim one unless it is given.
    void label(Vec2 at, std::string_view text, Align align, const std::string& color = {});
    /// A swatch and its text. Gives where the next may start.
    double legend(Vec2 at, std::string_view text, const std::string& color, double opacity = 1);

    std::string finish() const;

private:
    const ChartStyle& m_style;
    double m_height;
    std::string m_markup;
};

} // namespace almanac::doc
