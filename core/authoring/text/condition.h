#pragma once

#include "authoring/document/document.h"
#include "authoring/text/condition_tokens.h"
#include "runtime/sampler/sample.h"
#include "runtime/time/calendar.h"

/// Conditions, as targets and searches state them: "fog > 5 and not (weather.rain or month = may)".
/// docs/review.md has the language. A problem's place is "column N".
namespace almanac::doc {

/// A weather counts as on from this strength, which is where its spell starts and ends.
constexpr double onStrength = 0.5;

/// The names that a project's conditions may use.
struct Vocabulary {
    explicit Vocabulary(const Document& document);

    ValueTable values;
    std::vector<std::string> weathers;
    std::vector<std::string> months;
    std::vector<std::string> seasons; ///< As they fall in the north.
};

/// What a condition is asked about.
struct Instant {
    GameTime time = 0;
    const Sample* sample = nullptr;
    double hour = 0; ///< On the wall clock.
    Date date{};
    std::size_t season = 0; ///< In Vocabulary::seasons.
};

/// One side of a comparison.
struct Quantity {
    enum class Kind : std::uint8_t { Number, Value, Weather, Hour, Day, Month, Season };
    Kind kind = Kind::Number;
    std::size_t index = 0; ///< A channel, or a weather.
    double number = 0;

    double at(const Instant& instant) const;
    /// Whether it needs the ground's history, which costs more than all else.
    bool needsGround(const Document& document) const;
    bool operator==(const Quantity&) const = default;
};

/// One name, such as "temperature" or "weather.rain".
Result<Quantity> readQuantity(std::string_view text, const Vocabulary& vocabulary);

class Condition {
public:
    static constexpr int deepestNesting = 32;

    /// Safe for any bytes.
    static Result<Condition> read(std::string_view text, const Vocabulary& vocabulary);

    bool holds(const Instant& instant) const { return holds(m_nodes.size() - 1, instant); }
    /// The values and weathers that it reads, each once.
    const std::vector<Quantity>& reads() const { return m_reads; }

private:
    class Reader;
    struct Node {
        Symbol symbol;
        std::size_t first = 0; ///< Nodes, of "and", "or" and "not".
        std::size_t second = 0;
        Quantity left{}; ///< Of a comparison.
        Quantity right{};
    };

    Condition() = default;
    bool holds(std::size_t index, const Instant& instant) const;

    std::vector<Node> m_nodes; ///< The root is last.
    std::vector<Quantity> m_reads;
};

} // namespace almanac::doc
