#pragma once

#include "editor_ui/film/film_choices.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace almanac::editor {

class FilmForm;
class FilmPreview;
class ProjectFiles;

/// Asks what to make of the view, and where to put it. It makes nothing itself.
class FilmDialog : public QDialog {
    Q_OBJECT

public:
    FilmDialog(ShownView view, ShotKind kind, const ProjectFiles& files);

    /// These three are for a dialog that was accepted.
    const FilmChoices& choices() const { return m_choices; }
    Order order() const { return m_choices.orderOf(m_view); }
    /// Empty for the clipboard.
    const QString& path() const { return m_path; }

protected:
    void changeEvent(QEvent* event) override;

private:
    QLayout* makeButtons();
    void present();
    QString summaryOf(const Order& order) const;
    Problems obstaclesTo(const Order& order) const;
    void chooseFile();
    void conclude(const QString& path);

    ShownView m_view;
    const ProjectFiles& m_files;
    FilmChoices m_choices = FilmChoices::kept();
    QString m_path;
    FilmForm* m_form;
    FilmPreview* m_preview;
    QLabel* m_summary;
    QLabel* m_obstacle;
    QPushButton* m_copy;
    QPushButton* m_save;
};

} // namespace almanac::editor
