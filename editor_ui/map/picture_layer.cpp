#include "editor_ui/map/picture_layer.h"

#include "runtime/base/lfs_pointer.h"

#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QWidget>

namespace almanac::editor::maps {

namespace {

struct LoadedPicture {
    std::vector<QImage> levels{};
    QString failure{};
};

LoadedPicture loadPicture(const QString& path) {
    const QString name = QDir::toNativeSeparators(path);
    if (!QFileInfo(path).isFile()) {
        return {{}, Layer::tr("The map picture %1 is missing.").arg(name)};
    }
    if (QFile file(path); file.open(QFile::ReadOnly) && isLfsPointer(file.read(64).constData())) {
        return {
            {},
            Layer::tr("The map picture %1 is only a Git LFS pointer. Run git lfs pull.").arg(name)};
    }
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size();
        std::max(size.width(), size.height()) > PictureLayer::largestSide) {
        return {{},
                Layer::tr("The map picture %1 is %2 × %3 pixels. Scale it to at most %4 a side.")
                    .arg(name, QString::number(size.width()), QString::number(size.height()),
                         QString::number(PictureLayer::largestSide))};
    }
    QImage image = reader.read();
    if (image.isNull()) {
        return {{},
                Layer::tr("The map picture %1 cannot be read: %2. Save it as a PNG or a JPEG.")
                    .arg(name, reader.errorString())};
    }
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                            : QImage::Format_RGB32);
    std::vector<QImage> levels{image};
    while (std::min(levels.back().width(), levels.back().height()) > 64) {
        levels.push_back(levels.back().scaled(levels.back().size() / 2, Qt::IgnoreAspectRatio,
                                              Qt::SmoothTransformation));
    }
    return {levels};
}

QDir projectFolder(const Workspace& workspace) { return QFileInfo(workspace.path()).dir(); }

} // namespace

PictureLayer::PictureLayer(Sheet& sheet, std::function<void(const QString&)> report)
    : Layer(sheet), m_report(std::move(report)) {
    QObject::connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_job, [this] { reload(); });
}

void PictureLayer::choose(const QString& path) const {
    const Aim middle{sheet(), view().center, true};
    const double width =
        middle.length(std::min(view().size.width(), view().size.height()) * view().metresPerPixel);
    const QString file =
        workspace().path().isEmpty() ? path : projectFolder(workspace()).relativeFilePath(path);
    workspace().edit(tr("Choose the map picture"), OnError::Refuse, [&](doc::Document& document) {
        auto& map = document.preview.map;
        map = map.value_or(doc::MapImage{{}, middle.level(), width});
        map->file = file.toStdString();
    });
}

void PictureLayer::refresh() {
    const auto& map = workspace().document().preview.map;
    const QString path =
        map && !map->file.empty()
            ? QDir::cleanPath(projectFolder(workspace()).absoluteFilePath(map->file.c_str()))
            : QString();
    if (path != m_path) {
        if (!m_path.isEmpty()) {
            m_watcher.removePath(m_path);
        }
        m_path = path;
        m_levels.clear();
        m_report({});
        reload();
    }
}

void PictureLayer::reload() {
    m_job.cancel();
    if (m_path.isEmpty()) {
        return;
    }
    // Paint programs save by replacing the file, which ends a watch.
    if (QFileInfo::exists(m_path)) {
        m_watcher.addPath(m_path);
    }
    m_job.start([path = m_path](const Job::Progress&) { return loadPicture(path); },
                [this](LoadedPicture loaded) {
                    m_levels = std::move(loaded.levels);
                    m_report(loaded.failure);
                });
}

std::optional<Bounds> PictureLayer::bounds() const {
    const auto& map = workspace().document().preview.map;
    if (!map || m_levels.empty() || map->width <= 0) {
        return std::nullopt;
    }
    const double aspect = static_cast<double>(m_levels.front().height()) / m_levels.front().width();
    const Vec2 half = Vec2{1, aspect} * sheet().metres(map->width / 2);
    const Bounds bounds{sheet().toMap(map->center) - half, sheet().toMap(map->center) + half};
    return isDrawable(bounds) ? std::optional(bounds) : std::nullopt;
}

void PictureLayer::paint(QPainter& painter) {
    const std::optional<Bounds> placed = bounds();
    const QRectF whole = placed ? view().toPixels(*placed) : QRectF();
    const QRectF seen = whole.intersected(view().area());
    if (seen.isEmpty()) {
        return;
    }
    // The smallest level that still has a pixel for each of the screen's.
    const double wanted = whole.width() * painter.device()->devicePixelRatioF();
    const QImage& image =
        *(std::find_if(m_levels.begin() + 1, m_levels.end(),
                       [=](const QImage& level) { return level.width() < wanted; }) -
          1);
    const QTransform toImage =
        QTransform::fromScale(image.width() / whole.width(), image.height() / whole.height())
            .translate(-whole.left(), -whole.top());
    painter.save();
    painter.setOpacity(0.62);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(seen, image, toImage.mapRect(seen));
    painter.restore();
}

void PictureLayer::pick(QPointF at, std::vector<Feature>& found) const {
    if (const auto placed = bounds(); placed && placed->contains(view().toMap(at))) {
        const auto move = [](doc::Document& document, const Aim& aim) {
            return aim.sheet.placeText(document.preview.map->center = aim.level());
        };
        found.push_back(
            {workspace().selections().size() > 1 ? Selection{} : workspace().selection(),
             tr("Map picture"),
             0,
             {Grip::Kind::Body, middleOf(*placed), tr("Move the map picture"), move}});
    }
}

std::vector<Grip> PictureLayer::grips() const {
    const std::optional<Bounds> placed = bounds();
    if (!placed) {
        return {};
    }
    std::vector<Grip> grips;
    const Vec2 size = placed->high - placed->low;
    for (const Vec2 diagonal : {size, size * -1, Vec2{size.x, -size.z}, Vec2{-size.x, size.z}}) {
        const Vec2 fixed = middleOf(*placed) - diagonal * 0.5;
        const auto scale = [=](doc::Document& document, const Aim& aim) {
            doc::MapImage& map = *document.preview.map;
            map.width = aim.length(size.x * dot(aim.point - fixed, diagonal) / dot(size, size));
            map.center = tidied(
                aim.sheet.toLevel(fixed + diagonal * (aim.sheet.metres(map.width) / size.x / 2)));
            return tr("Width %1").arg(aim.sheet.lengthText(map.width));
        };
        grips.push_back({Grip::Kind::Point, fixed + diagonal, tr("Scale the map picture"), scale});
    }
    return grips;
}

} // namespace almanac::editor::maps
