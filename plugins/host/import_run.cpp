#include "plugins/host/import_run.h"

#include "authoring/text/text.h"
#include "runtime/model/limits.h"

#include <QFileInfo>
#include <QStringDecoder>

#include <zlib.h>

namespace almanac::host {

namespace {

Result<QByteArray> gunzipped(QByteArray packed) {
    // Memory that is never written to costs nothing.
    QByteArray bytes(limits::fileBytes + 1, Qt::Uninitialized);
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = static_cast<uInt>(bytes.size())};
    int status = inflateInit2(&stream, 16 + MAX_WBITS);
    // Files that were joined end to end are one file.
    while (status == Z_OK && (status = inflate(&stream, Z_FINISH)) == Z_STREAM_END &&
           stream.avail_in > 0) {
        status = inflateReset(&stream);
    }
    inflateEnd(&stream);
    if (stream.avail_out == 0) {
        return Problem{
            "", "Unpacked, it is larger than " + std::to_string(limits::fileBytes >> 20U) + " MB.",
            "Give one station, or fewer years."};
    }
    if (status != Z_STREAM_END) {
        return Problem{"", "The gzip file is damaged or cut short.", "Download it again."};
    }
    return bytes.first(bytes.size() - stream.avail_out);
}

Result<QByteArray> inUtf8(const QByteArray& bytes, const QString& encoding) {
    const std::string name = encoding.toStdString();
    QStringDecoder decoder(name.c_str());
    if (name.empty() || !decoder.isValid()) {
        return Problem{"", "There is no encoding " + doc::inQuotes(name) + ".",
                       "Name one such as Shift_JIS."};
    }
    const QString text = decoder(bytes);
    if (decoder.hasError()) {
        return Problem{"", "The text is not in the encoding " + doc::inQuotes(name) + ".",
                       "Choose another."};
    }
    return text.toUtf8();
}

Result<QByteArray> unpacked(const PluginRegistry& plugins, const QByteArray& bytes) {
    const bool isGzip = bytes.startsWith("\x1f\x8b");
    const auto isItsOwn = [&](const Importer* importer) {
        return importer->matches(bytes) == Importer::Match::Sure;
    };
    if ((!isGzip && !bytes.startsWith("PK\3\4")) ||
        std::ranges::any_of(plugins.importers(), isItsOwn)) {
        return bytes;
    }
    if (!isGzip) {
        return Problem{"", "This is a ZIP archive or a spreadsheet.",
                       "Unpack it, or save the sheet as CSV."};
    }
    return gunzipped(bytes);
}

} // namespace

Result<Imported> runImport(const PluginRegistry& plugins, ImportRequest request,
                           const Importer* importer) {
    Result<QByteArray> bytes = unpacked(plugins, request.bytes);
    if (bytes && request.answers.contains("encoding")) {
        bytes = inUtf8(*bytes, request.answers.at("encoding"));
    }
    if (!bytes) {
        return bytes.problems();
    }
    if (bytes->isEmpty()) {
        return Problem{"", "The file is empty.", "Download it again."};
    }
    request.bytes = std::move(*bytes);
    const auto reader = importer != nullptr ? importer : plugins.importerFor(request.bytes);
    Result<Imported> imported = reader ? (*reader)->read(request) : reader.problems();
    if (imported && imported->document && !request.region.empty() && !imported->comparison) {
        return Problem{"", "This file holds no climate to give to a region.",
                       "Add it to the project instead."};
    }
    if (imported && imported->document && !request.columns.empty() && imported->columns.empty()) {
        return Problem{"", "This file has no columns to name.", ""};
    }
    return imported;
}

QString importName(const QString& path) {
    return QFileInfo(path.endsWith(".gz", Qt::CaseInsensitive) ? path.chopped(3) : path)
        .completeBaseName();
}

} // namespace almanac::host
