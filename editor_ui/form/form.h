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

    /// These are for the description. A section says whether it is unfolded, and wants its rows.
    bool section(const std::string& key, const QString& title, const QString& help,
                 bool openAtFirst = true);
    FormRow& row(const std::string& key, const QString& label, const QString& help = {},
                 FormRow::Style style = FormRow::Style::Field);
    FormRow& wideRow(const std::string& key) { return row(key, {}, {}, FormRow::Style::Wide); }
    /// Colours the row that is nearest to the problem's place. Call it after the rows.
    void markProblem(const Problem& problem);
    /// For details that the designer can show and hide.
    bool unfolded(const std::string& key, bool atFirst) const;
    void setUnfolded(const std::string& key, bool unfolded);

private:
    struct Placed {
        std::string key;
        FormRow* row;
        std::string section;
    };

    const Placed* nearest(const std::string& place) const;
    void arrange();

    Workspace& m_workspace;
    Description m_description;
    QVBoxLayout* m_column;
    std::vector<Placed> m_rows;
    std::map<std::string, FormRow*>
        m_spare; ///< The last description's, until they are named again.
    std::map<std::string, bool> m_unfolded;
    std::string m_section;
    bool m_unfoldAll = false;
};

} // namespace almanac::editor
