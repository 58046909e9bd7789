#include "plugins/tables/encodings.h"

#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <QMap>
#include <QRegularExpression>

#include <qt_windows.h>
#endif

namespace almanac::tables {

namespace {

#ifdef Q_OS_WIN

/// The number of a code page that this Windows has.
std::optional<unsigned> codePageNamed(const QString& name) {
    static const QMap<QString, unsigned> named{
        {"big5", 950},        {"eucjp", 20932},  {"euckr", 949},   {"gb18030", 54936},
        {"gb2312", 936},      {"gbk", 936},      {"koi8r", 20866}, {"koi8u", 21866},
        {"macintosh", 10000}, {"shiftjis", 932}, {"sjis", 932}};
    static const QRegularExpression numbered(R"(\A(?:(?:windows|cp|ibm)(\d+)|iso8859(\d\d?))\z)");
    constexpr unsigned beforeLatin1 = 28590;
    const QString plain = name.toLower().remove('-').remove('_');
    const QRegularExpressionMatch match = numbered.match(plain);
    const unsigned page = !match.hasMatch()      ? named.value(plain)
                          : match.hasCaptured(1) ? match.captured(1).toUInt()
                                                 : beforeLatin1 + match.captured(2).toUInt();
    return IsValidCodePage(page) ? std::optional(page) : std::nullopt;
}

std::optional<QString> decodedBySystem(const QByteArray& bytes, const QString& encoding) {
    const std::optional<unsigned> page = codePageNamed(encoding);
    if (!page || bytes.isEmpty()) {
        return page ? std::optional(QString()) : std::nullopt;
    }
    const auto convert = [&](wchar_t* text, int room) {
        return MultiByteToWideChar(*page, MB_ERR_INVALID_CHARS, bytes.data(),
                                   static_cast<int>(bytes.size()), text, room);
    };
    QString text(convert(nullptr, 0), Qt::Uninitialized);
    convert(reinterpret_cast<wchar_t*>(text.data()), static_cast<int>(text.size()));
    return text.isEmpty() ? std::nullopt : std::optional(text);
}

#else

std::optional<QString> decodedBySystem(const QByteArray& /*bytes*/, const QString& /*encoding*/) {
    return std::nullopt;
}

#endif

} // namespace

bool isKnownEncoding(const QString& name) { return decodedText({}, name).has_value(); }

std::optional<QString> decodedText(const QByteArray& bytes, const QString& encoding) {
    QStringDecoder decoder(qUtf8Printable(encoding));
    if (encoding.isEmpty() || !decoder.isValid()) {
        return decodedBySystem(bytes, encoding);
    }
    const QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

} // namespace almanac::tables
