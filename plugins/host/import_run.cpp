#include "plugins/host/import_run.h"

#include "authoring/edits/masks.h"
#include "authoring/json/project_json.h"
#include "authoring/text/text.h"
#include "authoring/validate/validate.h"
#include "plugins/host/station_climate.h"
#include "plugins/remarks/remarks.h"
#include "plugins/tables/encodings.h"
#include "runtime/model/limits.h"

#include <QFileInfo>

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
        return Problem{"", "Unpacked, it is larger than %1 MB."_msg(limits::fileBytes >> 20U),
                       "Give one station, or fewer years."_msg};
    }
    if (status != Z_STREAM_END) {
        return Problem{"", "The gzip file is damaged or cut short."_msg, "Download it again."_msg};
    }
    return bytes.first(bytes.size() - stream.avail_out);
}

Result<QByteArray> inUtf8(const QByteArray& bytes, const QString& encoding) {
    const std::string name = encoding.toStdString();
    if (!tables::isKnownEncoding(encoding)) {
        return Problem{"", "There is no encoding %1."_msg(doc::inQuotes(name)),
                       "Name one such as Shift_JIS."_msg};
    }
    const std::optional<QString> text = tables::decodedText(bytes, encoding);
    if (!text) {
        return Problem{"", "The text is not in the encoding %1."_msg(doc::inQuotes(name)),
                       "Choose another."_msg};
    }
    return text->toUtf8();
}

Result<QByteArray> unpacked(const PluginRegistry& plugins, const QByteArray& bytes) {
    const bool isGzip = bytes.startsWith("\x1f\x8b");
    const auto isItsOwn = [&](const plugin::records::Reader& reader) {
        return reader.matches(bytes) == plugin::records::Match::Sure;
    };
    if ((!isGzip && !bytes.startsWith("PK\3\4")) ||
        std::ranges::any_of(plugins.importers(), isItsOwn)) {
        return bytes;
    }
    if (!isGzip) {
        return Problem{"", "This is a ZIP archive or a spreadsheet."_msg,
                       "Unpack it, or save the sheet as CSV."_msg};
    }
    return gunzipped(bytes);
}

/// A reader is given the project as text, which holds no stencils, and some may not be saved yet.
void keepStencils(const doc::Document& before, doc::Document& after) {
    for (doc::Shared<doc::Region>& region : after.regions) {
        const Mask* old = doc::findMask(before, region->id);
        if (const auto* mask = std::get_if<Mask>(&region->shape);
            mask && old && mask->file == old->file && mask->color == old->color) {
            std::get<Mask>(region.edit().shape).stencil = old->stencil;
        }
    }
}

Problems takeProject(const plugin::Reading& reading, const ImportRequest& request,
                     Imported& imported) {
    if (reading.project.isEmpty() && imported.waitsOn(request)) {
        return {};
    }
    Result<doc::Document> document = doc::readProject(reading.project.toStdString());
    if (Problems problems = document ? doc::validate(*document) : document.problems();
        !problems.empty()) {
        return problems;
    }
    if (!request.region.empty()) {
        return {{"", "This file holds no climate to give to a region."_msg,
                 "Add it to the project instead."_msg}};
    }
    for (const QString& id : reading.regions) {
        if (doc::findRegion(*document, id.toStdString()) != nullptr) {
            imported.regions.push_back(id.toStdString());
        }
    }
    if (request.project) {
        keepStencils(*request.project, *document);
    }
    imported.document = std::move(*document);
    return {};
}

Result<Imported> readWith(const plugin::records::Reader& reader, const ImportRequest& request) {
    const std::string project = request.project ? doc::writeProject(*request.project) : "";
    const plugin::records::Reading reading =
        reader.read({{request.bytes, request.name, QByteArray::fromStdString(project),
                      request.answers, request.progress},
                     request.columns});
    Imported imported{.questions = reading.questions,
                      .summary = reading.summary,
                      .columns = reading.columns,
                      .meanings = reading.meanings};
    for (const plugin::Remark& warning : reading.warnings) {
        imported.notes.push_back(problemOf(warning, Severity::Warning));
    }
    Problems problems;
    for (const plugin::Remark& refusal : reading.refusals) {
        problems.push_back(problemOf(refusal));
    }
    if (problems.empty()) {
        problems = reading.station ? fitStation(*reading.station, request, imported)
                                   : takeProject(reading, request, imported);
    }
    if (!problems.empty() && imported.columns.empty()) {
        return problems;
    }
    if (!problems.empty()) {
        imported.notes = std::move(problems);
    }
    if (imported.document && !request.columns.empty() && imported.columns.empty()) {
        return Problem{"", "This file has no columns to name."_msg};
    }
    return imported;
}

} // namespace

Result<Imported> runImport(const PluginRegistry& plugins, ImportRequest request,
                           const plugin::records::Reader* reader) {
    Result<QByteArray> bytes = unpacked(plugins, request.bytes);
    if (bytes && request.answers.contains("encoding")) {
        bytes = inUtf8(*bytes, request.answers.at("encoding"));
    }
    if (!bytes) {
        return bytes.problems();
    }
    if (bytes->isEmpty()) {
        return Problem{"", "The file is empty."_msg, "Download it again."_msg};
    }
    request.bytes = std::move(*bytes);
    const auto chosen = reader != nullptr ? reader : plugins.importerFor(request.bytes);
    return chosen ? readWith(**chosen, request) : chosen.problems();
}

QString importName(const QString& path) {
    return QFileInfo(path.endsWith(".gz", Qt::CaseInsensitive) ? path.chopped(3) : path)
        .completeBaseName();
}

} // namespace almanac::host
