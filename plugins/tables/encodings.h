#pragma once

#include <QString>

#include <optional>

namespace almanac::tables {

/// Takes a name such as Shift_JIS. Qt knows few without ICU, so on Windows the system is asked too.
bool isKnownEncoding(const QString& name);

/// Nothing if the bytes are not text in that encoding, or it is not known.
std::optional<QString> decodedText(const QByteArray& bytes, const QString& encoding);

} // namespace almanac::tables
