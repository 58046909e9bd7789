#pragma once

#include "editor_ui/map/layer.h"
#include "render/background/job.h"

#include <QFileSystemWatcher>
#include <QImage>

namespace almanac::editor::maps {

/// The designer's own map. A worker reads it, and reads it again when its file changes.
class PictureLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(Map)

public:
    static constexpr int largestSide = 8192;

    /// `report` is given why the picture cannot be shown, or an empty text once it can.
    PictureLayer(Sheet& sheet, std::function<void(const QString&)> report);

    /// A first picture fills the view; another keeps the place and the width.
    void choose(const QString& path) const;
    void reload();

    void refresh() override;
    void paint(QPainter& painter) override;
    void pick(QPointF at, std::vector<Feature>& found) const override;
    std::vector<Grip> grips() const override;
    std::optional<Bounds> bounds() const override;

private:
    std::function<void(const QString&)> m_report;
    QString m_path;
    std::vector<QImage> m_levels; ///< Each is half the size of the last.
    QFileSystemWatcher m_watcher;
    Job m_job;
};

} // namespace almanac::editor::maps
