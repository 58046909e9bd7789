#pragma once

#include "editor_ui/film/order.h"
#include "render/background/job.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace almanac::editor {

/// An order's first picture, small. It is drawn as the large one will be, so that it shows the true
/// framing, which changes with the shape.
class FilmPreview : public QWidget {
    Q_OBJECT

public:
    FilmPreview();

    /// Orders may differ only in what the film dialog chooses.
    void showOrder(Order order);
    /// Null until the present order's has come.
    const QImage& picture() const { return m_picture; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void draw();

    Order m_order;
    QImage m_picture;
    QImage m_older; ///< It stands in, dimmed, while a new one is drawn.
    QString m_failure;
    QTimer m_rest;
    Job m_job;
};

} // namespace almanac::editor
