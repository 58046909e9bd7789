#pragma once

#include "editor_ui/map/tool.h"

/// Each hands what was drawn to a callback, in the engine's coordinates.
namespace almanac::editor::maps {

/// One drag draws a box from corner to corner, or a sphere from its middle, at the probe's height.
class ShapeTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Map)

public:
    enum class Kind : std::uint8_t { Box, Sphere };
    using Drawn = std::function<void(const Shape&)>;

    ShapeTool(Sheet& sheet, Layers layers, Kind kind, Drawn drawn)
        : Tool(sheet, std::move(layers)), m_kind(kind), m_drawn(std::move(drawn)) {}

    Gesture press(const Pointer& pointer) override;
    QString advice() const override;
    void paint(QPainter& painter, const std::optional<Pointer>& hover) const override;

private:
    /// The shape, and its size in words.
    std::pair<Shape, QString> span(Vec2 start, const Aim& aim) const;

    Kind m_kind;
    Drawn m_drawn;
};

/// Clicks lay the points of an outline or of a path.
class LineTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Map)

public:
    /// Giving false keeps the points, to be put right.
    using Drawn = std::function<bool(const std::vector<Vec2>&)>;

    struct Look {
        bool closed = false;
        bool smooth = false; ///< A spline through the points, as water has.
        QString advice;      ///< Before the first click.
    };

    LineTool(Sheet& sheet, Layers layers, Look look, Drawn drawn)
        : Tool(sheet, std::move(layers)), m_look(std::move(look)), m_drawn(std::move(drawn)) {}

    Gesture press(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override;
    QString advice() const override;
    void paint(QPainter& painter, const std::optional<Pointer>& hover) const override;
    void finish() override;
    bool stepBack() override;
    bool abandon() override;

private:
    bool closesAt(QPointF at) const;

    Look m_look;
    Drawn m_drawn;
    std::vector<Vec2> m_points;
};

/// A click or a drag puts the probe there, at the height that it has.
class ProbeTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Map)

public:
    explicit ProbeTool(Sheet& sheet) : Tool(sheet, {}) {}

    void place(QPointF at) const;
    /// As a press, but a click leaves the probe where it is.
    Gesture drag() const;

    Gesture press(const Pointer& pointer) override;
    QString advice() const override;
};

} // namespace almanac::editor::maps
