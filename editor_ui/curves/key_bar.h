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
    void addShapeCommands();
    /// Gives the places in the bar of its caption and of itself too.
    std::pair<QLineEdit*, QList<QAction*>> addField(const char* name, const QString& label,
                                                    void (KeyBar::*apply)(const QString&));
    void applyPosition(const QString& text);
    void applyLevel(const QString& text);
    void applySlope(const QString& text);
    void chooseColor();
    void paste(bool atPlayhead);

    GraphPanel& m_panel;
    std::function<CurveView&()> m_view;
    QLineEdit* m_position = nullptr;
    QLineEdit* m_level = nullptr;
    QLineEdit* m_slope = nullptr;
    QList<QAction*> m_slopeSlots;
    QComboBox* m_anchor = nullptr;
    QAction* m_anchorSlot = nullptr;
    QAction* m_color = nullptr;
    QList<QAction*> m_interpolations;
    QList<QAction*> m_shapes; ///< They change numbers only.
    QAction* m_swap = nullptr;
    QList<QAction*> m_forTrack;
    QList<QAction*> m_forSelection;
    QList<QAction*> m_inMenu;
};

} // namespace almanac::editor
