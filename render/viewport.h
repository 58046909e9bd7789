#pragma once

#include "runtime/coordinator/coordinator.h"

#include <QQuickWidget>

namespace almanac::render {

class Globe;
class SeaView;

/// In map space. The heading is clockwise from the map's north and the pitch above level.
struct CameraPose {
    Vec3 position;
    double headingDegrees = 0;
    double pitchDegrees = 0;

    bool operator==(const CameraPose&) const = default;
};

/// Takes a level from glTF's coordinates to map space: it is scaled, turned and then moved.
struct LevelPlacement {
    Vec3 origin{};
    double turnDegrees = 0; ///< Clockwise, seen from above.
    double scale = 1;

    bool operator==(const LevelPlacement&) const = default;
};

/// The designer's own glTF level. With no file, the built-in landscape is shown.
struct Level {
    QString file;
    QStringList noShelter; ///< Names of nodes that keep no rain off.
    QStringList movable;   ///< Names of nodes that get wet but take no puddles or flow.
    LevelPlacement placement{};

    bool operator==(const Level&) const = default;
};

constexpr int defaultShelterSize = 256;

enum class ViewKind : std::uint8_t { Scene, Globe, Sea };

/// The 3D view of a climate. Its picture depends on the coordinator's values and two clocks, the
/// camera and the switches below, and on nothing that came before. Give it its parent when it is
/// made, and never another. UI thread only.
class Viewport : public QQuickWidget {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);
    ~Viewport() override;

    /// Why 3D cannot start on this machine, or an empty string. Ask before making a viewport: a
    /// window that holds one cannot be shown without 3D.
    static QString unavailableReason();

    /// The viewport queries the coordinator and changes nothing in it. Null shows no climate.
    void setCoordinator(std::shared_ptr<Coordinator> coordinator);
    Coordinator* coordinator() const;
    /// Call when the coordinator's clocks or overrides have changed. Calls that come quickly draw
    /// at draft quality, and the picture refines once they stop.
    void refresh();
    /// The present moment at full quality, once it has been drawn.
    QImage still();
    /// At full quality, draws this many pixels along each side of one of the window's: 1 or 2.
    void setOversampling(int factor);

    ViewKind view() const;
    void setView(ViewKind view);
    Globe& globe();
    SeaView& sea();

    CameraPose camera() const;
    void setCamera(const CameraPose& pose);
    static CameraPose defaultCamera();

    /// Looks at the selected region; with none, at the whole level or at the stage's village. The
    /// globe turns to the selected pin, and the sea view goes back to its shore.
    void frameSelection();

    /// It is read on another thread, and again when its file changes. Until then the picture stays.
    void setLevel(const Level& level);
    /// Moves the level, and does not read it again.
    void placeLevel(const LevelPlacement& placement);
    /// Returns once levelLoaded() or levelFailed() has been emitted for it.
    void waitForLevel();
    /// Texels along a side of the map of shelter.
    void setShelterSize(int texels);
    /// An index into the model's regions, which then has the move gizmo.
    void setSelectedRegion(std::optional<std::size_t> region);
    /// Lets go of the gizmo, the sun or a pin, as Escape does.
    void cancelDrag();
    void setRegionsVisible(bool visible);
    void setSunPathVisible(bool visible);
    void setFlashesEnabled(bool enabled);
    void setMuted(bool muted);
    /// Sound is heard only while the playhead runs.
    void setPlaying(bool playing);

signals:
    void viewChanged(almanac::render::ViewKind view);
    /// The sun is being dragged along its arc.
    void timeDragged(qint64 gameTime);
    void regionPicked(const QString& id);
    /// The gizmo has moved the selected region this far, in map space, since the drag began.
    void regionDragged(const QString& id, almanac::Vec3 offset);
    void regionDragEnded(bool cancelled);
    /// The level could not be loaded; the built-in landscape is shown.
    void levelFailed(const QString& reason);
    /// The warning is empty if all is well.
    void levelLoaded(const QString& warning);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace almanac::render
