#pragma once

#include <QString>

#include <optional>

namespace almanac::station {

struct WrittenDate {
    int year = 0;
    int month = 0;
    int day = 0;    ///< 0 where a whole month is meant.
    int minute = 0; ///< Of the day.
    /// It is written as 01/02/2024, so `month` is just the first number and `day` the second.
    bool eitherOrder = false;
};

/// Year first, year last or with the month's name; 20240131; 2024-01; a spreadsheet's serial number
/// or Unix time. A time may follow, whose offset is passed over. The date need not exist.
std::optional<WrittenDate> readWrittenDate(const QString& cell);

} // namespace almanac::station
