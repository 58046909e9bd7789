#pragma once

#include <QFrame>
#include <QPointer>

class QDockWidget;
class QTreeWidget;

namespace almanac::editor {

/// Every named action of a window and its panels, to be searched and run. Deletes itself on
/// closing.
class CommandList : public QFrame {
    Q_OBJECT

public:
    explicit CommandList(QWidget* window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Entry {
        QPointer<QAction> action;
        QDockWidget* dock;
    };

    void collect(const QWidget* window);
    void filter(const QString& text);
    void runCurrent();

    QTreeWidget* m_list;
    QWidget* m_nothing;
    std::vector<Entry> m_entries;
};

} // namespace almanac::editor
