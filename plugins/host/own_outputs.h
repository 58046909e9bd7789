#pragma once

#include <QByteArray>

/// Recognizers for what Almanac writes without a plugin. They know every release's.
namespace almanac::host {

/// As a page, as JSON or as text.
bool isReport(const QByteArray& bytes);

/// A PNG file with just the chunks that a rendered picture has.
bool isRenderedPicture(const QByteArray& bytes);

} // namespace almanac::host
