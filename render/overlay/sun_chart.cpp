#include "render/overlay/sun_chart.h"

#include "render/moment/read_moment.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace almanac::render {

namespace {

using palette::faded;

constexpr double sunGrip = 13;
/// The horizon's share of the dial's radius, and that of the point straight below.
constexpr double dialHorizon = 0.68;
constexpr double dialNadir = 0.86;

/// Clockwise from north, every 45 degrees.
QString compassPoint(int index) {
    constexpr std::array names{
        QT_TRANSLATE_NOOP("Compass", "N"), QT_TRANSLATE_NOOP("Compass", "NE"),
        QT_TRANSLATE_NOOP("Compass", "E"), QT_TRANSLATE_NOOP("Compass", "SE"),
        QT_TRANSLATE_NOOP("Compass", "S"), QT_TRANSLATE_NOOP("Compass", "SW"),
        QT_TRANSLATE_NOOP("Compass", "W"), QT_TRANSLATE_NOOP("Compass", "NW")};
    return QCoreApplication::translate("Compass", names.at(index));
}

} // namespace

SunChart::SunChart(SunPath path, const CameraPose& camera, QSizeF size)
    : m_path(std::move(path)), m_sky({{}, camera.headingDegrees, camera.pitchDegrees}, size),
      m_dialRadius(std::min(std::round(0.17 * std::min(size.width(), size.height())), 104.0)),
      m_dialCenter(size.width() - std::max(m_dialRadius, 60.0) - 14,
                   size.height() - m_dialRadius - 38) {}

bool SunChart::hasDial() const { return m_dialRadius >= 40; }

vec3 SunChart::bearing(double degrees, double elevation) const {
    return toGlm(mapDirection(degrees, elevation, m_path.northOffset));
}

std::optional<QPointF> SunChart::place(Face face, vec3 direction) const {
    if (face == Face::Sky) {
        return projected(m_sky, direction);
    }
    const QPointF level(glm::dot(direction, m_sky.right),
                        glm::dot(direction, glm::cross(m_sky.right, up)));
    const double length = std::max(pixelsBetween({}, level), 1e-9);
    const double height = std::atan2(direction.y, length) / (pi / 2);
    const double share = height >= 0
                             ? dialHorizon * (1 - height)
                             : dialNadir - (dialNadir - dialHorizon) * std::pow(1 + height, 3);
    return m_dialCenter + level * (share * m_dialRadius / length);
}

Strokes SunChart::strokes(Face face, const Lines& lines) const {
    if (face == Face::Sky) {
        return projected(m_sky, lines);
    }
    Strokes result;
    for (const Line& line : lines) {
        QPolygonF& stroke = result.emplace_back();
        for (std::size_t i = 1; i < line.size(); ++i) {
            // Near the point straight below, a short step swings far round the rim.
            const int pieces = line[i].y < -0.9F ? 16 : 1;
            for (int piece = i == 1 ? 0 : 1; piece <= pieces; ++piece) {
                stroke << *place(face, glm::mix(line[i - 1], line[i], float(piece) / pieces));
            }
        }
    }
    return result;
}

std::optional<SunChart::Face> SunChart::sunAt(QPointF point) const {
    const bool isOnDial = hasDial() && pixelsBetween(point, m_dialCenter) < m_dialRadius;
    const Face face = isOnDial ? Face::Dial : Face::Sky;
    const auto sun = place(face, m_path.sun.direction);
    return sun && pixelsBetween(*sun, point) <= sunGrip ? std::optional(face) : std::nullopt;
}

std::optional<GameTime> SunChart::timeNear(Face face, QPointF point) const {
    std::optional<GameTime> time;
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t i = 1; i < m_path.today.size(); ++i) {
        const auto from = place(face, m_path.today[i - 1]);
        const auto to = place(face, m_path.today[i]);
        if (!from || !to) {
            continue;
        }
        const QLineF segment(*from, *to);
        const double along = nearestAlong(segment, point);
        if (const double pixels = pixelsBetween(segment.pointAt(along), point); pixels < nearest) {
            nearest = pixels;
            time = m_path.timeAt(static_cast<double>(i - 1) + along);
        }
    }
    return time;
}

void SunChart::paint(Ink& ink, std::optional<Face> active) const {
    ink.painter().save();
    if (hasDial()) {
        QPainterPath outside;
        outside.addRect({{}, m_sky.size});
        outside.addEllipse(m_dialCenter, m_dialRadius - 1, m_dialRadius - 1);
        ink.painter().setClipPath(outside);
        const QPointF corner(m_dialRadius, m_dialRadius);
        ink.reserve({m_dialCenter - corner, m_dialCenter + corner + QPointF(0, 28)});
    }
    paintArcs(ink, Face::Sky);
    paintSun(ink, Face::Sky, active == Face::Sky);
    paintHours(ink);
    paintHorizon(ink);
    nameArc(ink, m_path.summer, QCoreApplication::translate("Viewport", "Summer solstice"),
            palette::summer);
    nameArc(ink, m_path.winter, QCoreApplication::translate("Viewport", "Winter solstice"),
            palette::winter);
    ink.painter().restore();
    if (hasDial()) {
        paintDial(ink, glm::degrees(std::atan(m_sky.tangents.x)));
        paintSun(ink, Face::Dial, active == Face::Dial);
    }
}

void SunChart::paintDialAlone(Ink& ink) const {
    if (hasDial()) {
        paintDial(ink, 0);
        paintSun(ink, Face::Dial, false);
    }
}

void SunChart::paintArcs(Ink& ink, Face face) const {
    const auto above = [&](const Line& line) { return strokes(face, clipped({line}, up)); };
    const double width = face == Face::Sky ? 1.6 : 1.1;
    ink.stroke(above(m_path.summer), palette::summer, width);
    ink.stroke(above(m_path.winter), palette::winter, width);
    ink.stroke(above(m_path.analemma), palette::light, width);
    ink.stroke(strokes(face, clipped({m_path.today}, -up)), faded(palette::sun, 0.6F), width,
               Qt::DashLine);
    ink.stroke(above(m_path.today), palette::sun, width + 0.8);
    for (const SunPath::Mark& mark : m_path.marks) {
        if (const auto at = place(face, mark.direction)) {
            const double radius = face == Face::Sky ? 3.2 : 1.9;
            mark.direction.y >= 0 ? ink.dot(*at, radius, palette::sun)
                                  : ink.dot(*at, 0.7 * radius, faded(palette::sun, 0.7F));
        }
    }
}

void SunChart::paintSun(Ink& ink, Face face, bool active) const {
    const auto at = place(face, m_path.sun.direction);
    if (!at) {
        return;
    }
    const QColor color = active ? palette::active : palette::sun;
    if (face == Face::Dial) {
        ink.dot(*at, active ? 11 : 9, faded(color, 0.25F));
        ink.dot(*at, 5.5, m_path.sun.direction.y >= 0 ? color : palette::plate);
        ink.ring(*at, 5.5, color, 1.5);
        return;
    }
    ink.ring(*at, sunGrip - 1, color, active ? 3 : 2);
    ink.reserve({*at - QPointF(sunGrip, sunGrip), QSizeF(2 * sunGrip, 2 * sunGrip)});
    const int elevation = qRound(glm::degrees(std::asin(m_path.sun.direction.y)));
    const QString text =
        QStringLiteral("%1   %2°").arg(m_path.clockText(m_path.sun.msOfDay)).arg(elevation);
    ink.tag(*at + QPointF(0, at->y() < 44 ? 28 : -28), text, color);
}

void SunChart::paintHours(Ink& ink) const {
    for (const SunPath::Mark& mark : m_path.marks) {
        if (const auto at = place(Face::Sky, mark.direction)) {
            // The label stands off the arc, along the line toward the pole of the day's circle.
            const vec3 pole =
                glm::cross(m_path.today[48] - m_path.today[0], m_path.today[96] - m_path.today[48]);
            const vec3 beside = mark.direction + pole * (0.01F / (glm::length(pole) + 1e-12F));
            const QPointF way = m_sky.project(beside) - *at;
            const QPointF unit = way / std::max(pixelsBetween({}, way), 1e-9);
            const QString text = m_path.clockText(mark.msOfDay);
            const QPointF offset(unit.x() * (14 + 3.4 * double(text.size())), unit.y() * 18);
            ink.label(*at + offset, text, faded(palette::light, mark.direction.y >= 0 ? 1 : 0.65F));
        }
    }
}

void SunChart::paintHorizon(Ink& ink) const {
    Lines ticks;
    for (int degrees = 0; degrees < 360; degrees += 5) {
        const double length = degrees % 45 == 0 ? 1.1 : degrees % 15 == 0 ? 0.65 : 0.35;
        ticks.push_back({bearing(degrees), bearing(degrees, -length)});
    }
    ink.stroke(strokes(Face::Sky, {circle(vec3(0), bearing(0), bearing(90))}),
               faded(palette::light, 0.45F), 1);
    ink.stroke(strokes(Face::Sky, ticks), faded(palette::light, 0.8F), 1);
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const auto at = place(Face::Sky, bearing(degrees, -1.1));
        if (at && degrees % 45 == 0) {
            ink.tag(*at + QPointF(0, 12), compassPoint(degrees / 45),
                    degrees == 0 ? palette::north : palette::light);
        } else if (at) {
            ink.label(*at + QPointF(0, 8), QString::number(degrees) + "°",
                      faded(palette::light, 0.75F));
        }
    }
}

/// Along the arc, at the highest place that is well within the picture and free.
void SunChart::nameArc(Ink& ink, const Line& arc, const QString& name, QColor color) const {
    const QRectF inner = QRectF({}, m_sky.size).adjusted(60, 70, -60, -40);
    QList<QLineF> places;
    for (const QPolygonF& stroke : strokes(Face::Sky, clipped({arc}, up))) {
        for (qsizetype i = 1; i < stroke.size(); ++i) {
            const auto [left, right] = std::minmax(
                stroke[i - 1], stroke[i], [](QPointF a, QPointF b) { return a.x() < b.x(); });
            if (inner.contains((left + right) / 2)) {
                places << QLineF(left, right);
            }
        }
    }
    std::ranges::sort(places, {}, [](const QLineF& segment) { return segment.center().y(); });
    for (const QLineF& segment : std::as_const(places)) {
        const QLineF normal = segment.normalVector().unitVector();
        if (ink.label(segment.center() + QPointF(normal.dx(), normal.dy()) * 13, name, color,
                      -segment.angle())) {
            return;
        }
    }
}

void SunChart::paintDial(Ink& ink, double halfViewDegrees) const {
    const double horizon = dialHorizon * m_dialRadius;
    ink.dot(m_dialCenter, m_dialRadius, palette::plate);
    ink.dot(m_dialCenter, horizon, QColor(0x5a, 0x8c, 0xc8, 60));
    QPainter& painter = ink.painter();
    const int halfView = qRound(16 * halfViewDegrees);
    painter.setBrush(faded(palette::light, 0.11F));
    painter.drawPie(
        QRectF(m_dialCenter - QPointF(horizon, horizon), QSizeF(2 * horizon, 2 * horizon)),
        16 * 90 - halfView, 2 * halfView);
    for (const int third : {1, 2, 3}) {
        ink.ring(m_dialCenter, horizon * third / 3,
                 faded(palette::light, third == 3 ? 0.5F : 0.12F), 1);
    }
    const auto outward = [&](int degrees, double inset) {
        const QPointF way = (*place(Face::Dial, bearing(degrees)) - m_dialCenter) / horizon;
        return m_dialCenter + way * (m_dialRadius - inset);
    };
    Strokes ticks;
    for (int degrees = 0; degrees < 360; degrees += 15) {
        if (degrees % 90 != 0) {
            ticks << QPolygonF({outward(degrees, 3), outward(degrees, degrees % 45 == 0 ? 9 : 6)});
        }
    }
    ink.stroke(ticks, faded(palette::light, 0.4F), 1);
    paintArcs(ink, Face::Dial);
    for (int degrees = 0; degrees < 360; degrees += 90) {
        painter.setPen(degrees == 0 ? palette::north : palette::light);
        const QString name = compassPoint(degrees / 45);
        painter.drawText(Ink::tagArea(outward(degrees, 8), name), Qt::AlignCenter, name);
    }
    ink.tag(m_dialCenter + QPointF(0, m_dialRadius + 16), m_path.summary, palette::light);
}

} // namespace almanac::render
