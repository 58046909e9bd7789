#include "authoring/text/condition.h"

#include "authoring/document/project_calendar.h"
#include "authoring/text/text.h"

#include <algorithm>
#include <utility>

namespace almanac::doc {

namespace {

constexpr auto firstWord = static_cast<std::size_t>(Operand::Kind::Hour);

Problem unknownName(const Token& token, const Vocabulary& vocabulary) {
    std::vector<std::string> known(calendarWords.begin(), calendarWords.end());
    for (const std::string& id : vocabulary.weathers) {
        known.push_back(std::string(weatherPrefix) + id);
    }
    for (const ValueInfo& value : vocabulary.values.values()) {
        known.push_back(value.name);
    }
    const bool weather = std::ranges::count(vocabulary.weathers, token.name) > 0;
    return token.problem("There is no value %1."_msg(inQuotes(token.name)),
                         suggestionAmong(std::string(weather ? weatherPrefix : "") + token.name,
                                         known, std::identity()));
}

Result<Operand> operandNamed(const Token& token, const Vocabulary& vocabulary) {
    if (const auto channel = vocabulary.values.findChannel(token.name)) {
        if (vocabulary.values.channelName(*channel) != token.name) {
            return token.problem("%1 is a colour."_msg(inQuotes(token.name)),
                                 "Did you mean %1?"_msg(inQuotes(token.name + ".r")));
        }
        return Operand{Operand::Kind::Value, *channel};
    }
    for (std::size_t index = 0; index < vocabulary.weathers.size(); ++index) {
        if (token.name == std::string(weatherPrefix) + vocabulary.weathers[index]) {
            return Operand{Operand::Kind::Weather, index};
        }
    }
    for (std::size_t index = 0; index < calendarWords.size(); ++index) {
        if (token.name == calendarWords[index]) {
            return Operand{static_cast<Operand::Kind>(firstWord + index)};
        }
    }
    return unknownName(token, vocabulary);
}

Result<Operand> ordinalOperand(const Token& token, const std::vector<std::string>& names) {
    if (const auto ordinal = ordinalNamed(token.name, names)) {
        return Operand{.number = static_cast<double>(*ordinal)};
    }
    return token.problem("The calendar has no %1."_msg(inQuotes(token.name)),
                         suggestionAmong(token.name, names, std::identity()));
}

Problem unexpectedToken(const Token& token) {
    return token.problem(token.symbol == Symbol::End
                             ? "The condition ends too soon."_msg
                             : "%1 was not expected here."_msg(inQuotes(token.text)),
                         conditionExample);
}

} // namespace

/// Recursive descent. Each step adds its nodes, its own last, or gives false and keeps the problem.
class Condition::Reader {
public:
    Reader(std::span<const Token> tokens, const Vocabulary& vocabulary)
        : m_tokens(tokens), m_vocabulary(vocabulary) {}

    Result<Condition> whole() {
        if (joined(Symbol::Or, 0) && (take(Symbol::End) || fail(unexpectedToken(next())))) {
            return std::move(m_condition);
        }
        return m_problem;
    }

private:
    const Token& next() const { return m_tokens.front(); }
    std::size_t lastNode() const { return m_condition.m_nodes.size() - 1; }

    bool take(Symbol symbol) {
        const bool there = next().symbol == symbol;
        m_tokens = m_tokens.subspan(there ? 1 : 0);
        return there;
    }

    bool fail(Problem problem) {
        m_problem = std::move(problem);
        return false;
    }

    bool add(const Node& node) {
        m_condition.m_nodes.push_back(node);
        return true;
    }

    /// Parts joined by "or", which are parts joined by "and".
    bool joined(Symbol joint, int depth) {
        const auto part = [&] {
            return joint == Symbol::Or ? joined(Symbol::And, depth) : single(depth);
        };
        bool good = part();
        while (good && take(joint)) {
            const std::size_t first = lastNode();
            good = part() && add({joint, first, lastNode()});
        }
        return good;
    }

    bool single(int depth) {
        const Token& start = next();
        if (depth > deepestNesting) {
            return fail(start.problem("The condition is nested too deeply."_msg,
                                      "Keep to %1 levels."_msg(deepestNesting)));
        }
        if (take(Symbol::Not)) {
            return single(depth + 1) && add({Symbol::Not, lastNode()});
        }
        if (!take(Symbol::Open)) {
            return comparison();
        }
        if (!joined(Symbol::Or, depth + 1)) {
            return false;
        }
        return take(Symbol::Close) ||
               fail(next().symbol == Symbol::End
                        ? start.problem("This bracket is never closed."_msg, "Close it."_msg)
                        : unexpectedToken(next()));
    }

    /// Also a chain, as in "10 < temperature < 20", and a weather by itself.
    bool comparison() {
        const Token& start = next();
        const Token* leftToken = &start;
        Operand left;
        if (!side(left, {})) {
            return false;
        }
        if (!next().compares()) {
            return left.kind == Operand::Kind::Weather
                       ? add({Symbol::GreaterOrEqual, 0, 0, left, {.number = onStrength}})
                       : fail(
                             start.problem("%1 is compared with nothing."_msg(inQuotes(start.text)),
                                           conditionExample));
        }
        for (bool chained = false; next().compares(); chained = true) {
            const Symbol symbol = next().symbol;
            take(symbol);
            const Token& rightToken = next();
            Operand right;
            if (!side(right, left)) {
                return false;
            }
            checkRange(left, right, rightToken);
            checkRange(right, left, *std::exchange(leftToken, &rightToken));
            add({symbol, 0, 0, std::exchange(left, right), right});
            if (chained) {
                checkChain(m_condition.m_nodes[lastNode() - 1], m_condition.m_nodes.back(),
                           rightToken);
                add({Symbol::And, lastNode() - 1, lastNode()});
            }
        }
        return true;
    }

    void checkRange(const Operand& named, const Operand& number, const Token& token) {
        if (named.kind == Operand::Kind::Number || token.symbol != Symbol::Number ||
            m_condition.m_outOfRange) {
            return;
        }
        if (const auto problem = outsideSpan(m_vocabulary.spanOf(named), number.number, true)) {
            m_condition.m_outOfRange = token.problem(problem->cause, problem->remedy);
        }
    }

    /// "22 < hour < 4" is meant to wrap around, and would never hold.
    void checkChain(const Node& first, const Node& second, const Token& token) {
        const auto rises = [](const Node& node) { return node.symbol <= Symbol::LessOrEqual; };
        const bool numbers = first.symbol < Symbol::Equal && second.symbol < Symbol::Equal &&
                             first.left.kind == Operand::Kind::Number &&
                             second.right.kind == Operand::Kind::Number;
        const double span = second.right.number - first.left.number;
        if (numbers && rises(first) == rises(second) && (rises(first) ? span < 0 : span > 0) &&
            !m_condition.m_outOfRange) {
            m_condition.m_outOfRange = token.problem(
                "The two ends of this range are the wrong way round, so it never holds."_msg,
                "For a range that wraps around, write it like \"hour > 22 or hour < 4\"."_msg);
        }
    }

    bool side(Operand& operand, const Operand& before) {
        const Token& token = next();
        if (take(Symbol::Number)) {
            operand.number = token.number;
            return true;
        }
        if (!take(Symbol::Name)) {
            return fail(unexpectedToken(token));
        }
        const bool month = before.kind == Operand::Kind::Month;
        const Result<Operand> named =
            month || before.kind == Operand::Kind::Season
                ? ordinalOperand(token, (month ? monthNames : seasonNames)(m_vocabulary.calendar))
                : operandNamed(token, m_vocabulary);
        if (!named) {
            return fail(named.problems().front());
        }
        operand = *named;
        if (operand.kind != Operand::Kind::Number &&
            std::ranges::count(m_condition.m_reads, operand) == 0) {
            m_condition.m_reads.push_back(operand);
        }
        return true;
    }

    std::span<const Token> m_tokens;
    const Vocabulary& m_vocabulary;
    Condition m_condition;
    Problem m_problem;
};

Vocabulary::Vocabulary(const Document& document)
    : values(valueTable(document)), calendar(calendarOf(document)) {
    std::ranges::transform(document.weathers, std::back_inserter(weathers), &Weather::id);
}

Vocabulary::Vocabulary(const Pack& pack) : values(pack.values()), calendar(pack.calendar()) {
    std::ranges::transform(pack.model().weathers, std::back_inserter(weathers),
                           &almanac::Weather::id);
    for (const almanac::Response& response : pack.model().responses) {
        // Only free keys overshoot.
        if (!response.keys.empty() && std::ranges::count(response.keys, Interpolation::Free,
                                                         &almanac::Key::interpolation) == 0) {
            const auto [lowest, highest] = std::ranges::minmax(response.keys, {}, &almanac::Key::y);
            responses[response.output] = {std::min(lowest.y, 0.0), std::max(highest.y, 1.0)};
        }
    }
}

std::string Vocabulary::nameOf(const Operand& operand) const {
    if (operand.kind == Operand::Kind::Value) {
        return values.channelName(operand.index);
    }
    return operand.kind == Operand::Kind::Weather
               ? std::string(weatherPrefix) + weathers[operand.index]
               : std::string(calendarWords[static_cast<std::size_t>(operand.kind) - firstWord]);
}

ValueSpan Vocabulary::spanOf(const Operand& operand) const {
    const std::string name = nameOf(operand);
    switch (operand.kind) {
    case Operand::Kind::Value: {
        const ValueInfo& value = values.owner(operand.index);
        const auto response = responses.find(operand.index);
        const Range range =
            response != responses.end() ? response->second : Range{value.min, value.max};
        return {name, range.low, range.high, value.unit};
    }
    case Operand::Kind::Hour:
        return {name, 0, 1.0 * calendar.dayMs() / hourMs};
    case Operand::Kind::Day: {
        constexpr int leapYear = 2000;
        int longest = 1;
        for (int month = 1; month <= calendar.monthCount(); ++month) {
            longest = std::max(longest, calendar.daysInMonth(leapYear, month));
        }
        return {name, 1, 1.0 * longest};
    }
    case Operand::Kind::Month:
        return {name, 1, 1.0 * calendar.monthCount()};
    case Operand::Kind::Season:
        return {name, 1, 1.0 * seasonNames(calendar).size()};
    default:
        return {name, 0, 1};
    }
}

std::optional<Problem> outsideSpan(const ValueSpan& span, double number, bool inCondition) {
    if (number >= span.low && number <= span.high) {
        return std::nullopt;
    }
    const bool percentage = span.low == 0 && span.high == 1 && number > 2 && number <= 100;
    const Pattern cause = span.unit.empty() ? "%1 runs from %2 to %3, so it is never %4."_msg
                                            : "%1 runs from %2 to %3 (%5), so it is never %4."_msg;
    return Problem{"",
                   cause(inQuotes(span.name), roughly(span.low), roughly(span.high),
                         roughly(number), unitInMessage(span.unit)),
                   percentage ? "Did you mean %1?"_msg(inCondition ? roughly(number) + '%'
                                                                   : roughly(number / 100))
                              : "Use a number in that range."_msg};
}

double Operand::at(const Instant& instant) const {
    switch (kind) {
    case Kind::Value:
        return instant.sample->values[index];
    case Kind::Weather:
        return instant.sample->weathers[index];
    case Kind::Hour:
        return instant.hour;
    case Kind::Day:
        return instant.date.day;
    case Kind::Month:
        return instant.date.month;
    case Kind::Season:
        return instant.season + 1.0;
    default:
        return number;
    }
}

Result<Operand> readOperand(std::string_view text, const Vocabulary& vocabulary) {
    const auto tokens = tokenize(text);
    if (!tokens) {
        return tokens.problems();
    }
    if (tokens->size() != 2 || tokens->front().symbol != Symbol::Name) {
        return tokens->front().problem("%1 is not the name of one value."_msg(inQuotes(text)),
                                       "Name one, such as \"temperature\"."_msg);
    }
    return operandNamed(tokens->front(), vocabulary);
}

Result<Condition> Condition::read(std::string_view text, const Vocabulary& vocabulary) {
    const auto tokens = tokenize(text);
    if (!tokens) {
        return tokens.problems();
    }
    return Reader(*tokens, vocabulary).whole();
}

bool Condition::holds(std::size_t index, const Instant& instant) const {
    const Node& node = m_nodes[index];
    const double left = node.left.at(instant);
    const double right = node.right.at(instant);
    switch (node.symbol) {
    case Symbol::And:
        return holds(node.first, instant) && holds(node.second, instant);
    case Symbol::Or:
        return holds(node.first, instant) || holds(node.second, instant);
    case Symbol::Not:
        return !holds(node.first, instant);
    case Symbol::Less:
        return left < right;
    case Symbol::LessOrEqual:
        return left <= right;
    case Symbol::Greater:
        return left > right;
    case Symbol::GreaterOrEqual:
        return left >= right;
    default:
        return (left == right) == (node.symbol == Symbol::Equal);
    }
}

} // namespace almanac::doc
