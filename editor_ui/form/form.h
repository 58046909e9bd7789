#pragma once

#include "editor_ui/form/form_row.h"

#include <QScrollArea>

class QVBoxLayout;

namespace almanac::editor {

/// A column of rows that is described afresh after every change, by plain code that reads the
/// document. Rows keep their widgets from one description to the next, by key, so a description is
/// cheap and never disturbs typing or dragging. A key is the place in the file that a row edits.
class Form : public QScrollArea {
    Q_OBJECT

public:
    using Description = std::function<void(Form&)>;

    Form(Workspace& workspace, Description description, QWidget* parent = nullptr);

    Workspace& workspace() const { return m_workspace; }
    const doc::Document& document() const { return m_workspace.document(); }

    void refresh();
    /// Unfolds, scrolls to and flashes the row that is nearest to a place.
    void reveal(const std::string& place);

    /// For the description: has `describe` name the rows of each item in turn, and keeps those that
    /// all have. They show what the items share, and an edit reaches them all.
    void describeEach(const Selections& items, const std::function<void()>& describe);
    /// The item whose rows are being named.
    const Selection& subject() const { return m_subject; }

    /// These are for the description. A section says whether it is unfolded, and wants its rows.
    bool section(const std::string& key, const QString& title, const QString& help,
                 bool openAtFirst = true);
    FormRow& row(const std::string& key, const QString& label, const QString& help = {},
                 FormRow::Style style = FormRow::Style::Field);
    FormRow& wideRow(const std::string& key) { return row(key, {}, {}, FormRow::Style::Wide); }
    /// Ends the last row with a button that folds details of timing. Says whether they are wanted.
    bool details(const std::string& key, const QString& tip, const QString& text = {});
    /// Colours the row that is nearest to the problem's place. Call it after the rows.
    void markProblem(const Problem& problem);

private:
    struct Placed {
        std::string key;
        FormRow* row;
        std::string section;
    };

    const Placed* nearest(const std::string& place) const;
    void arrange();
    void toggle(const std::string& key);

    Workspace& m_workspace;
    Description m_description;
    QVBoxLayout* m_column;
    std::vector<Placed> m_rows;
    /// The last description's rows, until they are named again.
    std::map<std::string, FormRow*> m_spare;
    std::map<std::string, bool> m_unfolded;
    std::string m_section;
    Selection m_subject;
    bool m_several = false;
    /// The leading item's rows, while the others' are named.
    std::optional<std::map<std::string, FormRow*>> m_leading;
    FormRow* m_unshown = nullptr; ///< Takes the rows that the leading item lacks.
    FormRow* m_last = nullptr;
    bool m_unfoldAll = false;
};

} // namespace almanac::editor
