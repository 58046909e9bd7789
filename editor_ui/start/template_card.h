#pragma once

#include "authoring/templates/templates.h"
#include "render/background/job.h"

#include <QAbstractButton>

namespace almanac::editor {

/// A template's opening moment, its summary, and its year: the temperature over the precipitation.
class TemplateCard : public QAbstractButton {
    Q_OBJECT

public:
    /// A stretch of the year, at the site.
    struct Slice {
        double coldest = 0;
        double warmest = 0;
        double precipitation = 0;
    };

    explicit TemplateCard(const doc::Template& source, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {190, 228}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPicture(QPainter& painter, const QRectF& area) const;

    QString m_summary;
    QPixmap m_picture;
    std::vector<Slice> m_year;
    Job m_survey{Job::Priority::Low};
};

} // namespace almanac::editor
