#pragma once

#include "editor_ui/view/test_boats.h"
#include "editor_ui/workspace/workspace.h"
#include "render/sea/sea_settings.h"
#include "render/sea/sea_view.h"
#include "render/viewport.h"

#include <QToolBar>

class QLabel;

namespace almanac::editor {

class NumberField;
struct Command;

/// The sea view's bar: the overlay of currents, the mouse's pull and the test boats. It is there
/// only while that view is chosen. What is set in it is kept between runs.
class SeaTools : public QWidget {
    Q_OBJECT

public:
    /// Its commands belong to the parent, which holds the viewport too.
    SeaTools(Workspace& workspace, render::Viewport& viewport, QWidget* parent);

    const TestBoats& boats() const { return m_boats; }
    double speedLimit() const;
    /// Its source of boats refers to this object.
    render::SeaSettings settings();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Number {
        const char* name;
        QString label;
        QString help;
        const char* unit;
        double least;
        double atFirst;
        double most;
    };

    /// What is added from now on goes into a new bar.
    void startBar();
    void addCurrentTools();
    void addBoatTools();
    void followWorkspace();
    QAction* addKeptSwitch(const Command& command);
    /// It is shown only while `shownBy` is on, if that is given.
    NumberField* addNumber(const Number& number, QAction* shownBy);
    void offer(QAction* action, QAction* shownBy);

    void apply();
    void restartBoats();
    void followPull();
    void keepWhirlpool();
    void showTally();
    void showOffered();
    /// The bars stand side by side or, in a narrow viewport, under each other.
    void arrange();

    Workspace& m_workspace;
    render::Viewport& m_viewport;
    TestBoats m_boats{0};
    std::vector<doc::WaterBody> m_bodies; ///< Those that the boats were launched on.
    std::optional<Whirlpool> m_lastPull;
    QList<std::pair<QAction*, QAction*>> m_offered;

    QList<QToolBar*> m_bars;
    QAction* m_noWater = nullptr;
    QAction* m_showCurrents = nullptr;
    QAction* m_showBoats = nullptr;
    QAction* m_keep = nullptr;
    NumberField* m_cell = nullptr;
    NumberField* m_pull = nullptr;
    NumberField* m_count = nullptr;
    NumberField* m_limit = nullptr;
    QLabel* m_tally = nullptr;
};

} // namespace almanac::editor
