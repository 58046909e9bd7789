#include "authoring/report/cards.h"
#include "runtime/base/math.h"

#include <numeric>

namespace almanac::doc {

namespace {

const std::string warmColor = "#e8743b";
const std::string rainColor = "#4a90d9";
const std::string snowColor = "#a9d3f0";

/// The plot of a chart over the year.
constexpr double plotLeft = 36;
constexpr double plotRight = Svg::width - 36;
constexpr double plotTop = 36;
constexpr double plotBottom = 256;
constexpr double plotHeight = 280;
constexpr int plotSteps = 5;

Scale uprightScale(double low, double high) {
    return Scale::round(low, high, plotSteps, plotBottom, plotTop);
}

void drawGrid(Svg& svg, const Scale& left, const Scale* right) {
    for (int step = 0; step <= plotSteps; ++step) {
        const double y = left(left.tick(step, plotSteps));
        svg.line({{plotLeft, y}, {plotRight, y}}, svg.style().grid);
        svg.label({plotLeft - 7, y}, figureText(left.tick(step, plotSteps)), Svg::Align::End,
                  right != nullptr ? warmColor : "");
        if (right != nullptr) {
            svg.label({plotRight + 7, y}, figureText(right->tick(step, plotSteps)),
                      Svg::Align::Start, rainColor);
        }
    }
}

struct MonthFigures {
    double mean;
    double low;
    double high;
    double precipitation;
    double snowfall;
};

std::string climograph(const Subject& subject, const std::vector<MonthFigures>& months) {
    const Wording& words = subject.words;
    const double coldest = std::ranges::min(months, {}, &MonthFigures::low).low;
    const double warmest = std::ranges::max(months, {}, &MonthFigures::high).high;
    const double wettest = std::ranges::max(months, {}, &MonthFigures::precipitation).precipitation;
    const Scale degrees = uprightScale(coldest, std::max(warmest, coldest + 4));
    const Scale water = uprightScale(0, std::max(wettest * 1.3, words.shown(5, "mm")));
    Svg svg(subject.style, plotHeight);
    drawGrid(svg, degrees, &water);
    const double column = (plotRight - plotLeft) / months.size();
    std::vector<Vec2> means;
    std::vector<Vec2> band;
    for (int index = 0; const MonthFigures& month : months) {
        const double x = plotLeft + (index + 0.5) * column;
        const double top = water(month.precipitation);
        const double snowTop = water(month.snowfall);
        svg.box({x - column * 0.3, top}, {column * 0.6, snowTop - top}, rainColor, 0.75);
        svg.box({x - column * 0.3, snowTop}, {column * 0.6, plotBottom - snowTop}, snowColor, 0.85);
        means.push_back({x, degrees(month.mean)});
        band.insert(band.begin(), {x, degrees(month.low)});
        band.push_back({x, degrees(month.high)});
        if (subject.labels(++index)) {
            svg.label({x, plotBottom + 14}, words.shortMonth(subject.calendar(), index),
                      Svg::Align::Middle);
        }
    }
    svg.area(band, warmColor, 0.24);
    svg.line(means, warmColor, 2.5);
    for (const Vec2 point : means) {
        svg.dot(point, std::min(3.2, column / 4), warmColor);
    }
    double x =
        svg.legend({plotLeft, 10}, words("Mean, %1"_msg, {words.unit("°C").symbol}), warmColor);
    x = svg.legend({x, 10}, words("Daily low to high"_msg), warmColor, 0.3);
    x = svg.legend({x, 10}, words("Rain, %1"_msg, {words.unit("mm").symbol}), rainColor, 0.75);
    svg.legend({x, 10}, words("Snow, as water"_msg), snowColor);
    return svg.finish();
}

std::vector<Vec2> arcOf(Vec2 center, double radius, double fromDegrees, double toDegrees) {
    const int steps = std::max(2, static_cast<int>(std::abs(toDegrees - fromDegrees) / 5));
    std::vector<Vec2> points;
    for (int step = 0; step <= steps; ++step) {
        const auto [sin, cos] =
            math::sinCos(math::lerp(fromDegrees, toDegrees, 1.0 * step / steps));
        points.push_back(center + Vec2{sin, -cos} * radius);
    }
    return points;
}

std::string speedBand(const Wording& words, std::size_t band) {
    const auto& speeds = WindRose::speeds;
    return band + 1 == speeds.size() ? words("over %1"_msg, {words.amount(speeds[band], "m/s")})
                                     : figureText(words.shown(speeds[band], "m/s")) + "–" +
                                           words.amount(speeds[band + 1], "m/s");
}

std::string windRose(const Subject& subject) {
    constexpr std::array colors{"#b5dfe0", "#62bcc4", "#3a8fc0", "#5a5fbf", "#b04a9e"};
    constexpr Vec2 center{190, plotHeight / 2};
    constexpr double sectorDegrees = 360.0 / WindRose::sectors;
    constexpr int rings = 4;
    const WindRose& rose = subject.region.climate.wind;
    double most = 4;
    for (std::size_t sector = 0; sector < WindRose::sectors; ++sector) {
        most = std::max(most, 100 * sectorShare(rose, sector));
    }
    const Scale radius = Scale::round(0, most, rings, 6, 118);
    Svg svg(subject.style, plotHeight);
    for (int ring = 1; ring <= rings; ++ring) {
        const double percent = radius.tick(ring, rings);
        svg.line(arcOf(center, radius(percent), 0, 360), subject.style.grid);
    }
    std::size_t emptiest = 1;
    for (std::size_t sector = 0; sector < WindRose::sectors; ++sector) {
        const double bearing = sector * sectorDegrees;
        if (sector % 2 == 0) {
            svg.line({center, arcOf(center, radius.to, bearing, bearing)[0]}, subject.style.grid);
            svg.label(arcOf(center, radius.to + 13, bearing, bearing)[0],
                      compassPoint(subject.words, sector), Svg::Align::Middle,
                      sector % 4 == 0 ? subject.style.text : "");
        } else if (sectorShare(rose, sector) < sectorShare(rose, emptiest) - 0.02) {
            emptiest = sector;
        }
        double percent = 0;
        for (std::size_t band = 0; band < colors.size(); ++band) {
            std::vector<Vec2> wedge = arcOf(center, radius(percent), bearing + 10, bearing - 10);
            percent += 100 * rose.shares[sector][band];
            const std::vector<Vec2> rim =
                arcOf(center, radius(percent), bearing - 10, bearing + 10);
            wedge.insert(wedge.end(), rim.begin(), rim.end());
            if (rose.shares[sector][band] > 0) {
                svg.area(wedge, colors[band]);
            }
        }
    }
    for (int ring = 2; ring <= rings; ring += 2) {
        const double percent = radius.tick(ring, rings);
        const double bearing = emptiest * sectorDegrees;
        svg.label(arcOf(center, radius(percent), bearing, bearing)[0], figureText(percent) + '%',
                  Svg::Align::Middle);
    }
    for (std::size_t band = 0; band < colors.size(); ++band) {
        svg.legend({380, 170 - 22.0 * band}, speedBand(subject.words, band), colors[band]);
    }
    svg.label({380, 198}, subject.words("Calm: %1"_msg, {percentText(rose.calm)}),
              Svg::Align::Start);
    return svg.finish();
}

/// The year starts in the middle of the bare season, so that a winter is seen whole.
std::string snowChart(const Subject& subject, double deepest) {
    const ClimateStatistics& climate = subject.region.climate;
    const Calendar& calendar = subject.calendar();
    const int year = calendar.commonYearDays();
    const auto peak = std::ranges::max_element(climate.snowDepth, {}, &Tally::mean);
    const int first = static_cast<int>(peak - climate.snowDepth.begin() + year / 2) % year;
    const Scale days{0, 1.0 * year, plotLeft, plotRight};
    const Scale depth = uprightScale(0, std::max(deepest * 100, 5.0));
    Svg svg(subject.style, plotHeight);
    drawGrid(svg, depth, nullptr);
    std::vector<Vec2> most{{plotLeft, plotBottom}};
    std::vector<Vec2> usual = most;
    for (int day = 0; day < year; day += year / 183 + 1) {
        const Tally& date = climate.snowDepth[(first + day) % year];
        most.push_back({days(day), depth(100 * std::max(date.highest, 0.0))});
        usual.push_back({days(day), depth(100 * date.mean())});
    }
    most.push_back({most.back().x, plotBottom});
    usual.push_back(most.back());
    svg.area(most, snowColor, 0.5);
    svg.area(usual, rainColor, 0.8);
    for (int month = 1; month <= calendar.monthCount(); ++month) {
        const double middle = (calendar.monthStart(month) + calendar.monthStart(month + 1)) / 2.0;
        if (subject.labels(month)) {
            svg.label({days(math::wrap(middle - first, year)), plotBottom + 14},
                      subject.words.shortMonth(calendar, month), Svg::Align::Middle);
        }
    }
    const double x =
        svg.legend({plotLeft, 10}, subject.words("Mean, %1"_msg, {"cm"}), rainColor, 0.8);
    svg.legend({x, 10}, subject.words("Deepest in any year"_msg), snowColor, 0.6);
    return svg.finish();
}

} // namespace

std::string compassPoint(const Wording& words, std::size_t sector) {
    return words(std::array{"N"_msg, "NNE"_msg, "NE"_msg, "ENE"_msg, "E"_msg, "ESE"_msg, "SE"_msg,
                            "SSE"_msg, "S"_msg, "SSW"_msg, "SW"_msg, "WSW"_msg, "W"_msg, "WNW"_msg,
                            "NW"_msg, "NNW"_msg}[sector]);
}

double sectorShare(const WindRose& rose, std::size_t sector) {
    return std::accumulate(rose.shares[sector].begin(), rose.shares[sector].end(), 0.0);
}

Card climographCard(const Subject& subject) {
    const Wording& words = subject.words;
    const ClimateStatistics& climate = subject.region.climate;
    Card card{words("Temperature and precipitation"_msg),
              words("The months of an average year."_msg)};
    card.table.head = {words("Month"_msg), words("Low"_msg),           words("Mean"_msg),
                       words("High"_msg),  words("Precipitation"_msg), words("Wet days"_msg)};
    std::vector<MonthFigures> months;
    for (const MonthStatistics& month : climate.months) {
        const double water = climate.perYear(month.precipitation.sum);
        months.push_back({words.shown(month.temperature.mean(), "°C"),
                          words.shown(month.low.mean(), "°C"), words.shown(month.high.mean(), "°C"),
                          words.shown(water, "mm"),
                          words.shown(climate.perYear(month.snowfall.sum), "mm")});
        card.table.rows.push_back({words.shortMonth(subject.calendar(), months.size()),
                                   words.amount(month.low.mean(), "°C"),
                                   words.amount(month.temperature.mean(), "°C"),
                                   words.amount(month.high.mean(), "°C"), words.amount(water, "mm"),
                                   figureText(climate.perYear(month.wetDays))});
    }
    card.chart = climograph(subject, months);
    return card;
}

Card windCard(const Subject& subject) {
    const Wording& words = subject.words;
    const WindRose& rose = subject.region.climate.wind;
    Card card{words("Wind rose"_msg),
              words("Where the wind blows from, as a share of the time."_msg),
              {{words("From"_msg)}},
              windRose(subject)};
    for (std::size_t band = 0; band < WindRose::speeds.size(); ++band) {
        card.table.head.push_back(speedBand(words, band));
    }
    for (std::size_t sector = 0; sector < WindRose::sectors; ++sector) {
        std::vector<std::string> row{compassPoint(words, sector)};
        std::ranges::transform(rose.shares[sector], std::back_inserter(row), percentText);
        if (sectorShare(rose, sector) > 0) {
            card.table.rows.push_back(std::move(row));
        }
    }
    card.table.rows.push_back({words("Calm: %1"_msg, {percentText(rose.calm)})});
    return card;
}

Card snowCard(const Subject& subject) {
    const Wording& words = subject.words;
    const Calendar& calendar = subject.calendar();
    const ClimateStatistics& climate = subject.region.climate;
    Card card{words("Snow on the ground"_msg), words("How deep it lies through the year."_msg)};
    card.table.head = {words("Month"_msg), words("Days with snow"_msg), words("Mean"_msg),
                       words("Deepest"_msg)};
    double deepest = 0;
    for (int month = 1; month <= calendar.monthCount(); ++month) {
        Tally means;
        double days = 0;
        double most = 0;
        for (int day = calendar.monthStart(month); day < calendar.monthStart(month + 1); ++day) {
            means.add(climate.snowDepth[day].mean());
            days += climate.snowLies[day].sum;
            most = std::max(most, climate.snowDepth[day].highest);
        }
        deepest = std::max(deepest, most);
        if (days > 0) {
            card.table.rows.push_back(
                {words.shortMonth(calendar, month), figureText(climate.perYear(days)),
                 words.amount(100 * means.mean(), "cm"), words.amount(100 * most, "cm")});
        }
    }
    card.chart = snowChart(subject, deepest);
    return card;
}

} // namespace almanac::doc
