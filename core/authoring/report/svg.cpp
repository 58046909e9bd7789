#include "authoring/report/svg.h"

#include "authoring/report/page.h"
#include "authoring/report/wording.h"
#include "authoring/text/text.h"

#include <algorithm>
#include <cmath>

namespace almanac::doc {

namespace {

std::string coordinate(double number) { return formatNumber(std::round(number * 100) / 100); }

std::string attribute(std::string_view name, std::string_view value) {
    return ' ' + std::string(name) + "=\"" + escapedMarkup(value) + '"';
}

std::string attribute(std::string_view name, double value) {
    return attribute(name, coordinate(value));
}

std::string filled(const std::string& color, double opacity) {
    return attribute("fill", color) + (opacity < 1 ? attribute("fill-opacity", opacity) : "");
}

std::string pointList(const std::vector<Vec2>& points) {
    std::string list;
    for (const Vec2 point : points) {
        list += (list.empty() ? "" : " ") + coordinate(point.x) + ',' + coordinate(point.z);
    }
    return attribute("points", list);
}

} // namespace

Scale Scale::round(double low, double high, int steps, double from, double to) {
    const double span = std::max(high - low, 1e-3);
    for (double power = std::pow(10, std::floor(std::log10(span / steps)));; power *= 10) {
        for (const double factor : {1.0, 2.0, 2.5, 5.0}) {
            const double first = std::floor(low / (factor * power)) * factor * power;
            if (const double last = first + steps * factor * power; !(last < high)) {
                return {first, last, from, to};
            }
        }
    }
}

void Svg::box(Vec2 corner, Vec2 size, const std::string& color, double opacity) {
    if (size.x > 0.01 && size.z > 0.01) {
        m_markup += "<rect" + attribute("x", corner.x) + attribute("y", corner.z) +
                    attribute("width", size.x) + attribute("height", size.z) + attribute("rx", 2) +
                    filled(color, opacity) + "/>";
    }
}

void Svg::dot(Vec2 center, double radius, const std::string& color) {
    m_markup += "<circle" + attribute("cx", center.x) + attribute("cy", center.z) +
                attribute("r", radius) + filled(color, 1) + "/>";
}

void Svg::area(const std::vector<Vec2>& points, const std::string& color, double opacity) {
    m_markup += "<polygon" + pointList(points) + filled(color, opacity) + "/>";
}

void Svg::line(const std::vector<Vec2>& points, const std::string& color, double thickness) {
    m_markup += "<polyline" + pointList(points) + R"( fill="none" stroke-linejoin="round")" +
                attribute("stroke", color) + attribute("stroke-width", thickness) + "/>";
}

void Svg::label(Vec2 at, std::string_view text, Align align, const std::string& color) {
    m_markup +=
        "<text" + attribute("x", at.x) + attribute("y", at.z + 4) +
        attribute("text-anchor", std::array{"start", "middle", "end"}[static_cast<int>(align)]) +
        filled(color.empty() ? m_style.dim : color, 1) + '>' + escapedMarkup(text) + "</text>";
}

double Svg::legend(Vec2 at, std::string_view text, const std::string& color, double opacity) {
    box({at.x, at.z - 5}, {10, 10}, color, opacity);
    label({at.x + 15, at.z}, text, Align::Start);
    // A letter of three bytes is about twice as wide as one of one.
    return at.x + 30 + 3.1 * (letterCount(text) + text.size());
}

std::string Svg::finish() const {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" font-size="11")" +
           attribute("viewBox", "0 0 " + coordinate(width) + ' ' + coordinate(m_height)) +
           (m_style.font.empty() ? "" : attribute("font-family", m_style.font)) + '>' + m_markup +
           "</svg>\n";
}

} // namespace almanac::doc
