#include "render/globe/pins.h"

#include "render/overlay/palette.h"
#include "render/overlay/shape_extent.h"
#include "render/overlay/sun_path.h"
#include "runtime/time/zone.h"

#include <QCoreApplication>

namespace almanac::render {

/// The context of this file's translations.
struct Pins {
    Q_DECLARE_TR_FUNCTIONS(Pins)
};

namespace {

QString weatherText(const Model& model, const Sample& sample) {
    QStringList active;
    for (std::size_t i = 0; i < model.weathers.size() && active.size() < 2; ++i) {
        if (sample.weathers[i] >= 0.5) {
            active << QString::fromStdString(model.weathers[i].id);
        }
    }
    const double cover = sample[channel::CloudCover];
    return !active.isEmpty() ? active.join(", ")
           : cover < 0.25    ? Pins::tr("clear")
           : cover < 0.8     ? Pins::tr("partly cloudy")
                             : Pins::tr("overcast");
}

QString daylightText(Sky& sky, const Place& place, GameTime time, GameTime dayMs) {
    const GameTime from = sky.noon(place, time) - dayMs / 2;
    const Crossings crossings = sky.crossings(place, from, from + dayMs);
    if (crossings.state != DayState::Normal) {
        return polarText(crossings.state);
    }
    const GameTime span = crossings.set.value_or(from + dayMs) - crossings.rise.value_or(from);
    const GameTime unit = clockUnitOf(dayMs);
    const GameTime count = ((span < 0 ? span + dayMs : span) + unit / 2) / unit;
    return (unit == minuteMs ? Pins::tr("%1 h %2 min of daylight")
                             : Pins::tr("%1 min %2 s of daylight"))
        .arg(count / 60)
        .arg(count % 60);
}

} // namespace

QString Pin::name() const { return region.isEmpty() ? Pins::tr("Site") : region; }

std::vector<Pin> pinsOf(Coordinator& coordinator) {
    const Model& model = coordinator.pack().model();
    std::vector<Pin> pins{{{}, coordinator.sampler().site(), {}, palette::sun}};
    for (std::size_t i = 0; i < model.regions.size(); ++i) {
        const Region& region = model.regions[i];
        if (const std::optional<Place>& place = model.climates[region.climate].place) {
            pins.push_back({QString::fromStdString(region.id), *place, centerOf(region.shape),
                            palette::ofItem(i)});
        }
    }
    return pins;
}

PinReading readPin(Coordinator& coordinator, const Pin& pin, bool fahrenheit) {
    const Calendar& calendar = coordinator.pack().calendar();
    const GameTime time = coordinator.time();
    const Sample& sample = coordinator.sample(pin.position, 0, false);
    const double celsius = sample[channel::Temperature];
    const QString weather =
        QStringLiteral("%1 %2 · %3")
            .arg(QString::number(qRound(fahrenheit ? celsius * 1.8 + 32 : celsius)),
                 fahrenheit ? "°F" : "°C", weatherText(coordinator.pack().model(), sample));
    return {clockTextOf(toWall(calendar, pin.place, time).msOfDay, calendar.dayMs()), weather,
            daylightText(coordinator.sampler().sky(), pin.place, time, calendar.dayMs())};
}

} // namespace almanac::render
