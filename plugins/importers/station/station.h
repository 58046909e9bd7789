#pragma once

#include "plugins/host/importer.h"

/// What the readers of station records share.
namespace almanac::station {

using doc::Quantity;
using doc::RecordedDay;
using doc::unmeasured;

/// Of the progress; the rest is the fit's.
constexpr double readingShare = 0.1;

/// What a reader has found out so far.
class Findings {
public:
    explicit Findings(const host::ImportRequest& request) : m_request(request) {}

    const host::ImportRequest& request() const { return m_request; }

    /// Records the question, and gives its answer, unless that is not among its choices.
    std::optional<QString> ask(host::Question question);
    /// Asks which encoding the text has. The host decodes it by the answer.
    void askEncoding(bool needed);
    /// Whether a needed question has no answer.
    bool waiting() const { return m_waiting; }
    void note(const QString& cause, const QString& remedy = {}, qsizetype line = 0);

    host::Imported imported;
    QString name;
    std::optional<double> latitude;
    std::optional<double> longitude;
    std::optional<double> elevation;
    std::optional<double> utcOffsetHours;
    bool tooWet = false; ///< So no sign of too little precipitation counts.

private:
    const host::ImportRequest& m_request;
    bool m_waiting = false;
};

/// Lines count from 1; 0 is the whole file.
Problem refusal(const QString& cause, const QString& remedy, qsizetype line = 0);

/// The bytes, or the first of them, as tables::plainText().
QString textOf(const QByteArray& bytes, qsizetype most = -1);

/// Some of its bytes were not UTF-8.
bool isUndecoded(const QString& text);

QString quantityName(Quantity quantity);

/// Asks for the site if it is needed, names what the normals lack, and fits a climate to them.
/// While a question is waiting, it only asks, and the normals may be empty.
Result<host::Imported> finishImport(Findings& findings, doc::Normals normals);

} // namespace almanac::station
