#include "render/globe/globe_overlay.h"

#include "render/globe/guides.h"
#include "render/moment/read_moment.h"

#include <QPainterPath>
#include <QQuickWindow>

namespace almanac::render {

namespace {

/// From a pin's foot, which is the place itself, to the middle of its head.
constexpr QPointF toHead(0, -15);
constexpr double headRadius = 7;
constexpr QMarginsF cardMargins(10, 7, 10, 7);
constexpr double cardLine = 16;
constexpr double widestCard = 230;
/// Further pins show no card until they are selected.
constexpr std::size_t mostCards = 16;

QFont cardFont(bool heading) {
    QFont font = Ink::font();
    font.setPixelSize(heading ? 13 : 11);
    font.setWeight(heading ? QFont::DemiBold : QFont::Medium);
    return font;
}

QSizeF cardSize(const Pin& pin, const PinReading& reading) {
    const QFontMetricsF heading(cardFont(true));
    const QFontMetricsF body(cardFont(false));
    const double width = std::max({heading.horizontalAdvance(pin.name() + reading.clock) + 18,
                                   body.horizontalAdvance(reading.weather),
                                   body.horizontalAdvance(reading.daylight)});
    return QSizeF(std::min(std::ceil(width) + 1, widestCard), 3 * cardLine + 2)
        .grownBy(cardMargins);
}

} // namespace

GlobeOverlay::GlobeOverlay(Screen& viewport) : m_viewport(viewport) {
    setParentItem(viewport.quickWindow()->contentItem());
    setZ(1);
    setVisible(false);
}

void GlobeOverlay::show(Coordinator* coordinator, const GlobeCamera& camera) {
    setSize(m_viewport.size());
    m_camera = camera;
    m_pins.clear();
    m_cards.clear();
    m_chart.reset();
    m_sun.reset();
    if (coordinator != nullptr) {
        m_sun = coordinator->sampler().sky().subsolarPoint(coordinator->time());
        m_tropicDegrees = tropicDegrees(coordinator->pack().calendar());
    }
    if (coordinator != nullptr && guides.pins) {
        m_pins = pinsOf(*coordinator);
        std::ranges::stable_partition(m_pins,
                                      [&](const Pin& pin) { return pin.region == selectedRegion; });
        layOutCards(*coordinator);
        SunPath path(m_pins.front().place, *coordinator);
        const Vec3 north = mapDirection(0, 0, path.northOffset);
        m_chart.emplace(std::move(path),
                        CameraPose{{}, glm::degrees(std::atan2(north.x, -north.z))}, size());
    }
    redraw();
}

std::optional<QPointF> GlobeOverlay::footOf(const Pin& pin) const {
    const auto foot = Lens(m_camera, size()).place(pin.point());
    return foot && boundingRect().contains(*foot) ? foot : std::nullopt;
}

/// Each card takes the first corner of its pin that is free; the active one is always shown.
void GlobeOverlay::layOutCards(Coordinator& coordinator) {
    std::size_t tried = 0;
    for (std::size_t i = 0; i < m_pins.size() && tried < mostCards; ++i) {
        const auto foot = footOf(m_pins[i]);
        if (!foot) {
            continue;
        }
        ++tried;
        const PinReading reading = readPin(coordinator, m_pins[i], fahrenheit);
        const QSizeF size = cardSize(m_pins[i], reading);
        const double left = -size.width() - 14;
        const double above = -size.height() - 6;
        const std::array corners{QPointF(14, above), QPointF(left, above), QPointF(14, -8),
                                 QPointF(left, -8)};
        const auto areaAt = [&](QPointF corner) {
            return QRectF((*foot + corner).toPoint(), size);
        };
        const auto free = std::ranges::find_if(corners, [&](QPointF corner) {
            return boundingRect().contains(areaAt(corner)) &&
                   std::ranges::none_of(m_cards, [&](const Card& card) {
                       return card.area.intersects(areaAt(corner));
                   });
        });
        if (free != corners.end() || i == 0) {
            m_cards.push_back(
                {i, areaAt(free != corners.end() ? *free : corners.front()), reading});
        }
    }
}

void GlobeOverlay::setHint(const QString& text, const std::optional<QString>& hovered) {
    if (m_hint != text || m_hovered != hovered) {
        m_hint = text;
        m_hovered = hovered;
        redraw();
    }
}

void GlobeOverlay::redraw() {
    setVisible(!m_hint.isEmpty() || (m_sun && (guides.pins || guides.graticule || guides.circles ||
                                               guides.subsolarPoint)));
    if (isVisible()) {
        update();
    }
}

const Pin* GlobeOverlay::pinAt(QPointF point) const {
    for (const Pin& pin : m_pins) {
        if (const auto foot = footOf(pin);
            foot && pixelsBetween(*foot + 0.7 * toHead, point) < 13) {
            return &pin;
        }
    }
    const auto card =
        std::ranges::find_if(m_cards, [&](const Card& one) { return one.area.contains(point); });
    return card != m_cards.end() ? &m_pins[card->pin] : nullptr;
}

void GlobeOverlay::paint(QPainter* painter) {
    Ink ink(*painter, size());
    const Lens lens(m_camera, size());
    for (const Card& card : m_cards) {
        ink.reserve(card.area.adjusted(-24, 0, 24, 8));
    }
    if (m_sun && guides.graticule) {
        paintGraticule(ink, lens);
    }
    if (m_sun && guides.circles) {
        paintCircles(ink, lens, m_camera, m_tropicDegrees);
    }
    if (m_sun && guides.subsolarPoint) {
        paintSubsolarPoint(ink, lens, *m_sun);
    }
    if (m_chart) {
        m_chart->paintDialAlone(ink);
    }
    for (const Card& card : m_cards) {
        paintCard(ink, card);
    }
    std::for_each(m_pins.rbegin(), m_pins.rend(), [&](const Pin& pin) { paintPin(ink, pin); });
    if (!m_hint.isEmpty()) {
        ink.tag({width() / 2, height() - 22}, m_hint, palette::light);
    }
}

void GlobeOverlay::paintPin(Ink& ink, const Pin& pin) const {
    const auto foot = footOf(pin);
    if (!foot) {
        return;
    }
    const QPointF head = *foot + toHead;
    QPainterPath drop(*foot);
    drop.arcTo({head - QPointF(headRadius, headRadius), QSizeF(2 * headRadius, 2 * headRadius)},
               -28, 236);
    drop.closeSubpath();
    ink.painter().strokePath(drop,
                             QPen(palette::plate, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    ink.painter().fillPath(drop, pin.region == m_hovered ? palette::active : pin.color);
    ink.dot(head, 2.6, palette::plate);
}

void GlobeOverlay::paintCard(Ink& ink, const Card& card) const {
    const Pin& pin = m_pins[card.pin];
    QPainter& painter = ink.painter();
    painter.save();
    painter.setPen(card.pin == 0 ? palette::faded(pin.color, 0.75F)
                                 : palette::faded(palette::light, 0.16F));
    painter.setBrush(palette::plate);
    painter.drawRoundedRect(card.area.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    QRectF line = card.area.marginsRemoved(cardMargins);
    line.setHeight(cardLine);
    const auto write = [&](const QString& text, QColor color, Qt::Alignment side, double kept = 0) {
        painter.setPen(color);
        painter.drawText(
            line, side | Qt::AlignVCenter,
            QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, line.width() - kept));
    };
    painter.setFont(cardFont(true));
    write(pin.name(), pin.color.lighter(115), Qt::AlignLeft,
          painter.fontMetrics().horizontalAdvance(card.reading.clock) + 8);
    write(card.reading.clock, palette::light, Qt::AlignRight);
    painter.setFont(cardFont(false));
    line.translate(0, cardLine + 2);
    write(card.reading.weather, palette::light, Qt::AlignLeft);
    line.translate(0, cardLine);
    write(card.reading.daylight, palette::faded(palette::light, 0.65F), Qt::AlignLeft);
    painter.restore();
}

} // namespace almanac::render
