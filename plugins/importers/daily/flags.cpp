#include "plugins/importers/daily/flags.h"

#include "plugins/tables/cells.h"
#include "plugins/tables/words.h"

#include <QHash>
#include <QObject>

#include <algorithm>

namespace almanac::station {

namespace {

/// Of GHCN's PRCP_ATTRIBUTES, or ECA&D's Q_RR, as a loose name.
QString flaggedName(const QString& name) {
    static const auto pattern = tables::wholly("(?|(.+)(?:attributes|q[_ -]?flag)|q[_ -](.+))");
    return tables::looseName(pattern.match(name).captured(1));
}

/// Such as "flag", "quality" or "rain QC". Flags of how or by whom it was measured are not.
void guessUnknownFlag(TableColumn& column, const QStringList& headings) {
    static const auto pattern = tables::wholly(
        "(?|(?:qc|flag|quality)[ _-](?!flag|code)(.+)|(.*?)[ _-]*(?:(?:qc|quality)[ _-]?)?"
        "(?:flags?|qc|quality(?:[ _-]code)?|kvalitet|qualität|qualité))");
    static const auto ofOrigin = tables::wholly("(.*[ _-])?(m|s|measurement|source|air)");
    const auto match = pattern.match(column.name);
    const QString stem = match.captured(1);
    if (!match.hasMatch() || ofOrigin.match(stem).hasMatch()) {
        return;
    }
    column.guess({Field::Flag});
    column.flagKind = FlagKind::Unknown;
    const Field field = readHeading(stem).field;
    auto named = std::ranges::find(headings, looseHeading(stem), looseHeading);
    if (named == headings.end() && isMeasure(field)) {
        named = std::ranges::find(
            headings, field, [](const QString& heading) { return readHeading(heading).field; });
    }
    column.flagged = looseHeading(named == headings.end() || stem.isEmpty() ? stem : *named);
    if (named == headings.end() && column.flagged == u"data") {
        column.flagged.clear();
    }
}

} // namespace

void guessFlag(TableColumn& column, Source source, const QStringList& headings) {
    const bool isIndicator =
        source == Source::MetEireann && column.name.compare(u"ind", Qt::CaseInsensitive) == 0;
    const QString flagged = column.flagged = flaggedName(column.name);
    const auto isFlagged = [&](const QString& heading) { return looseHeading(heading) == flagged; };
    if (isIndicator || (!flagged.isEmpty() && std::ranges::any_of(headings, isFlagged))) {
        column.guess({Field::Flag});
    }
    if (isIndicator || source == Source::Jma) {
        column.flagKind = isIndicator ? FlagKind::Indicator : FlagKind::JmaQuality;
    } else if (column.name.endsWith("attributes", Qt::CaseInsensitive) ||
               column.samples.value(0).count(',') >= 2) {
        column.flagKind = FlagKind::Attributes;
    }
    if (column.field == Field::Other && source != Source::Jma &&
        column.flagKind == FlagKind::Mark) {
        guessUnknownFlag(column, headings);
    }
    // Of no use here, but no weather either.
    static const auto aside = tables::wholly(".*(flag|source|souid|均質番号|現象なし情報)");
    column.spare = aside.match(column.heading).hasMatch();
}

const TableColumn* Layout::flagsOf(const TableColumn& column) const {
    bool isNext = true;
    for (const TableColumn& flags : columns) {
        if (flags.field != Field::Flag) {
            // Flags follow their values, with at most other flags between.
            isNext = isNext && (flags.index <= column.index || flags.spare);
            continue;
        }
        const QString& flagged = flags.flagged;
        const bool belongs =
            column.namedAt >= 0 ||
            (flags.flagKind == FlagKind::Indicator ? flags.index + 1 == column.index
             : flagged.isEmpty()                   ? flags.index > column.index && isNext
                                                   : flagged == looseHeading(column.name));
        if (belongs) {
            return &flags;
        }
    }
    // A table's only flag, if it names no column, may be about any.
    const TableColumn* only =
        std::ranges::count(columns, Field::Flag, &Column::field) == 1 ? find(Field::Flag) : nullptr;
    return only && only->flagKind == FlagKind::Unknown && only->flagged.isEmpty() && !only->chosen
               ? only
               : nullptr;
}

QSet<QStringView> faultMarks(Findings& findings, const Sheet& sheet, const DatedTable& dated,
                             const TableColumn& flags) {
    static const auto good = tables::wholly("|0|na|ok|g|good|valid|pass(ed)?|t|trace|estimated?");
    static const auto bad = tables::wholly(
        "x|m|missing|bad|suspect|invalid|fail(ed)?|error|erroneous|faulty|rejected|doubtful");
    QHash<QStringView, std::size_t> counts;
    for (const Moment& moment : dated.moments) {
        ++counts[sheet.cell(moment.row, flags.index)];
    }
    QSet<QStringView> faults;
    QList<QStringView> open;
    for (auto mark = counts.cbegin(); mark != counts.cend(); ++mark) {
        const QString text = mark.key().toString();
        // What most rows have is the mark of a sound value.
        if (bad.match(text).hasMatch()) {
            faults << mark.key();
        } else if (!good.match(text).hasMatch() && mark.value() * 2 <= dated.moments.size()) {
            open << mark.key();
        }
    }
    std::ranges::sort(open);
    QStringList shown;
    for (const QStringView mark : open.mid(0, 6)) {
        shown << tables::quoted(mark.toString());
    }
    const plugin::Question question{
        "flags-" + QString::number(flags.number),
        flags.title(),
        QObject::tr("%1 has marks that may mean that a value is faulty: %2.")
            .arg(flags.title(), shown.join(", ")),
        {{"faulty", QObject::tr("Leave those values out")},
         {"sound", QObject::tr("Use those values")}}};
    if (!open.empty() && findings.ask(question) == "faulty") {
        faults.unite({open.begin(), open.end()});
    }
    return faults;
}

} // namespace almanac::station
