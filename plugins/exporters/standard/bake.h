#pragma once

#include "almanac/almanac.hpp"
#include "almanac/plugin.h"

#include <variant>

namespace almanac::exporters {

struct Column {
    QString name;
    QString unit{};
    int colorPart = -1; ///< 0, 1 or 2 within a colour.
    double period = 0;  ///< What an angle wraps at.
};

/// The climate at one place, at even steps.
struct Bake {
    QString name;
    alm_time stepMs = 0;
    std::vector<Column> columns{};
    QStringList times{};         ///< A row's, on the site's wall clock.
    std::vector<double> cells{}; ///< Row after row.

    double cell(qsizetype row, std::size_t column) const {
        return cells[static_cast<std::size_t>(row) * columns.size() + column];
    }
    double hours(qsizetype row) const { return static_cast<double>(row * stepMs) / 3.6e6; }
};

/// Every value, then every weather.
std::vector<Column> allColumns(const alm::Pack& pack);

/// What every format that is written from a bake takes.
QList<plugin::Option> bakeOptions();

std::variant<Bake, plugin::Remark> bake(const plugin::Request& request);

} // namespace almanac::exporters
