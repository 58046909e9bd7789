#pragma once

#include <QMainWindow>

namespace almanac::editor {

class Docks;

/// The arrangements of the panels, one for each kind of work. Each is kept as it was last left.
class Layouts : public QObject {
    Q_OBJECT

public:
    enum class Layout : std::uint8_t { Climate, Map, Timeline, Review };

    /// Restores the window. The first time it takes `firstSize`, or the screen if that is empty.
    Layouts(QMainWindow& window, Docks& docks, QSize firstSize);

    Layout current() const { return m_current; }
    void switchTo(Layout layout);
    /// The current one.
    void reset();
    void save() const;

private:
    void restore();
    void stack(Qt::DockWidgetArea area, const QStringList& names);
    void resize(const QString& name, int pixels, Qt::Orientation orientation);

    QMainWindow& m_window;
    Docks& m_docks;
    Layout m_current;
};

} // namespace almanac::editor
