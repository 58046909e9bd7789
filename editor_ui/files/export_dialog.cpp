#include "editor_ui/files/export_dialog.h"

#include "editor_ui/files/companion_file.h"
#include "editor_ui/files/exports.h"
#include "editor_ui/form/form.h"
#include "editor_ui/widgets/lazy_refresh.h"
#include "editor_ui/widgets/texts.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QUndoStack>
#include <QVBoxLayout>

namespace almanac::editor {

namespace {

Location outputPlace(std::size_t index) { return Location{"export", "outputs"}.item(index); }

/// A control may report once more after its output has gone.
template <class Change> Workspace::Edit outputEdit(std::size_t index, const Change& change) {
    return [=](doc::Document& document) {
        if (index < document.exports.outputs.size()) {
            change(document.exports.outputs[index]);
        }
    };
}

QString optionValue(const doc::ExportOutput& output, const plugin::Option& option) {
    QString value = option.fallback;
    for (const std::string& text : output.options) {
        if (const QString pair = QString::fromStdString(text); pair.startsWith(option.key + '=')) {
            value = pair.section('=', 1);
        }
    }
    return value;
}

Workspace::Edit optionEdit(std::size_t index, const plugin::Option& option, const QString& value) {
    return outputEdit(index, [=](doc::ExportOutput& output) {
        const std::string start = option.key.toStdString() + '=';
        std::erase_if(output.options, [&](const auto& text) { return text.starts_with(start); });
        if (!value.isEmpty() && value != option.fallback) {
            output.options.push_back(start + value.toStdString());
            std::ranges::sort(output.options);
        }
    });
}

} // namespace

ExportDialog::ExportDialog(Workspace& workspace, Exports& exports, QWidget* window)
    : QDialog(window), m_workspace(workspace), m_exports(exports) {
    setWindowTitle(tr("Export settings"));
    resize(520, 520);
    auto* form = new Form(workspace, [this](Form& shown) { describe(shown); });
    auto* refresh = new LazyRefresh(this, [form] { form->refresh(); });
    connect(&workspace, &Workspace::documentChanged, refresh, &LazyRefresh::request);
    refresh->request();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* add = buttons->addButton(tr("Add a file"), QDialogButtonBox::ResetRole);
    add->setMenu(new QMenu(add));
    for (const plugin::Format& format : exports.plugins().exporters()) {
        add->menu()->addAction(plainItem(modelText(format.title.toStdString())) + "…", this,
                               [this, format] { m_exports.addOutput(format); });
    }
    buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (m_exports.exportAll()) {
            accept();
        }
    });
    auto* column = new QVBoxLayout(this);
    column->addWidget(form, 1);
    column->addWidget(buttons);

    QAction* undo = workspace.undoStack().createUndoAction(this);
    undo->setShortcut(QKeySequence::Undo);
    addAction(undo);
}

void ExportDialog::keyPressEvent(QKeyEvent* event) {
    // Enter ends the typing in a field, and exports nothing.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    }
}

void ExportDialog::describe(Form& form) {
    const doc::ExportSettings& settings = form.document().exports;
    form.row({"export", "on_change"}, tr("Export on change"),
             tr("Exports after each edit, for a running game to pick up."))
        .check(settings.onChange,
               [](doc::Document& document, bool on) { document.exports.onChange = on; });
    if (settings.outputs.empty()) {
        form.wideRow({"export", "outputs"})
            .note(tr("Add the files that Export should write. They are kept in the project."));
    }
    for (std::size_t index = 0; index < settings.outputs.size(); ++index) {
        describeOutput(form, index);
    }
}

void ExportDialog::describeOutput(Form& form, std::size_t index) {
    const doc::ExportOutput& output = form.document().exports.outputs[index];
    const Location place = outputPlace(index);
    const auto format = m_exports.plugins().exporter(QString::fromStdString(output.format));
    form.row(place, modelText(format ? (*format)->title.toStdString() : output.format), {},
             FormRow::Style::Group)
        .editButton("delete", tr("Remove this export"), [index](doc::Document& document) {
            document.exports.outputs.erase(document.exports.outputs.begin() + index);
        });

    const auto setPath = [this, index](const std::string& path) {
        m_workspace.edit(tr("File"),
                         outputEdit(index, [path](doc::ExportOutput& own) { own.path = path; }));
    };
    FormRow& file = form.row(place / "path", tr("File"), tr("Relative to the project's folder."),
                             FormRow::Style::Nested);
    file.text(QString::fromStdString(output.path),
              [setPath](const QString& path) { setPath(typedFileName(path)); });
    if (format) {
        file.button("open", tr("Choose a file")).action = [this, setPath, kind = *format] {
            if (const std::string path = m_exports.askForPath(*kind); !path.empty()) {
                setPath(path);
            }
        };
        describeOptions(form, index, **format);
    }
    if (const auto job = host::planExport(m_exports.plugins(), output, {}); !job) {
        file.markProblem(problemText(job.problems()[0]), Severity::Error);
    }
}

void ExportDialog::describeOptions(Form& form, std::size_t index, const plugin::Format& format) {
    for (const plugin::Option& option : format.options) {
        const QString value = optionValue(form.document().exports.outputs[index], option);
        const QString label = modelText(option.label.toStdString());
        FormRow& row = form.row(outputPlace(index) / "options" / option.key.toStdString(), label,
                                modelText(option.help.toStdString()), FormRow::Style::Nested);
        row.markSet(value != option.fallback);
        if (option.choices == QStringList{"yes", "no"}) {
            row.check(value == "yes", [=](doc::Document& document, bool on) {
                optionEdit(index, option, on ? "yes" : "no")(document);
            });
        } else if (!option.choices.isEmpty()) {
            row.choice(option.choices, static_cast<int>(option.choices.indexOf(value)),
                       [=](doc::Document& document, int chosen) {
                           optionEdit(index, option, option.choices[chosen])(document);
                       });
        } else {
            row.text(value,
                     [this, index, option, label](const QString& typed) {
                         m_workspace.edit(label, optionEdit(index, option, typed.trimmed()));
                     })
                .setPlaceholderText(modelText(option.help.toStdString()));
        }
    }
}

} // namespace almanac::editor
