#pragma once

#include "editor_ui/form/form_row.h"

#include <QScrollArea>

#include <tuple>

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
    void reveal(const Location& place);

    /// For the description: has `describe` name the rows of each item in turn, and keeps those that
    /// all have. They show what the items share, and an edit reaches them all.
    void describeEach(const Selections& items, const std::function<void()>& describe);
    /// The item whose rows are being named.
    const Selection& subject() const { return m_subject; }

    /// These are for the description. A section says whether it is unfolded, and wants its rows.
    bool section(const Location& key, const QString& title, const QString& help,
                 bool openAtFirst = true);
    FormRow& row(const Location& key, const QString& label, const QString& help = {},
                 FormRow::Style style = FormRow::Style::Field);
    FormRow& wideRow(const Location& key) { return row(key, {}, {}, FormRow::Style::Wide); }
    /// Ends the last row with a button that folds details of timing. Says whether they are wanted.
    bool details(const Location& key, const QString& tip, const QString& text = {});
    /// Colours the row that is nearest to the problem's place. Call it after the rows.
    void markProblem(const Problem& problem);

private:
    /// A section's heading has the key of the part that it heads, which a field may have too.
    struct RowKey {
        Location place;
        bool heading = false;

        bool operator<(const RowKey& other) const {
            return std::tie(place, heading) < std::tie(other.place, other.heading);
        }
    };

    struct Placed {
        RowKey key;
        FormRow* row;
        RowKey section;
    };

    const Placed* nearest(const Location& place) const;
    void arrange();
    FormRow& rowAt(const RowKey& key, const QString& label, const QString& help,
                   FormRow::Style style);
    void toggle(const RowKey& key);

    Workspace& m_workspace;
    Description m_description;
    QVBoxLayout* m_column;
    std::vector<Placed> m_rows;
    /// The last description's rows, until they are named again.
    std::map<RowKey, FormRow*> m_spare;
    std::map<RowKey, bool> m_unfolded;
    RowKey m_section;
    Selection m_subject;
    bool m_several = false;
    /// The leading item's rows, while the others' are named.
    std::optional<std::map<RowKey, FormRow*>> m_leading;
    FormRow* m_unshown = nullptr; ///< Takes the rows that the leading item lacks.
    FormRow* m_last = nullptr;
    bool m_unfoldAll = false;
};

} // namespace almanac::editor
