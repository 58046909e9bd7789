#pragma once

#include "editor_ui/widgets/number_field.h"
#include "editor_ui/workspace/workspace.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QComboBox>
#include <QPointer>
#include <QToolButton>

/// The controls in a form's rows. They outlive refreshes, and are handed a fresh callback at each.
namespace almanac::editor {

template <class T> using Setter = std::function<void(doc::Document&, const T&)>;

class NumberCell : public NumberField {
public:
    NumberCell(Workspace& workspace, QWidget* parent);
    ~NumberCell() override;

    QString undoLabel;
    Setter<double> set;

protected:
    /// Also "5 days" or "1 h 30 min", where the unit is one of time.
    std::optional<double> convert(const QString& text, const ShownUnit& unit) const override;

private:
    bool m_dragging = false;
    QPointer<Workspace> m_workspace;
};

/// Reports once the text is entered, and puts it back on Escape.
class TextCell : public QLineEdit {
public:
    explicit TextCell(QWidget* parent);

    void setStored(const QString& stored);
    /// Offered while typing, wherever they contain what is typed, and under an arrow.
    void setSuggestions(const QStringList& suggestions);

    std::function<void(const QString&)> entered;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void commit();

    QString m_stored;
    QStringList m_suggestions;
};

class CheckCell : public QCheckBox {
public:
    explicit CheckCell(QWidget* parent);

    std::function<void(bool)> switched;
};

class ChoiceCell : public QComboBox {
public:
    explicit ChoiceCell(QWidget* parent);

    void setChoices(const QStringList& choices, int current);

    std::function<void(int)> chosen;

private:
    QStringList m_choices;
};

/// Runs an action, or opens a menu that is filled when it is asked for.
class ButtonCell : public QToolButton {
public:
    explicit ButtonCell(QWidget* parent);

    void setIconName(const QString& name);

    std::function<void()> action;
    std::function<void(QMenu&)> fill;

private:
    QString m_iconName;
};

/// A small picture of a curve or a colour, with a caption.
struct Swatch {
    std::vector<double> heights{}; ///< Evenly spaced, in any unit.
    std::vector<QColor> colors{};  ///< Evenly spaced.
    QString caption{};
    bool inherited = false;

    bool operator==(const Swatch&) const = default;
};

class SwatchCell : public QAbstractButton {
public:
    explicit SwatchCell(QWidget* parent);

    void setSwatch(Swatch swatch);
    QSize sizeHint() const override { return {60, 22}; }

    std::function<void()> action;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Swatch m_swatch;
};

} // namespace almanac::editor
