#pragma once

#include "runtime/model/track_reader.h"
#include "runtime/pack/tables.h"
#include "runtime/weather/slots.h"
#include "runtime/weather/stack_rules.h"

namespace almanac {

/// Part of a spell: one weather, on for one of its slots or until it is cut.
struct Segment {
    static constexpr GameTime open = 2 * maxGameTime;

    GameTime start = 0;
    GameTime end = open;
    /// The fades are centred on the two ends. At a handover both weathers take the shorter of
    /// theirs, so that together they stay at full strength.
    GameTime fadeInMs = 0;
    GameTime fadeOutMs = 0;
    Hash draw = 0;
    std::uint8_t weather = 0;
};

/// Walks forward through time and finds which weathers nature draws for one stack of regions.
///
/// A weather is on while its slot's number is below its chance, which is read anew for each 1/144
/// of the day. The result depends on the time alone, so a walk may start anywhere.
class SpellScanner {
public:
    explicit SpellScanner(const Pack& pack);

    /// The rules must outlive the walk.
    void start(const StackRules& rules, GameTime time);
    GameTime time() const { return m_time; }
    /// Appends the segments that start before `end`, and closes those in the list that end by then.
    void scanTo(GameTime end, Sky& sky, Vector<Segment>& segments);

private:
    enum Reach : std::uint8_t { AllDay, ToNextKey };
    struct Limits {
        double least = 0;
        double most = 0;
    };
    /// A curve as it stands on one day.
    struct DayCurve {
        const Curve* curve = nullptr;
        double year = 0;
        double daySize = 1;
        CurveReader reader{};
        Limits dayKeys{}; ///< Its day track stays within these.
    };
    struct WeatherState {
        Slots timing;
        DayCurve chance;
        /// Of its chance: all this day, and up to the next key of the layer's day tracks.
        std::array<Limits, 2> limits{};
    };
    struct LayerState {
        Slots stretches;
        GameTime decidedUntil = 0;
        std::array<GameTime, 2> unsureUntil{}; ///< Before then, those limits decide nothing.
        WeatherSet on = 0;
        Hash draw = 0;
    };

    static DayCurve dayCurveOf(const Curve* curve);
    void enterDay();
    /// These take the limits of the day tracks.
    Limits temperatureLimits(Limits day) const;
    Limits chanceLimits(std::size_t weather, Limits day, Limits temperature) const;
    /// From this cell to the track's next key, which `until` is brought forward to.
    Limits limitsToNextKey(DayCurve& day, Sky& sky, GameTime& until);
    void narrowLimits(std::size_t layer, Sky& sky);
    void enterCell();
    void readYear(DayCurve& day, double whenNoYear) const;
    double readDay(DayCurve& day, Sky& sky);
    double chanceNow(std::size_t weather, Sky& sky, GameTime& until);
    double baseTemperature(Sky& sky);
    bool isPossible(std::size_t weather) const;
    /// Finds the winner, and for how long, if these limits leave no doubt of it.
    bool decideByLimits(std::size_t layer, Reach reach, bool wet,
                        std::optional<std::uint8_t>& winner);
    /// The weather of a layer that is on now, if any.
    std::optional<std::uint8_t> decide(std::size_t layer, Sky& sky);
    void handOver(std::size_t layer, std::optional<std::uint8_t> winner, Vector<Segment>& segments);

    const Pack* m_pack;
    const StackRules* m_rules = nullptr;
    Vector<WeatherState> m_weathers;
    Vector<LayerState> m_layers;
    DayCurve m_temperature;
    WeatherSet m_on = 0;

    GameTime m_time = 0;
    std::int64_t m_day = 0;
    GameTime m_dayStart = 0;
    GameTime m_dayEnd = 0;
    double m_yearPosition = 0;
    std::optional<SunAnchors> m_sun;
    GameTime m_cellEnd = 0;
    double m_cellSeconds = 0; ///< Its middle, after midnight.
};

} // namespace almanac
