#include "authoring/fields/fields.h"

#include "authoring/document/project_calendar.h"

namespace almanac::doc {

namespace {

/// How many of a field's own units make one unit of its bounds.
double boundsScale(Role role, const Document& document) {
    const double hours = daySeconds(document) / 3600;
    switch (role) {
    case Role::Length:
    case Role::Position:
        return document.space.metresPerUnit > 0 ? 1 / document.space.metresPerUnit : 1;
    case Role::Hours:
    case Role::DayHour:
        return hours;
    case Role::Minutes:
        return hours * 60;
    case Role::YearDay:
        return calendarOf(document).commonYearDays();
    default:
        return 1;
    }
}

} // namespace

Range allowedRange(const FieldInfo& field, const Document& document) {
    const double scale = boundsScale(field.role, document);
    return {field.bounds.low * scale, field.bounds.high * scale};
}

std::string_view unitOf(const FieldInfo& field, const Document& document) {
    if (field.role != Role::Length && field.role != Role::Position) {
        return field.unit;
    }
    const double metres = document.space.metresPerUnit;
    if (metres == 1) {
        return "m";
    }
    return metres == 0.01 ? "cm" : "units";
}

} // namespace almanac::doc
