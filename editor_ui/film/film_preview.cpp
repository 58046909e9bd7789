#include "editor_ui/film/film_preview.h"

#include "editor_ui/film/studio_process.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/widgets/texts.h"

#include <QPainter>

#include <tuple>

namespace almanac::editor {

FilmPreview::FilmPreview() {
    setObjectName("preview");
    setFixedSize(480, 270);
    m_rest.setSingleShot(true);
    m_rest.setInterval(200);
    m_rest.callOnTimeout(this, &FilmPreview::draw);
}

void FilmPreview::showOrder(Order order) {
    order.still.size = order.still.size.scaled(size() * devicePixelRatioF(), Qt::KeepAspectRatio)
                           .expandedTo({render::minStillSide, render::minStillSide});
    order.sheet.reset();
    order.reel.frames = 1;
    order.hasSound = false;
    const auto look = [](const Order& one) {
        return std::tuple(one.pack, one.still.size, one.from, one.hasCaption,
                          one.hasCaption && one.reel.isYear);
    };
    if (look(order) == look(m_order)) {
        return;
    }
    m_order = std::move(order);
    m_older = m_picture.isNull() ? m_older : std::exchange(m_picture, {});
    m_failure.clear();
    m_job.cancel();
    m_rest.start();
    update();
}

void FilmPreview::draw() {
    m_job.start(
        [order = m_order](const Job::Progress& progress) {
            return pictureApart(order, std::cref(progress));
        },
        [this](const Result<QImage>& drawn) {
            m_picture = drawn ? *drawn : QImage();
            m_failure = drawn ? QString() : problemLines(drawn.problems());
            update();
        });
}

void FilmPreview::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        m_rest.stop();
        m_job.cancel();
    }
}

void FilmPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), colors::canvas);
    const auto middle = [this](QSize pixels) {
        QRect area({}, pixels.scaled(size(), Qt::KeepAspectRatio));
        area.moveCenter(rect().center());
        return area;
    };
    if (!m_picture.isNull()) {
        painter.drawImage(middle(m_picture.size()), m_picture);
        return;
    }
    const QRect frame = middle(m_order.still.size);
    painter.fillRect(frame, colors::grid);
    if (!m_older.isNull()) {
        painter.setOpacity(0.25);
        painter.setClipRect(frame);
        painter.drawImage(middle(m_older.size()), m_older);
        painter.setClipping(false);
        painter.setOpacity(1);
    }
    painter.setPen(m_failure.isEmpty() ? colors::text : colors::warning);
    painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_failure.isEmpty() ? tr("Drawing the preview…") : m_failure);
}

} // namespace almanac::editor
