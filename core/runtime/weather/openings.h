#pragma once

#include "runtime/base/cache.h"
#include "runtime/layout/spans.h"
#include "runtime/model/noise.h"
#include "runtime/story/local_time.h"
#include "runtime/weather/chance_day.h"

namespace almanac {

/// Finds the times at which a weather's condition holds, to the minute: a minute counts only if it
/// holds throughout.
class Openings {
public:
    /// All three must outlive it.
    Openings(const World& world, Sky& sky, StoryReader& story);

    /// For a weather that has a condition: whether it holds, and a span in which that stays so.
    std::pair<bool, Span> at(const StackRules& rules, std::size_t weather, GameTime time,
                             const Chapter& chapter);
    /// Replaces `found` by those within a span.
    void within(const StackRules& rules, std::size_t weather, Span span, const Chapter& chapter,
                Spans& found);

private:
    /// The openings of a few days.
    struct Page {
        std::uint64_t used = 0;
        Span span;
        Spans open;
    };
    /// One value that the condition reads.
    struct Input {
        Channel channel = 0;
        Channel source = 0;
        const Track* airMass = nullptr;
        CurveReader curve{};
        TrackReader airSize{};
        StandardNoise noise{};
    };
    /// The condition at an instant, with the two sides' difference in each of its comparisons.
    struct Node {
        GameTime time = 0;
        bool holds = false;
        const double* differences = nullptr;
    };

    const Page& pageAt(const StackRules& rules, std::size_t weather, GameTime time,
                       const Chapter& chapter);
    void prepare(const StackRules& rules, std::size_t weather);
    GameTime nextBreak(const ChanceDay& day, GameTime time);
    double* scratch(std::size_t row) { return m_rows.data() + row * m_comparisons; }
    Node read(GameTime time, double* differences);
    void divide(Node first, Node last, const double* bends, std::size_t depth, Spans& open);

    const Pack* m_pack;
    Sky* m_sky;
    StoryReader* m_story;
    Cache<Page> m_pages{1};
    std::uint64_t m_uses = 0;

    // Of the page being worked out.
    const StackRules* m_rules = nullptr;
    const Expression* m_condition = nullptr;
    Chapter m_chapter;
    Vector<Input> m_inputs;
    Depth m_depth = Depth::Falling;
    bool m_readsDate = false;
    GameTime m_stepMs = 0; ///< Nothing that it reads turns round twice within this long.
    GameTime m_minuteMs;
    std::size_t m_comparisons = 0;
    Vector<double> m_rows;
    Vector<double> m_values;
    LocalTime m_local;
};

} // namespace almanac
