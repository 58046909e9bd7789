#pragma once

#include "editor_ui/units/amounts.h"

#include <QLineEdit>

#include <functional>
#include <optional>

namespace almanac::editor {

/// A number that is dragged sideways to change (Shift is fine, Ctrl coarse), or clicked and typed.
/// Up and Down step it. Every number in its interface is in the stored unit. It only reports:
/// whoever owns the number calls setValue().
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(QWidget* parent = nullptr);

    double value() const { return m_value; }
    void setValue(double value);
    /// A drag stops at the ends, and a typed number beyond them is refused.
    void setRange(double min, double max);
    /// Any unit of its kind can be typed. If `bare`, the number is shown without it.
    void setUnit(const ShownUnit& unit, bool bare = false);
    /// Shows no number, as it stands for several. Unless `movable`, it can only be typed.
    void setMixed(bool mixed, bool movable = true);
    void setWhole(bool whole);
    /// The change for each pixel dragged. By default it suits the range and the value.
    void setStep(double step) { m_step = step; }
    /// Dims the number, to show that it comes from elsewhere.
    void setInherited(bool inherited);
    /// Ends a drag with no further signal.
    void abandonDrag();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

    /// Asked when a unit is typed. Without it, they are Earth's.
    std::function<Measures()> measures;

signals:
    /// Typed or, unless it is mixed, stepped.
    void committed(double value);
    void steppedWhileMixed(double value);
    void dragStarted();
    void dragged(double value);
    void dragFinished();
    /// What was typed is no number within the range, and the old one stays.
    void refused(const QString& reason);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Drag {
        double lastX = 0;
        double shown = 0; ///< Before rounding.
        double step = 0;
        bool started = false;
    };

    double shownStep() const;
    double bounded(double shown) const;
    void commitText();
    void showValue();

    double m_value = 0;
    double m_min = -1e15;
    double m_max = 1e15;
    double m_step = 0;
    bool m_whole = false;
    bool m_bare = false;
    bool m_mixed = false;
    bool m_movable = true;
    ShownUnit m_unit;
    std::optional<Drag> m_drag;
};

/// What a control shows in place of values that differ.
QString mixedText();

/// Says beside a field why what was typed into it was not taken.
void showRefusal(QWidget& field, const QString& reason);

} // namespace almanac::editor
