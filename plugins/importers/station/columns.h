#pragma once

#include "plugins/importers/station/headings.h"

/// From the guess at each column to the columns that are used. Every reader takes these steps:
/// applyChoices(), reading the values, pickColumns(), settleUnits() and then its own summing up.
namespace almanac::station {

/// How long one value stands for.
enum class Period : std::uint8_t { Hours, Days, Months };

struct Column {
    int number = 0; ///< From 1, through the whole file.
    QString heading;
    QString legend{}; ///< What the file says of it elsewhere.
    QStringList samples{};
    std::size_t table = 0;
    bool numeric = false;

    Field field = Field::Other;
    Unit unit = Unit::Unstated;
    int rank = 0;
    bool chosen = false; ///< By the user.
    bool spare = false;  ///< It is not used, but there is no doubt of what it holds.
    QString remark{};

    /// Those that are there, in its own unit and in order of time, and the row of each.
    std::vector<double> values{};
    std::vector<std::uint32_t> rows{};
    Period period = Period::Days;
    double valuesAYear = 365.25;
    int days = 0;   ///< That have a value.
    int months = 0; ///< Of the twelve, likewise.
    /// Water in a depth of new snow.
    double snowShare = 0.1;
    bool likeSnow = false; ///< It is not used, and is above zero only in the cold.

    /// Takes the guess, with the unit that the heading or the legend states.
    void guess(const Heading& known);
    void setAside(const QString& why);
    /// Keeps the values for whose index the test holds.
    void keepIf(const std::function<bool(std::size_t)>& test);
    /// What turns a rate into the amount of a usual row. For other units it is 1.
    double rowsWorth(Unit of) const;
    /// In the unit of its Quantity.
    double amount(std::size_t index) const;
    /// For messages.
    QString title() const;
};

using Columns = std::vector<Column*>;

/// What a reader has a use for.
using Usable = bool (*)(Field);

/// Puts the user's choices in place of the guesses.
Problems applyChoices(Findings& findings, const Columns& columns, Usable usable);

/// Sets aside what is implausible, and what a better column gives. Asks if that leaves no
/// temperature or no precipitation while numbers lie unused.
Problems pickColumns(Findings& findings, const Columns& columns);

/// What the file does not state is told from the values where they allow only one reading, and
/// asked for where not.
Problems settleUnits(Findings& findings, const Columns& columns);

/// Takes the last two steps and sums up, unless there are problems or a question is waiting.
Result<doc::Normals> settleAndSumUp(Findings& findings, const Columns& columns, Problems problems,
                                    const std::function<Result<doc::Normals>()>& sumUp);

/// Gives the normals to Almanac, or refuses the file, and says how each column was read.
plugin::records::Reading conclude(Findings& findings, const Columns& columns,
                                  const Result<doc::Normals>& normals);

template <class Range> Columns pointersTo(Range& columns) {
    Columns pointers;
    for (Column& column : columns) {
        pointers.push_back(&column);
    }
    return pointers;
}

} // namespace almanac::station
