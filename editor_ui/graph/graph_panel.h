#pragma once

#include "editor_ui/widgets/commands.h"
#include "editor_ui/workspace/workspace.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QToolBar;
class QVBoxLayout;

namespace almanac::editor {

/// A dockable panel with a tool bar. It follows the project only while it can be seen.
class GraphPanel : public QWidget {
    Q_OBJECT

public:
    ~GraphPanel() override;

    Workspace& workspace() const { return m_workspace; }
    QToolBar& toolBar() const { return *m_toolBar; }
    QSize sizeHint() const override { return {600, 260}; }

    /// Its keys work while the panel has the focus; setShortcutContext() can widen that.
    QAction* addCommand(Command command, const std::function<void()>& run);
    QAction* addToggle(const Command& command, bool on, const std::function<void(bool)>& set);

protected:
    GraphPanel(Workspace& workspace, const char* name, QWidget* parent);

    /// Reads the workspace afresh.
    virtual void refresh() = 0;
    /// Calls refresh() now or, if hidden, when next shown.
    void invalidate();
    QVBoxLayout& body() const { return *m_body; }

    bool event(QEvent* event) override;

private:
    QAction* localCommand(const QKeyEvent& event) const;

    Workspace& m_workspace;
    QVBoxLayout* m_body;
    QToolBar* m_toolBar;
    bool m_stale = true;
};

QToolBar* makeToolBar(QWidget* parent);
/// Pushes what follows to the bar's far end.
void addStretch(QToolBar& bar);
/// Shows an action's text beside its icon.
void addWithText(QToolBar& bar, QAction* action);

/// A line that reports what was typed when Return is pressed or the focus leaves. Escape drops it.
/// `finished` follows in each case, to show the true text again.
QLineEdit* makeTypedField(const char* name, const QString& label, QWidget* parent,
                          std::function<void(const QString&)> typed,
                          std::function<void()> finished);

struct Choice {
    QString text;
    QString id;

    bool operator==(const Choice&) const = default;
};

/// Leaves the field alone, and unpainted, if it has that text.
void showText(QLineEdit& field, const QString& text);

/// A drop-down list that calls back with the id that the designer picks.
QComboBox* makeChooser(const char* name, const QString& toolTip, int letters, QWidget* parent,
                       const std::function<void(const QString&)>& picked);
/// Leaves the list alone if it holds these already. A choice with no text is a separator.
void setChoices(QComboBox& chooser, const std::vector<Choice>& choices, const QString& current);
/// Offers the regions, and names the current one, or how many are selected with it.
void showRegions(QComboBox& chooser, const Workspace& workspace, const std::string& current);

} // namespace almanac::editor
