#pragma once

#include "editor_ui/review/review_page.h"

class QCheckBox;
class QLabel;
class QPlainTextEdit;

namespace almanac::editor {

/// Reviewers' notes by time, with the chosen one in full. Choosing one goes there.
class NotesPage : public ReviewPage {
    Q_OBJECT

public:
    explicit NotesPage(Workspace& workspace);

private:
    QWidget* makeDetail();
    const doc::Marker* chosen() const;
    void list();
    void describe();
    void remove();

    QTreeWidget* m_list;
    QCheckBox* m_showResolved;
    QLabel* m_empty;
    QWidget* m_detail = nullptr;
    QLabel* m_heading = nullptr;
    QLabel* m_tried = nullptr;
    QPlainTextEdit* m_text = nullptr;
    QPushButton* m_resolve = nullptr;
    std::string m_chosen; ///< A note's id.
};

} // namespace almanac::editor
