#pragma once

#include "editor_ui/curves/curve_view.h"
#include "editor_ui/graph/graph_panel.h"

#include <QToolBar>

class QLineEdit;

namespace almanac::editor {

/// The fields and commands for the selected keys, of whichever view is in use.
class KeyBar : public QToolBar {
    Q_OBJECT

public:
    /// The commands become the panel's.
    KeyBar(GraphPanel& panel, std::function<CurveView&()> view);

    void refresh();
    void editLevel(const QString& typed);
    void fillMenu(QMenu& menu) const;

private:
    QAction* addKeyCommand(const Command& command, bool needsSelection,
                           const std::function<void(CurveView&, const EditedTrack&)>& run);
    void addEditCommands();
    void addSelectionCommands();
    void addInterpolations();
    QLineEdit* addField(const char* name, const QString& label, void (KeyBar::*apply)(QString));
    void applyPosition(QString text);
    void applyLevel(QString text);
    void setLevel(const doc::Level& level);
    void chooseColor();
    void paste(bool atPlayhead);

    GraphPanel& m_panel;
    std::function<CurveView&()> m_view;
    QLineEdit* m_position = nullptr;
    QLineEdit* m_level = nullptr;
    QComboBox* m_anchor = nullptr;
    QAction* m_anchorSlot = nullptr;
    QAction* m_color = nullptr;
    QList<QAction*> m_interpolations;
    QList<QAction*> m_forTrack;
    QList<QAction*> m_forSelection;
    QList<QAction*> m_inMenu;
};

} // namespace almanac::editor
