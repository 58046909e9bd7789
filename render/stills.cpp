#include "render/stills.h"

#include "render/globe/globe.h"
#include "render/globe/map_file.h"
#include "render/level/read_level.h"
#include "render/scene/shader_faults.h"
#include "render/scene/texture_limit.h"
#include "render/sea/sea_view.h"
#include "runtime/time/zone.h"

#include <QCoreApplication>
#include <QPainter>

namespace almanac::render {

namespace {

/// Pictures up to this size are drawn at twice the size and scaled down, for clean edges.
constexpr int largestOversampledSide = 2048;
constexpr std::int64_t largestSheetPixels = 200'000'000;

/// Starting a viewport takes seconds, which a refusal should not wait for.
Problems problemsInFiles(const StillOptions& options) {
    Problems problems;
    if (options.view != ViewKind::Globe && !options.level.file.isEmpty()) {
        if (const LoadedLevel level = readLevel(options.level); !level.scenery) {
            problems.push_back(
                {Location::worded(options.level.file.toStdString()),
                 Message::worded(level.message.toStdString()),
                 "Export the level again as glTF 2, or take it out of the preview."_msg});
        }
    }
    for (const QString& file : options.globe.maps.files) {
        const auto map =
            options.view == ViewKind::Globe && !file.isEmpty() ? readMap(file) : PlanetMap();
        if (const auto* cause = std::get_if<QString>(&map)) {
            problems.push_back(
                {Location::worded(file.toStdString()), Message::worded(cause->toStdString())});
        }
    }
    return problems;
}

/// A viewport that is never on the screen.
class Studio {
public:
    static Result<std::unique_ptr<Studio>> open(const StillOptions& options) {
        const auto [shorter, longer] = std::minmax({options.size.width(), options.size.height()});
        if (shorter < minStillSide || longer > maxStillSide) {
            return Problem{"size",
                           "%1x%2 is out of range"_msg(options.size.width(), options.size.height()),
                           "Keep each side from %1 to %2 pixels."_msg(minStillSide, maxStillSide)};
        }
        if (const QString reason = Viewport::unavailableReason(); !reason.isEmpty()) {
            return Problem{"", "3D cannot start."_msg, Message::worded(reason.toStdString())};
        }
        const int largest = largestTextureSide();
        if (longer > largest) {
            return Problem{"size",
                           "This graphics card cannot draw a picture of %1x%2."_msg(
                               options.size.width(), options.size.height()),
                           "Keep each side to %1 pixels."_msg(largest)};
        }
        if (Problems problems = problemsInFiles(options); !problems.empty()) {
            return problems;
        }
        const bool isOversampled = longer <= std::min(largestOversampledSide, largest / 2);
        return std::make_unique<Studio>(options, isOversampled ? 2 : 1);
    }

    Studio(const StillOptions& options, int oversampling)
        : m_size(options.size), m_camera(options.camera), m_placing(options.placing) {
        QObject::connect(&m_viewport, &Viewport::levelLoaded,
                         [file = options.level.file](const QString& warning) {
                             if (!warning.isEmpty()) {
                                 qWarning().noquote().nospace() << file << ": warning: " << warning;
                             }
                         });
        m_viewport.setAttribute(Qt::WA_DontShowOnScreen);
        m_viewport.setFixedSize(m_size / m_viewport.devicePixelRatioF());
        m_viewport.setOversampling(oversampling);
        m_viewport.setLevel(options.view != ViewKind::Globe ? options.level : Level());
        m_viewport.setTerrain(options.terrain);
        m_viewport.waitForLevel();
        m_viewport.setShelterSize(options.shelterSize);
        prepareGlobe(options);
        m_viewport.sea().setSettings(options.sea);
        m_viewport.setView(options.view);
        m_viewport.globe().waitForMaps();
        m_viewport.setCamera(options.camera);
        m_viewport.setSunPathVisible(options.sunPath);
        m_viewport.setRegionsVisible(options.regions);
        m_viewport.setFlashesEnabled(options.flashes);
        m_viewport.show();
    }

    QImage shoot(const std::shared_ptr<Coordinator>& coordinator) {
        m_viewport.setCoordinator(coordinator);
        // Only now is the water known.
        if (m_placing != CameraPlacing::AsGiven) {
            m_viewport.startCamera(m_placing == CameraPlacing::Default ? std::nullopt
                                                                       : std::optional(m_camera));
        }
        QImage image =
            m_viewport.still().scaled(m_size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        image.setDevicePixelRatio(1);
        return image;
    }

    CameraPose camera() const { return m_viewport.camera(); }

private:
    void prepareGlobe(const StillOptions& options) {
        Globe& globe = m_viewport.globe();
        globe.setLook(options.globe);
        globe.setGuides(options.guides);
        globe.setCamera(options.globeCamera);
        globe.setFahrenheit(options.fahrenheit);
        QObject::connect(&globe, &Globe::mapsLoaded, [](const QList<MapProblem>& problems) {
            for (const MapProblem& problem : problems) {
                qWarning().noquote() << "warning:" << problem.text;
            }
        });
    }

    QSize m_size;
    CameraPose m_camera;
    CameraPlacing m_placing;
    Viewport m_viewport;
};

struct SheetColumn {
    QString label;
    GameTime msOfDay = 0;
    std::optional<std::size_t> weather{};
};

std::vector<SheetColumn> sheetColumns(const Pack& pack, SheetColumns kind, GameTime msOfDay) {
    std::vector<SheetColumn> columns;
    if (kind == SheetColumns::Hours) {
        for (const int hour : {6, 9, 12, 15, 18, 22}) {
            const GameTime minutes = pack.calendar().dayMs() * hour / 24 / minuteMs;
            columns.push_back({QString::asprintf("%02d:%02d", int(minutes / 60), int(minutes % 60)),
                               minutes * minuteMs});
        }
        return columns;
    }
    columns.push_back({QCoreApplication::translate("Viewport", "no weather"), msOfDay});
    for (std::size_t i = 0; i < pack.model().weathers.size(); ++i) {
        columns.push_back({QString::fromStdString(pack.model().weathers[i].id), msOfDay, i});
    }
    return columns;
}

/// Leaves one weather on, with the first that it needs beneath it, or none.
void isolateWeather(Coordinator& coordinator, std::optional<std::size_t> shown) {
    constexpr GameTime settledMs = 3 * hourMs;
    const std::vector<Weather>& weathers = coordinator.pack().model().weathers;
    const WeatherSet needed = shown ? weathers[*shown].during : 0;
    const WeatherSet forced = (shown ? weatherBit(*shown) : 0) | (needed & (~needed + 1));
    for (std::size_t i = 0; i < weathers.size(); ++i) {
        const bool isOn = (forced & weatherBit(i)) != 0;
        coordinator.push({.kind = isOn ? Override::Kind::Force : Override::Kind::Forbid,
                          .target = i,
                          .amount = {1},
                          .priority = isOn ? 1 : 0,
                          .alreadyMs = settledMs});
    }
}

Date middleOfSeason(const Calendar& calendar, const std::vector<Season>& seasons,
                    std::size_t season, int year) {
    const int days = calendar.commonYearDays();
    const int first = seasons[season].firstDay;
    const int length =
        (seasons[(season + 1) % seasons.size()].firstDay - first + days - 1) % days + 1;
    return calendar.date(calendar.dayNumber({year, 1, 1}) + (first + length / 2) % days);
}

void drawLabel(QPainter& painter, QRect cell, const QString& text) {
    const int margin = painter.fontMetrics().height() / 3;
    const QString shown =
        painter.fontMetrics().elidedText(text, Qt::ElideMiddle, cell.width() - 2 * margin);
    painter.drawText(cell.left() + margin, cell.bottom() + painter.fontMetrics().height(), shown);
}

} // namespace

Result<QImage> renderStill(const std::shared_ptr<Coordinator>& coordinator,
                           const StillOptions& options) {
    const auto studio = Studio::open(options);
    if (!studio) {
        return studio.problems();
    }
    QImage image = (*studio)->shoot(coordinator);
    if (Problems problems = drawingProblems(); !problems.empty()) {
        return problems;
    }
    return image;
}

Problems renderSequence(const std::shared_ptr<Coordinator>& coordinator,
                        const StillOptions& options, const FrameSink& sink) {
    const auto studio = Studio::open(options);
    if (!studio) {
        return studio.problems();
    }
    for (bool goesOn = true; goesOn;) {
        const QImage image = (*studio)->shoot(coordinator);
        if (image.isNull()) {
            return {{"", "The picture could not be made."_msg, "Choose a smaller size."_msg}};
        }
        if (Problems problems = drawingProblems(); !problems.empty()) {
            return problems;
        }
        goesOn = sink(image, (*studio)->camera());
    }
    return {};
}

Result<QImage> renderContactSheet(const PackPtr& pack, const SamplerOptions& samplerOptions,
                                  GameTime time, SheetColumns columns, const StillOptions& options,
                                  const std::function<bool(double share)>& progress) {
    const auto studio = Studio::open(options);
    if (!studio) {
        return studio.problems();
    }
    const Calendar& calendar = pack->calendar();
    const Place& site = pack->model().site;
    const WallTime wall = toWall(calendar, site, time);
    const std::vector<Season> seasons = calendar.seasons(site.latitude);
    const std::vector<SheetColumn> across = sheetColumns(*pack, columns, wall.msOfDay);

    const int letter = std::clamp(options.size.width() / 28, 10, 48);
    const int gap = letter / 2;
    const QSize pitch = options.size + QSize(gap, 2 * letter);
    const QSize size(gap + pitch.width() * int(across.size()),
                     gap + pitch.height() * int(seasons.size()));
    if (std::int64_t{size.width()} * size.height() > largestSheetPixels) {
        return Problem{"size", "the sheet would have over 200 million pixels"_msg,
                       "Choose smaller cells."_msg};
    }
    QImage sheet(size, QImage::Format_RGB32);
    sheet.fill(QColor(24, 26, 30));
    QPainter painter(&sheet);
    QFont font("Inter");
    font.setPixelSize(letter);
    painter.setFont(font);
    painter.setPen(QColor(222, 226, 232));
    bool goesOn = true;
    for (std::size_t row = 0; row < seasons.size(); ++row) {
        const Date date = middleOfSeason(calendar, seasons, row, wall.date.year);
        for (std::size_t column = 0; goesOn && column < across.size(); ++column) {
            const auto coordinator = std::make_shared<Coordinator>(pack, samplerOptions);
            coordinator->setTime(fromWall(calendar, site, {date, across[column].msOfDay}));
            if (columns == SheetColumns::Weathers) {
                isolateWeather(*coordinator, across[column].weather);
            }
            const QRect cell({gap + pitch.width() * int(column), gap + pitch.height() * int(row)},
                             options.size);
            painter.drawImage(cell, (*studio)->shoot(coordinator));
            drawLabel(painter, cell,
                      QString::fromStdString(seasons[row].name) + " · " + across[column].label);
            goesOn = !progress || progress((row + (column + 1.0) / across.size()) / seasons.size());
        }
    }
    painter.end();
    if (Problems problems = drawingProblems(); !problems.empty()) {
        return problems;
    }
    return sheet;
}

} // namespace almanac::render
