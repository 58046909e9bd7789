#pragma once

#include "editor_ui/form/cells.h"

class QHBoxLayout;

namespace almanac::editor {

struct NumberSpec {
    ShownUnit unit{};
    doc::Range range{-1e15, 1e15};
    bool whole = false;
    double step = 0; ///< See NumberField::setStep().
    bool inherited = false;
};

/// A label and its controls. Each refresh names the controls again, from left to right, and those
/// that are of the same kind as before stay, with their focus and any drag.
class FormRow : public QWidget {
    Q_OBJECT

public:
    enum class Style : std::uint8_t {
        Field,
        Nested,  ///< A field of the group above it.
        Group,   ///< A heading within a section.
        Wide,    ///< No label.
        Section, ///< A heading that folds what follows.
    };

    FormRow(Workspace& workspace, QWidget* parent);

    void begin(Style style, const QString& label, const QString& help);
    void end();

    FormRow& number(const NumberSpec& spec, double value, Setter<double> set);
    FormRow& check(bool value, Setter<bool> set);
    FormRow& choice(const QStringList& choices, int current, Setter<int> set);
    FormRow& color(doc::Color value, bool inherited, Setter<doc::Color> set);
    TextCell& text(const QString& value, std::function<void(const QString&)> entered);
    FormRow& swatch(Swatch swatch, const QString& tip, std::function<void()> action);
    FormRow& note(const QString& text);
    /// A button with a caption if the icon is followed by text, and else a small one. The last
    /// small one stands in the margin on the right.
    ButtonCell& button(const QString& icon, const QString& tip, const QString& text = {});
    /// A small button that makes an edit, named by its tip.
    FormRow& editButton(const QString& icon, const QString& tip, Workspace::Edit edit);

    /// Leaves the margin empty after a small button.
    void keepMargin() { m_marginUsed = false; }

    /// A dot shows that this is set here, where it would otherwise be inherited.
    void markSet(bool set) { m_next.set = set; }
    void markOpen(bool open) { m_next.open = open; }
    void markProblem(const QString& text, Severity severity);
    /// Draws the eye to the row for a moment.
    void flash();

    const QString& label() const { return m_next.label; }
    bool isMarkedSet() const { return m_next.set; }
    QString undoLabel() const;

signals:
    /// A section's heading was clicked.
    void toggled();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Look {
        Style style = Style::Field;
        QString label{};
        QString help{};
        QString problem{};
        Severity severity = Severity::Error;
        bool set = false;
        bool open = false;

        bool operator==(const Look&) const = default;
    };

    template <class Cell> Cell& next(int stretch);
    void dropCellsFrom(std::size_t first);
    int labelWidth() const;
    void placeCells();

    Workspace& m_workspace;
    QHBoxLayout* m_layout;
    std::vector<QWidget*> m_cells;
    std::size_t m_used = 0;
    bool m_marginUsed = false;
    bool m_flashing = false;
    Look m_next;
    Look m_shown;
};

} // namespace almanac::editor
