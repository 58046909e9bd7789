#pragma once

#include <QDialog>

namespace almanac::plugin {
struct Format;
}

namespace almanac::editor {

class Exports;
class Form;
class Workspace;

/// The project's export settings. Each change is an edit, and the window stays in use beside it.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Workspace& workspace, Exports& exports, QWidget* window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void describe(Form& form);
    void describeOutput(Form& form, std::size_t index);
    void describeOptions(Form& form, std::size_t index, const plugin::Format& format);

    Workspace& m_workspace;
    Exports& m_exports;
};

} // namespace almanac::editor
