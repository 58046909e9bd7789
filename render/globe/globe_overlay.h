#pragma once

#include "render/globe/lens.h"
#include "render/globe/pins.h"
#include "render/overlay/sun_chart.h"
#include "render/scene/screen.h"

#include <QQuickPaintedItem>

namespace almanac::render {

/// The guides and the pins over the planet, always at the window's own resolution.
class GlobeOverlay : public QQuickPaintedItem {
public:
    explicit GlobeOverlay(Screen& viewport);

    /// Lays it out for the picture that is about to be drawn. The coordinator may be null.
    void show(Coordinator* coordinator, const GlobeCamera& camera);
    /// A line at the foot of the picture, and the pin under the pointer.
    void setHint(const QString& text, const std::optional<QString>& hovered);

    /// The pin that a click on the planet moves: the selected region's, or else the site's.
    const Pin* activePin() const { return m_pins.empty() ? nullptr : &m_pins.front(); }
    /// By its head or its card.
    const Pin* pinAt(QPointF point) const;

    void paint(QPainter* painter) override;

    GlobeGuides guides;
    QString selectedRegion;
    bool fahrenheit = false;

private:
    struct Card {
        std::size_t pin;
        QRectF area;
        PinReading reading;
    };

    void layOutCards(Coordinator& coordinator);
    std::optional<QPointF> footOf(const Pin& pin) const;
    void paintPin(Ink& ink, const Pin& pin) const;
    void paintCard(Ink& ink, const Card& card) const;
    void redraw();

    Screen& m_viewport;
    GlobeCamera m_camera;
    std::vector<Pin> m_pins; ///< The active one first.
    std::vector<Card> m_cards;
    std::optional<SunChart> m_chart;
    std::optional<GlobePoint> m_sun;
    double m_tropicDegrees = 0;
    QString m_hint;
    std::optional<QString> m_hovered;
};

} // namespace almanac::render
