#pragma once

#include "runtime/pipeline/canvas.h"
#include "runtime/pipeline/local_time.h"
#include "runtime/pipeline/stack_cache.h"

namespace almanac {

/// The regions' curves and air masses. Whatever depends on the time alone is kept for the instant,
/// so that further points cost only the blending.
class BaseValues {
public:
    /// The world and the sky must outlive it.
    BaseValues(const World& world, Sky& sky);

    void moveTo(GameTime time, Depth depth);
    void forget();

    /// Starts a point. It sees the sun of each place in the mix, and the held one if there is one.
    void look(const std::vector<StackShare>& mix, HeldSky held);
    /// Fills every channel with its default, or with the sky's value.
    void paintBlank(const Canvas& canvas);
    void paintCurves(const Canvas& canvas, const Cover& cover, Stage stage);
    void paintAirMasses(const Canvas& canvas, const std::vector<StackShare>& mix, Stage stage);

private:
    struct View {
        std::size_t local = 0;
        double weight = 0;
    };
    /// One climate's curves, read at one local time.
    struct Row {
        std::uint64_t instant = 0;
        std::uint32_t climate = 0;
        std::size_t local = 0;
        std::vector<Entry<double>> values;
    };

    std::size_t localAt(const Place& place, GameTime skyTime);
    void addView(const Place& place, GameTime skyTime, double weight);
    const Row& rowOf(std::uint32_t climate, std::size_t local);
    void paintView(const Canvas& canvas, const Cover& cover, Stage stage, std::size_t local);
    void readAirMasses(Stack& stack);

    const World* m_world;
    Sky* m_sky;
    GameTime m_time = 0;
    Depth m_depth = Depth::Whole;
    std::uint64_t m_instant = 1;

    std::vector<LocalTime> m_locals;
    std::size_t m_localsInUse = 0;
    std::vector<View> m_views;
    std::vector<Row> m_rows;
    std::vector<double> m_before;
    std::vector<double> m_other;
};

} // namespace almanac
