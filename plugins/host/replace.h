#pragma once

#include "runtime/base/result.h"

#include <QStringList>

#include <functional>

/// The one rule for every file that Almanac makes: it replaces only what it could have written, and
/// never a project, unless the user says so.
namespace almanac::host {

/// Whether these bytes are an earlier output of the kind that is to be written.
using Recognizer = std::function<bool(const QByteArray& bytes)>;

/// How far the user stands behind a path.
enum class Consent : std::uint8_t {
    Listed, ///< A project lists it, and that may be a stranger's.
    Named,  ///< The user gave it, so an empty file there may go too.
    Forced, ///< The user said to replace whatever is there.
};

struct Target {
    QString path;
    Recognizer isEarlier{}; ///< With none, nothing is an earlier output.
    Consent consent = Consent::Named;
};

/// Why what lies there must stay, if it must.
[[nodiscard]] Problems refusalToReplace(const Target& target);

/// Atomic, and by the rule. A file that holds these bytes already is left alone, so that no game is
/// rebuilt for it.
[[nodiscard]] Problems writeTarget(const Target& target, QByteArrayView bytes);

/// The same for a file too large to hold, which lies finished on the target's disk.
[[nodiscard]] Problems moveToTarget(const Target& target, const QString& finished);

/// Whether a name's ending says what kind of file it is. "out" and "world.bytes" say nothing.
bool namesAFormat(const QString& path);

/// A problem if the name says another format than the suffixes do, of which the first is the usual.
[[nodiscard]] Problems refusalOfName(const QString& path, const QStringList& suffixes);

} // namespace almanac::host
