#pragma once

#include "runtime/base/result.h"

#include <QSize>
#include <QString>

#include <array>
#include <cstdint>
#include <optional>

/// The kinds of file that a film can be, and the mark by which Almanac knows its own.
namespace almanac::host {

enum class FilmFormat : std::uint8_t { Mp4, WebM, Gif };
inline constexpr std::array filmFormats{FilmFormat::Mp4, FilmFormat::WebM, FilmFormat::Gif};

QString suffixOf(FilmFormat format);
/// By the name's ending.
std::optional<FilmFormat> filmFormatOf(const QString& path);
inline bool holdsSound(FilmFormat format) { return format != FilmFormat::Gif; }

/// Players want colour at half the resolution, so in a video an odd side grows by a pixel.
QSize filmSize(FilmFormat format, QSize wanted);
/// Why common players could not play such a film, if they could not.
[[nodiscard]] Problems refusalOfFilm(FilmFormat format, QSize size, int framesPerSecond);

/// Ends a finished film with a note that players skip, and that no other program's copy keeps.
[[nodiscard]] Problems markFilm(const QString& path, FilmFormat format);
/// Whether these bytes end with that note.
bool isOwnFilm(const QByteArray& bytes);

} // namespace almanac::host
