#pragma once

#include "almanac/plugin.h"
#include "authoring/fit/normals.h"
#include "plugins/remarks/remarks.h"

/// What the readers of station records share.
namespace almanac::station {

using doc::Quantity;
using doc::RecordedDay;
using doc::unmeasured;
using plugin::records::readingShare;

/// What a reader has found out so far.
class Findings {
public:
    explicit Findings(const plugin::records::Source& source) : m_source(source) {}

    const plugin::records::Source& source() const { return m_source; }

    /// Records the question, and gives its answer, unless that is not among its choices.
    std::optional<QString> ask(plugin::Question question);
    /// Asks which encoding the text has. The host decodes it by the answer.
    void askEncoding(bool needed);
    /// For text that cannot be read at all: a reading that asks that alone.
    plugin::records::Reading askEncodingFirst();
    /// Whether a needed question has no answer.
    bool waiting() const { return m_waiting; }
    void note(const QString& cause, const QString& remedy = {}, qsizetype line = 0);
    /// What Almanac is to fit a climate to.
    plugin::records::Station station(const doc::Normals& normals) const;

    plugin::records::Reading reading;
    QString name;
    std::optional<double> latitude;
    std::optional<double> longitude;
    std::optional<double> elevation;
    std::optional<double> utcOffsetHours;
    bool tooWet = false; ///< So no sign of too little precipitation counts.

private:
    const plugin::records::Source& m_source;
    bool m_waiting = false;
};

/// Lines count from 1; 0 is the whole file.
Problem refusal(const QString& cause, const QString& remedy, qsizetype line = 0);

/// The bytes, or the first of them, as tables::plainText().
QString textOf(const QByteArray& bytes, qsizetype most = -1);

/// Some of its bytes were not UTF-8.
bool isUndecoded(const QString& text);

} // namespace almanac::station
