#pragma once

#include "authoring/document/document.h"
#include "authoring/text/calendar_names.h"
#include "authoring/text/condition_tokens.h"
#include "runtime/model/sample.h"
#include "runtime/pack/pack.h"

/// Conditions, as targets and searches state them: "fog > 5 and not (weather.rain or month = may)".
/// docs/review.md has the language. A problem's place is a column.
namespace almanac::doc {

struct Operand;

/// A weather counts as on from this strength, which is where its spell starts and ends.
constexpr double onStrength = 0.5;

/// As Operand::Kind has them.
constexpr std::array<std::string_view, 4> calendarWords{"hour", "day", "month", "season"};

/// The numbers that a value, a weather or a part of the date can be.
struct ValueSpan {
    std::string name;
    double low = 0;
    double high = 0;
    std::string unit{};
};

/// Why a number makes no sense beside the value, if it makes none. Only a condition takes a "%".
std::optional<Problem> outsideSpan(const ValueSpan& span, double number, bool inCondition);

/// The names that a project's conditions may use.
struct Vocabulary {
    explicit Vocabulary(const Document& document);
    explicit Vocabulary(const Pack& pack);

    /// As a condition spells a value, a weather or a part of the date, but for quotation marks.
    std::string nameOf(const Operand& operand) const;
    ValueSpan spanOf(const Operand& operand) const;

    ValueTable values;
    Calendar calendar;
    std::vector<std::string> weathers;
    /// By channel, what a pack's responses stay within: their keys, and at least 0 to 1.
    std::map<std::size_t, Range> responses;
};

/// What a condition is asked about.
struct Instant {
    GameTime time = 0;
    const Sample* sample = nullptr;
    double hour = 0; ///< On the wall clock.
    Date date{};
    std::size_t season = 0; ///< In seasonNames().
};

/// One side of a comparison.
struct Operand {
    enum class Kind : std::uint8_t { Number, Value, Weather, Hour, Day, Month, Season };
    Kind kind = Kind::Number;
    std::size_t index = 0; ///< A channel, or a weather.
    double number = 0;

    double at(const Instant& instant) const;
    bool operator==(const Operand&) const = default;
};

/// One name, such as "temperature" or "weather.rain".
Result<Operand> readOperand(std::string_view text, const Vocabulary& vocabulary);

class Condition {
public:
    static constexpr int deepestNesting = 32;

    /// Safe for any bytes.
    static Result<Condition> read(std::string_view text, const Vocabulary& vocabulary);

    bool holds(const Instant& instant) const { return holds(m_nodes.size() - 1, instant); }
    /// The values, weathers and parts of the date that it reads, each once.
    const std::vector<Operand>& reads() const { return m_reads; }
    /// The first comparison with a number that its value can never be. It always comes out the
    /// same, so it is a mistake, but none that keeps a project from being exported.
    const std::optional<Problem>& outOfRange() const { return m_outOfRange; }

private:
    class Reader;
    struct Node {
        Symbol symbol;
        std::size_t first = 0; ///< Nodes, of "and", "or" and "not".
        std::size_t second = 0;
        Operand left{}; ///< Of a comparison.
        Operand right{};
    };

    Condition() = default;
    bool holds(std::size_t index, const Instant& instant) const;

    std::vector<Node> m_nodes; ///< The root is last.
    std::vector<Operand> m_reads;
    std::optional<Problem> m_outOfRange;
};

} // namespace almanac::doc
