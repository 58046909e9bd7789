#include "editor_ui/curves/key_table.h"

#include "authoring/json/key_text.h"
#include "editor_ui/curves/key_edits.h"
#include "editor_ui/graph/text/table_reader.h"
#include "editor_ui/graph/text/typed_text.h"
#include "editor_ui/units/number_text.h"

#include <set>

namespace almanac::editor {

namespace {

/// From a stored slope to a shown one.
double slopeFactor(const EditedTrack& track) {
    return track.unit.factor * (track.axis == TrackAxis::Day ? 3600 : 1) / track.inputUnit.factor;
}

/// Words about the table may say what unit it is in.
Result<ShownUnit> unitOfTable(const EditedTrack& track, const QString& words) {
    // Most words that are units are also something else, and count only in brackets.
    static const QRegularExpression unitLike(
        QStringLiteral(R"([(\[]([^\d()\[\]]+)[)\]]|(°\w|\b\w+/\w+|\b(?:mph|kph|knots|inches)\b))"),
        QRegularExpression::CaseInsensitiveOption);
    std::optional<ShownUnit> named;
    for (const QRegularExpressionMatch& match : unitLike.globalMatch(words)) {
        const auto unit =
            otherUnit(match.captured(match.lastCapturedIndex()), track.unit, track.measures);
        if (unit && named && !qFuzzyCompare(unit->factor, named->factor)) {
            return pasteProblem(
                QObject::tr("The table names both %1 and %2. Copy it with one unit.")
                    .arg(named->symbol, unit->symbol));
        }
        named = unit ? unit : named;
    }
    return named.value_or(track.unit);
}

ShownUnit levelUnit(const EditedTrack& track) {
    return orShare(track.unit, track.levels.from, track.levels.to);
}

/// Gives a lone column of levels its positions, where there is one for each month or hour.
bool addPositions(const EditedTrack& track, PastedTable& table) {
    const Calendar& calendar = track.clock.calendar();
    const auto count = static_cast<int>(table.rows.size());
    const bool monthly = track.axis == TrackAxis::Year && count == calendar.monthCount();
    if (!monthly && (track.axis != TrackAxis::Day || count != std::ceil(track.extent.to / 3600))) {
        return false;
    }
    for (int row = 0; row < count; ++row) {
        table.rows[row].prepend(monthly ? yearDayLabel(calendar, middleOfMonth(calendar, row + 1))
                                        : clockLabel(row * 3600.0));
    }
    return true;
}

bool isPosition(const EditedTrack& track, const QString& text) {
    doc::Key unused;
    return readPosition(track, text, unused);
}

Result<doc::Key> readKeyRow(const EditedTrack& track, const QStringList& row) {
    doc::Key key;
    if (!readPosition(track, row[0], key)) {
        if (track.axis == TrackAxis::Year && row[0].contains('/')) {
            return pasteProblem(
                QObject::tr(
                    "In %1 the day and the month cannot be told apart. Write dates such as %2.")
                    .arg(quoted(row[0]), positionExample(track)));
        }
        return pasteProblem(QObject::tr("%1 is no position on this curve. Write one such as %2.")
                                .arg(quoted(row[0]), positionExample(track)));
    }
    const auto level = readLevel(track, row[1]);
    if (!level) {
        return pasteProblem(
            QObject::tr("%1, at %2, is unclear or out of range. Write a value "
                        "such as %3.")
                .arg(quoted(row[1]), quoted(row[0]), levelLabel(track, track.keys.front().level)));
    }
    key.level = *level;
    if (!row.value(2).isEmpty()) {
        const auto* const name =
            std::ranges::find(doc::interpolationNames, row[2].toLower().toStdString());
        if (name == doc::interpolationNames.end()) {
            return pasteProblem(QObject::tr("There is a third cell, %1. Copy only positions and "
                                            "one value for each.")
                                    .arg(quoted(row[2])));
        }
        key.interpolation = static_cast<Interpolation>(name - doc::interpolationNames.begin());
    }
    if (key.interpolation == Interpolation::Free) {
        const auto slopes = readSlopes(track, row.value(3) + '/' + row.value(4));
        if (!slopes) {
            return pasteProblem(
                QObject::tr("The free key at %1 needs two slopes after it.").arg(quoted(row[0])));
        }
        std::tie(key.slopeIn, key.slopeOut) = *slopes;
    }
    return key;
}

Result<doc::Track> readKeyRows(EditedTrack track, PastedTable table) {
    const auto isData = [&](const QStringList& row) {
        return std::ranges::any_of(row, [&](const QString& cell) {
            return isPosition(track, cell) || readLevel(track, cell) || readNumber(cell);
        });
    };
    while (table.rows.size() > 1 && !isData(table.rows.front())) {
        table.title += ' ' + table.rows.front().join(' ');
        table.rows.erase(table.rows.begin());
    }
    // The positions may stand second, where they cannot be taken for values.
    if (table.width() == 2 && std::ranges::all_of(table.rows, [&](const QStringList& row) {
            return isPosition(track, row[1]) && !readLevel(track, row[1]) &&
                   readLevel(track, row[0]);
        })) {
        std::ranges::for_each(table.rows, [](QStringList& row) { row.swapItemsAt(0, 1); });
    }
    const Result<ShownUnit> unit = unitOfTable(track, table.title);
    if (!unit) {
        return unit.problems();
    }
    track.unit = *unit;
    if (table.width() == 1 && !addPositions(track, table)) {
        return pasteProblem(QObject::tr("The values have no positions. Copy a position such as "
                                        "%1 with each.")
                                .arg(positionExample(track)));
    }
    doc::Track keys;
    std::set<double> taken;
    for (const QStringList& row : table.rows) {
        const Result<doc::Key> key = readKeyRow(track, row);
        if (!key) {
            return key.problems();
        }
        if (!taken.insert(track.rank(*key)).second) {
            return pasteProblem(QObject::tr("%1 is there twice.").arg(quoted(row[0])));
        }
        keys.push_back(*key);
    }
    return keys;
}

} // namespace

QString positionLabel(const EditedTrack& track, const doc::Key& key) {
    switch (track.axis) {
    case TrackAxis::Year:
        return yearDayLabel(track.clock.calendar(), key.x);
    case TrackAxis::Day:
        return QString::fromStdString(doc::formatDayPosition({key.anchor, key.x}));
    case TrackAxis::Clip:
        return key.x >= 3600 && std::fmod(key.x, 60) != 0 ? clockLabel(key.x)
                                                          : durationLabel(key.x, 1e15);
    default:
        return amountLabel(key.x, track.inputUnit);
    }
}

QString levelLabel(const EditedTrack& track, const doc::Level& level) {
    const auto* color = std::get_if<doc::Color>(&level);
    return color != nullptr ? QString::fromStdString(doc::formatColor(*color))
                            : amountLabel(std::get<double>(level), track.unit);
}

bool readPosition(const EditedTrack& track, const QString& text, doc::Key& key) {
    std::optional<double> x;
    Anchor anchor = Anchor::Midnight;
    if (track.axis == TrackAxis::Year) {
        x = readYearDay(track.clock.calendar(), text);
    } else if (track.axis == TrackAxis::Day) {
        x = readClock(text);
        const auto tied = doc::parseDayPosition(text.toLower().remove(' ').toStdString());
        if (!x && tied) {
            x = tied->seconds;
            anchor = tied->anchor;
        }
        if (!x && !text.isEmpty() && text.front().isDigit() && text.back().isLetter()) {
            x = readDuration(text, track.measures);
        }
        x = x && std::abs(*x) <= track.extent.to ? x : std::nullopt;
    } else {
        x = track.axis == TrackAxis::Clip
                ? readDuration(text, track.measures)
                : readAmount(text, orShare(track.inputUnit, track.extent.from, track.extent.to),
                             track.measures);
    }
    if (x) {
        key.x = *x;
        key.anchor = anchor;
    }
    return x.has_value();
}

std::optional<doc::Level> readLevel(const EditedTrack& track, const QString& text) {
    if (track.isColor()) {
        const auto color = doc::parseColor(text.trimmed().toStdString());
        return color ? std::optional<doc::Level>(*color) : std::nullopt;
    }
    const auto number = readAmount(text, levelUnit(track), track.measures);
    return number && track.levels.contains(*number) ? std::optional<doc::Level>(*number)
                                                    : std::nullopt;
}

std::function<void(doc::Key&)> readLevelChange(const EditedTrack& track, const QString& text) {
    if (const auto level = readLevel(track, text)) {
        return [level](doc::Key& key) { key.level = *level; };
    }
    const QString sign = text.left(2);
    const auto amount = readAmount(
        text.mid(2), sign == u"*=" ? ShownUnit{QStringLiteral("×")} : levelUnit(track).difference(),
        track.measures);
    if (track.isColor() || !amount || !QStringList{"+=", "-=", "*="}.contains(sign)) {
        return {};
    }
    return [sign, by = *amount, unit = track.unit](doc::Key& key) {
        key.level = sign == u"*=" ? unit.store(unit.show(numberOf(key)) * by)
                                  : numberOf(key) + (sign == u"+=" ? by : -by);
    };
}

QString levelRefusal(const EditedTrack& track, const QString& text) {
    return unitRefusal(text.mid(text.indexOf('=') + 1), levelUnit(track), track.measures);
}

QString positionRefusal(const EditedTrack& track, const QString& text) {
    if (track.wraps()) {
        return {};
    }
    return unitRefusal(
        text, track.axis == TrackAxis::Clip ? ShownUnit{QStringLiteral("s")} : track.inputUnit,
        track.measures);
}

QString slopeLabel(const EditedTrack& track, const doc::Key& key) {
    const QString out = numberText(key.slopeOut * slopeFactor(track), 3);
    return key.slopeIn == key.slopeOut
               ? out
               : numberText(key.slopeIn * slopeFactor(track), 3) + " / " + out;
}

QString slopeHelp(const EditedTrack& track) {
    const std::array helps{QObject::tr("The change in a day."),
                           QObject::tr("The change in an hour."),
                           QObject::tr("The change in a second."),
                           QObject::tr("The change for each unit of the input.")};
    return QObject::tr("%1 To give the curve one slope before the key and another after it, type "
                       "two numbers, such as 0.5 / -1.")
        .arg(helps[static_cast<std::size_t>(track.axis)]);
}

std::optional<std::pair<double, double>> readSlopes(const EditedTrack& track, const QString& text) {
    static const QRegularExpression beforeNumber(QStringLiteral(R"(/(?=\s*[-+−.,\d]))"));
    const QStringList sides = text.split(beforeNumber);
    const char* per = std::array{"/d", "/h", "/s", ""}[static_cast<std::size_t>(track.axis)];
    const ShownUnit unit{*per != 0 ? track.unit.symbol + per : QString(), slopeFactor(track), 0,
                         true};
    const auto in = readAmount(sides.front(), unit, track.measures);
    const auto out = readAmount(sides.back(), unit, track.measures);
    return in && out && sides.size() <= 2 ? std::optional(std::pair(*in, *out)) : std::nullopt;
}

QString positionExample(const EditedTrack& track) {
    if (track.axis == TrackAxis::Day) {
        return QObject::tr("15:00 or sunrise+00:30");
    }
    const double year = middleOfMonth(track.clock.calendar(), 1);
    return positionLabel(track, {track.axis == TrackAxis::Year ? year : 30});
}

QString writeKeyTable(const EditedTrack& track, const doc::Track& keys) {
    std::vector<QStringList> rows;
    for (const doc::Key& key : keys) {
        QStringList cells{
            track.wraps() ? positionLabel(track, key) : exactText(track.inputUnit.show(key.x)),
            track.isColor() ? levelLabel(track, key.level)
                            : exactText(track.unit.show(numberOf(key))),
            QString::fromUtf8(
                doc::interpolationNames[static_cast<std::size_t>(key.interpolation)])};
        if (track.axis == TrackAxis::Year) {
            // In numbers, so that it reads back in any language.
            const auto date = doc::formatYearPosition(track.clock.calendar(), key.x);
            cells[0] = date.ends_with('d') ? cells[0] : QString::fromStdString(date);
        }
        if (key.interpolation == Interpolation::Free) {
            cells << exactText(key.slopeIn * slopeFactor(track))
                  << exactText(key.slopeOut * slopeFactor(track));
        }
        rows.push_back(cells);
    }
    return writeTable(rows);
}

Result<doc::Track> readKeyTable(const EditedTrack& track, const QString& text) {
    const Result<PastedTable> table = readTable(text);
    if (!table) {
        return table.problems();
    }
    Result<doc::Track> down = readKeyRows(track, *table);
    if (down || table->rows.size() > 2 || table->width() < 2) {
        return down;
    }
    Result<doc::Track> across = readKeyRows(track, table->transposed());
    // The complaint is about the way in which the table seems to run.
    const bool runsDown = isPosition(track, table->rows.back().front());
    return across || !runsDown ? across : down;
}

} // namespace almanac::editor
