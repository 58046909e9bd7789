#include "editor_ui/film/caption.h"

#include "editor_ui/graph/text/labels.h"
#include "editor_ui/units/number_text.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace almanac::editor {

namespace {

/// With no percentages, which would flicker in a time-lapse.
QString weatherWords(const Model& model, const Sample& sample, bool fahrenheit) {
    constexpr double leastSeen = 0.15;
    QStringList names;
    for (std::size_t index = 0; index < sample.weathers.size(); ++index) {
        if (sample.weathers[index] >= leastSeen) {
            names << QString::fromStdString(model.weathers[index].id);
        }
    }
    const double celsius = sample[channel::Temperature];
    const QString degrees = QString::number(std::lround(fahrenheit ? 1.8 * celsius + 32 : celsius));
    return (names.isEmpty() ? QCoreApplication::translate("Item", "Fair") : names.join(", ")) +
           QStringLiteral("  ·  ") + withUnit(degrees, fahrenheit ? "°F" : "°C");
}

} // namespace

Caption captionOf(const Order& order, Coordinator& coordinator, Vec3 eye) {
    const WallClock clock(order.pack);
    const auto [date, msOfDay] = clock.wall(coordinator.time());
    Caption caption;
    caption.date = withYear(dayLabel(clock.calendar(), date.month, date.day), date.year);
    if (!order.reel.isYear) {
        const GameTime minutes = msOfDay / minuteMs;
        caption.date += QStringLiteral("  ·  ") + clockLabel(60.0 * static_cast<double>(minutes));
    }
    if (order.still.view != render::ViewKind::Globe) {
        caption.weather = weatherWords(order.pack->model(), coordinator.sample(eye, 0, false),
                                       order.still.fahrenheit);
    }
    return caption;
}

void drawCaption(QImage& picture, const Caption& caption) {
    const int letter = std::max(std::min(picture.height() / 27, picture.width() / 32), 10);
    QRect band(0, picture.height() - 4 * letter, picture.width(), 4 * letter);
    QPainter painter(&picture);
    // White letters must read on snow.
    QLinearGradient shade(0, band.top(), 0, picture.height());
    for (int stop = 0; stop <= 8; ++stop) {
        const double along = stop / 8.0;
        shade.setColorAt(along, QColor(0, 0, 0, qRound(165 * along * along * (3 - 2 * along))));
    }
    painter.fillRect(band, shade);

    QFont font;
    font.setFamilies({QStringLiteral("Inter"), font.family()});
    font.setPixelSize(letter);
    font.setWeight(QFont::Medium);
    // Coloured fringes suit one screen only.
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
    painter.setPen(Qt::white);
    band.adjust(letter, 0, -letter, -2 * letter / 3);
    const auto write = [&](const QString& text, Qt::Alignment side, Qt::TextElideMode cut) {
        const QString shown = painter.fontMetrics().elidedText(text, cut, band.width());
        painter.drawText(band, static_cast<int>(side | Qt::AlignBottom) | Qt::TextSingleLine,
                         shown);
        band.setLeft(band.left() + painter.fontMetrics().horizontalAdvance(shown) + letter);
    };
    write(caption.date, Qt::AlignLeft, Qt::ElideRight);
    write(caption.weather, Qt::AlignRight, Qt::ElideMiddle);
}

} // namespace almanac::editor
