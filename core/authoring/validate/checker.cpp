#include "authoring/validate/checker.h"

#include "authoring/document/project_calendar.h"
#include "authoring/validate/validate.h"
#include "runtime/model/limits.h"
#include "runtime/time/time_text.h"

namespace almanac::doc {

namespace {

constexpr std::size_t longestText = 4096;

constexpr FieldInfo pointField{.bounds = {-limits::metres, limits::metres}, .role = Role::Position};

/// Each number in a field, with the engine's origin along that number's axis.
struct NumbersIn {
    using Numbers = std::vector<std::pair<double, double>>;

    const Space& space;

    Numbers operator()(int number) const { return {{number, 0}}; }
    Numbers operator()(double number) const { return {{number, 0}}; }
    Numbers operator()(Range range) const { return {{range.low, 0}, {range.high, 0}}; }
    Numbers operator()(const Level& level) const { return std::visit(*this, level); }
    Numbers operator()(const std::optional<double>& number) const {
        return number ? Numbers{{*number, space.upCoordinate(space.origin)}} : Numbers{};
    }
    Numbers operator()(Vec2 point) const {
        const Vec2 origin = space.level(space.origin);
        return {{point.x, origin.x}, {point.z, origin.z}};
    }
    Numbers operator()(Vec3 point) const {
        return {{point.x, space.origin.x}, {point.y, space.origin.y}, {point.z, space.origin.z}};
    }
    template <class Other> Numbers operator()(const Other&) const { return {}; }
};

} // namespace

Checker::Checker(const Document& document)
    : m_document(document), m_calendar(calendarOf(document)), m_values(valueTable(document)) {}

void Checker::fail(std::string place, std::string cause, std::string remedy) {
    m_problems.add({std::move(place), std::move(cause), std::move(remedy)});
}

bool Checker::count(const std::string& place, std::size_t size, std::size_t least,
                    std::size_t most) {
    if (size < least) {
        fail(place, "It has " + std::to_string(size) + " items.",
             "Give it at least " + std::to_string(least) + ".");
    } else if (size > most) {
        fail(place, "It has " + std::to_string(size) + " items, which is too many.",
             "Keep to " + std::to_string(most) + ".");
    }
    return size >= least && size <= most;
}

bool Checker::number(const std::string& place, double number, Range range, std::string_view unit) {
    const bool inside = number >= range.low && number <= range.high;
    if (!inside) {
        fail(place, formatNumber(number) + " is out of range.",
             "Use a number from " + roughly(range.low) + " to " + roughly(range.high) +
                 (unit.empty() ? "" : " (" + std::string(unit) + ")") + ".");
    }
    return inside;
}

bool Checker::points(const std::string& place, const std::vector<Vec2>& points, std::size_t least) {
    if (!count(place, points.size(), least, limits::polygonPoints)) {
        return false;
    }
    const std::size_t before = m_problems.problems().size();
    for (std::size_t index = 0; index < points.size(); ++index) {
        checkNumbers(itemPlace(place, index), pointField, points[index]);
    }
    return m_problems.problems().size() == before && !m_problems.full();
}

bool Checker::weather(const std::string& place, const std::string& id) {
    const bool known = findById(m_document.weathers, id) != nullptr;
    if (!known && !m_problems.full()) {
        fail(place, "There is no weather " + inQuotes(id) + ".",
             suggestionAmong(id, m_document.weathers, &Weather::id));
    }
    return known;
}

const ValueInfo* Checker::writableValue(const std::string& place, const std::string& name) {
    const ValueInfo* value = m_values.find(name);
    if (value == nullptr && !m_problems.full()) {
        fail(place, "There is no value " + inQuotes(name) + ".",
             suggestionAmong(name, m_values.values(), &ValueInfo::name));
    } else if (value != nullptr && value->stage == Stage::ReadOnly) {
        fail(place, inQuotes(name) + " is read-only: it is worked out from other things.",
             "Remove this, or use a custom value.");
        return nullptr;
    }
    return value;
}

void Checker::checkField(const std::string& place, const FieldInfo& field,
                         const FieldValue& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        checkText(place, field, *text);
    } else if (const auto* names = std::get_if<std::vector<std::string>>(&value)) {
        for (std::size_t index = 0; index < names->size(); ++index) {
            checkText(itemPlace(place, index), field, (*names)[index]);
        }
    } else if (field.role == Role::Color) {
        level(place, std::get<Level>(value), {.range = {}, .numbers = false, .colors = true});
    } else {
        checkNumbers(place, field, value);
    }
    if (const auto* range = std::get_if<Range>(&value)) {
        checkOrder(place, *range);
    }
}

void Checker::checkNumbers(const std::string& place, const FieldInfo& field,
                           const FieldValue& value) {
    const Range range = allowedRange(field, m_document);
    for (const auto& [given, origin] : std::visit(NumbersIn{m_document.space}, value)) {
        const double shift = field.role == Role::Position ? origin : 0;
        if (!number(place, given, {range.low + shift, range.high + shift},
                    unitOf(field, m_document))) {
            return;
        }
    }
}

void Checker::checkOrder(const std::string& place, Range range) {
    if (range.low > range.high) {
        fail(place,
             "The range [" + formatNumber(range.low) + ", " + formatNumber(range.high) +
                 "] runs backwards.",
             "Write the lower number first.");
    }
}

void Checker::checkText(const std::string& place, const FieldInfo& field, const std::string& text) {
    if (field.role == Role::Id || field.role == Role::LayerId) {
        if (const auto problem = idProblem(text)) {
            fail(place, problem->cause, problem->remedy);
        }
    } else if (field.role == Role::WeatherId) {
        weather(place, text);
    } else if (field.role == Role::RegionId && findRegion(m_document, text) == nullptr) {
        fail(place, "There is no region " + inQuotes(text) + ".",
             suggestionAmong(text, m_document.regions,
                             [](const auto& region) -> const std::string& { return region->id; }));
    } else if (field.role == Role::Time) {
        if (const auto time = parseTime(m_calendar, m_document.site.place, text); !time) {
            m_problems.add(place, time);
        }
    } else if (text.size() > longestText) {
        fail(place, inQuotes(text) + " is too long.",
             "Keep to " + std::to_string(longestText) + " bytes.");
    }
}

} // namespace almanac::doc
