#pragma once

#include "editor_ui/form/parts.h"
#include "editor_ui/widgets/number_field.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QComboBox>
#include <QPointer>
#include <QToolButton>

/// The controls in a form's rows. They outlive refreshes, and are handed a fresh callback at each.
namespace almanac::editor {

class NumberCell : public NumberField {
public:
    NumberCell(Workspace& workspace, QWidget* parent);
    ~NumberCell() override;

    QString undoLabel;
    Setter<double> set;
    Setter<double> shift; ///< Only while mixed; see NumberPart.

private:
    Setter<double> m_drag; ///< While mixed: it moves each from where it was at the press.
    bool m_dragging = false;
    QPointer<Workspace> m_workspace;
};

/// Reports once the text is entered, and puts it back on Escape.
class TextCell : public QLineEdit {
public:
    explicit TextCell(QWidget* parent);

    /// If `mixed`, it stands for several texts, and is empty.
    void setStored(const QString& stored, bool mixed);
    /// Offered while typing, wherever they contain what is typed, and under an arrow.
    void setSuggestions(const QStringList& suggestions);

    std::function<void(const QString&)> entered;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void commit();

    QString m_stored;
    bool m_mixed = false;
    QStringList m_suggestions;
};

class CheckCell : public QCheckBox {
public:
    explicit CheckCell(QWidget* parent);

    std::function<void(bool)> switched;

protected:
    /// A click ticks a mixed one, and never makes one mixed.
    void nextCheckState() override;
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
