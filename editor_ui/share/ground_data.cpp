#include "editor_ui/share/ground_data.h"

#include "authoring/text/text.h"
#include "editor_ui/map/picture_layer.h"
#include "editor_ui/share/json_parts.h"
#include "plugins/host/pictures.h"
#include "render/moment/read_year.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QImageReader>

#include <algorithm>

namespace almanac::editor::share {

namespace {

constexpr int mostPictureSide = 1536;

QImage smallPicture(const QString& path) {
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (!QFileInfo(path).isFile() ||
        std::max(reader.size().width(), reader.size().height()) > maps::PictureLayer::largestSide) {
        return {};
    }
    QImage image = reader.read();
    if (std::max(image.width(), image.height()) > mostPictureSide) {
        image = image.scaled(mostPictureSide, mostPictureSide, Qt::KeepAspectRatio,
                             Qt::SmoothTransformation);
    }
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    // Only the pixels: a picture's own texts may name its author's folders.
    return QImage(image.constBits(), image.width(), image.height(), image.bytesPerLine(),
                  image.format())
        .copy();
}

/// As heightsOf() in data.ts reads them. The offset keeps small misses of either sign in one byte.
QByteArray predicted(const std::vector<int>& samples, int columns) {
    const qsizetype count = std::ssize(samples);
    QByteArray bytes(2 * count, Qt::Uninitialized);
    for (qsizetype at = 0; at < count; ++at) {
        const bool west = at % columns > 0;
        const bool north = at >= columns;
        const int guess = (west ? samples[at - 1] : 0) + (north ? samples[at - columns] : 0) -
                          (west && north ? samples[at - columns - 1] : 0);
        const auto miss = static_cast<std::uint16_t>(samples[at] - guess + 128);
        bytes[at] = static_cast<char>(miss & 0xffU);
        bytes[count + at] = static_cast<char>(miss >> 8U);
    }
    return bytes;
}

QJsonArray albedoOf(render::vec3 color) { return {color.x, color.y, color.z}; }

QJsonObject paletteData(const render::LandPalette& of) {
    return {{"lush", albedoOf(of.lush)},
            {"dry", albedoOf(of.dry)},
            {"upland", albedoOf(of.upland)},
            {"woods", albedoOf(of.woods)},
            {"darkRock", albedoOf(of.darkRock)},
            {"paleRock", albedoOf(of.paleRock)},
            {"soil", albedoOf(of.soil)},
            {"lane", albedoOf(of.lane)},
            {"darkLeaf", albedoOf(of.darkLeaf)},
            {"paleLeaf", albedoOf(of.paleLeaf)},
            {"darkNeedle", albedoOf(of.darkNeedle)},
            {"paleNeedle", albedoOf(of.paleNeedle)}};
}

} // namespace

QJsonObject terrainData(const doc::Relief& relief) {
    const doc::HeightGrid& grid = *relief.grid;
    const double shrink =
        std::min(1.0, (mostTerrainSide - 1.0) / (std::max(grid.columns, grid.rows) - 1));
    const auto thinned = [=](int count) { return std::max(qRound((count - 1) * shrink), 1) + 1; };
    const int columns = thinned(grid.columns);
    const int rows = thinned(grid.rows);
    // Its heights are then the samples themselves.
    const doc::Relief bare{relief.grid, relief.center, relief.width, 0, 65'535};
    const Bounds bounds = relief.bounds();
    const Vec2 size = bounds.high - bounds.low;
    std::vector<int> samples;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 offset{size.x * column / (columns - 1), size.z * row / (rows - 1)};
            samples.push_back(qRound(bare.height(bounds.low + offset)));
        }
    }
    return {{"bounds", rectangleOf(bounds)},
            {"columns", columns},
            {"rows", rows},
            {"black", relief.black},
            {"white", relief.white},
            {"samples", QString::fromLatin1(predicted(samples, columns).toBase64())}};
}

Result<QJsonObject> pictureData(const doc::Document& document, const QString& projectPath) {
    const doc::MapImage& map = *document.preview.map;
    const QImage image = smallPicture(host::besideProject(projectPath, map.file));
    const bool clear = image.hasAlphaChannel();
    QBuffer file;
    if (image.isNull() || !image.save(&file, clear ? "PNG" : "JPEG", clear ? -1 : 80)) {
        return Problem{
            Location{"preview", "map", "file"},
            "The map picture %1 cannot be read, so the page has none."_msg(doc::inQuotes(map.file)),
            "Choose it again in the Map panel."_msg, Severity::Warning};
    }
    const Space& space = document.space;
    const Vec2 center = fromAbove(space.toMap(space.join(map.center, 0)));
    const Vec2 half =
        Vec2{1, 1.0 * image.height() / image.width()} * (map.width * space.metresPerUnit / 2);
    return QJsonObject{{"url", QStringLiteral("data:image/%1;base64,%2")
                                   .arg(clear ? "png" : "jpeg", file.data().toBase64())},
                       {"bounds", rectangleOf({center - half, center + half})}};
}

QJsonObject biomeData(const PackPtr& pack) {
    const render::Biome of = render::biomeFor(render::readYear(World(pack, {})));
    return {{"palette", paletteData(of.palette)},
            {"bare", of.bare},
            {"dunes", of.dunes},
            {"rockiness", of.rockiness},
            {"iceLineMetres", of.iceLineMetres},
            {"trees", of.trees},
            {"thicket", of.thicket},
            {"treeSize", of.treeSize},
            {"evergreen", of.evergreen},
            {"conifers", of.conifers},
            {"broadleaves", of.broadleaves},
            {"palms", of.palms},
            {"parasols", of.parasols},
            {"scrub", of.scrub},
            {"cacti", of.cacti},
            {"bushes", of.bushes},
            {"grass", of.grass}};
}

} // namespace almanac::editor::share
