#pragma once

#include <QMainWindow>

class QDockWidget;

namespace almanac::editor {

class OutlinerPanel;
class Workspace;

/// The panels around the viewport. A panel behind another's tab is hidden,
/// so that it can put its work off.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(Workspace& workspace, QMainWindow& window);

    /// Panels in tabs have no title bar to drag them by, but while this is on.
    void setRearranging(bool rearranging);

    const QList<QDockWidget*>& all() const { return m_docks; }
    QDockWidget* dock(const QString& name) const;
    OutlinerPanel& outliner() const { return *m_outliner; }
    void bringForward(const QString& name);
    void updateTitleBars();

private:
    void add(const char* name, const QString& title, QWidget* panel);

    QMainWindow& m_window;
    OutlinerPanel* m_outliner;
    QList<QDockWidget*> m_docks;
    bool m_rearranging = false;
};

} // namespace almanac::editor
