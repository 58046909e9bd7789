#include "plugins/host/review_shell.h"

#include "plugins/host/files.h"

#include <QCoreApplication>
#include <QDir>

namespace almanac::host {

namespace {

/// plugins/review/bundle.mjs writes these three.
constexpr QByteArrayView reviewSignature =
    R"(<meta name="generator" content="Almanac review page">)";
constexpr QByteArrayView titleOpening = "<title>";
constexpr QByteArrayView dataOpening = R"(<script id="almanac-data" type="text/plain">)";

} // namespace

Result<ReviewShell> ReviewShell::load(const QString& path) {
    const QString file =
        !path.isEmpty()
            ? path
            : QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" ALMANAC_REVIEW_SHELL);
    const Result<QByteArray> html = readFile(file);
    if (!html || !isReviewPage(*html) || !html->contains(titleOpening)) {
        return Problem{placeOfFile(file),
                       "This Almanac's own copy of the review page is missing or damaged."_msg,
                       "Install Almanac again, or build it with the tools in "
                       "tools/packages.txt."_msg};
    }
    return ReviewShell(*html);
}

QByteArray ReviewShell::filled(const QString& title, const QByteArray& data) const {
    // Qt puts the length in four bytes before zlib's stream.
    const QByteArray packed = qCompress(data, 9).mid(4).toBase64();
    QByteArray html = m_html;
    html.insert(html.indexOf(dataOpening) + dataOpening.size(), packed);
    html.insert(html.indexOf(titleOpening) + titleOpening.size(), title.toHtmlEscaped().toUtf8());
    return html;
}

bool isReviewPage(const QByteArray& bytes) {
    return bytes.startsWith("<!DOCTYPE html>") && bytes.left(256).contains(reviewSignature) &&
           bytes.contains(dataOpening) && bytes.right(16).trimmed().endsWith("</html>");
}

} // namespace almanac::host
