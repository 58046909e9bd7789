#include "editor_ui/problems/problems_panel.h"

#include "authoring/fields/fields.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/widgets/lazy_refresh.h"
#include "editor_ui/widgets/texts.h"
#include "editor_ui/workspace/live_review.h"

#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

#include <map>

namespace almanac::editor {

namespace {

template <class... Items> QString fieldLabel(std::string_view key) {
    QString label;
    const auto search = [&](const auto& fields) {
        const auto field = std::ranges::find(fields, key, &doc::FieldInfo::key);
        label = field != fields.end() ? modelText(field->label) : label;
        return field != fields.end();
    };
    return (search(doc::fieldsOf<Items>()) || ...) ? label : QString::fromUtf8(key);
}

/// For a key of the project or of one of its items. Plain fields have labels of their own.
QString partLabel(std::string_view key) {
    static const std::map<std::string_view, Pattern> labels{{"site", "Site"_msg},
                                                            {"clock", "Clock"_msg},
                                                            {"space", "Space"_msg},
                                                            {"planet", "Planet"_msg},
                                                            {"nature", "Nature"_msg},
                                                            {"values", "Values"_msg},
                                                            {"parameters", "Parameters"_msg},
                                                            {"weathers", "Weathers"_msg},
                                                            {"regions", "Regions"_msg},
                                                            {"timelines", "Timelines"_msg},
                                                            {"responses", "Responses"_msg},
                                                            {"water", "Water"_msg},
                                                            {"targets", "Targets"_msg},
                                                            {"preview", "Preview"_msg},
                                                            {"terrain", "Terrain"_msg},
                                                            {"export", "Export"_msg},
                                                            {"shape", "Shape"_msg},
                                                            {"place", "Place"_msg},
                                                            {"climate", "Climate"_msg},
                                                            {"chances", "Chances"_msg},
                                                            {"air_masses", "Air masses"_msg},
                                                            {"stretches", "Stretches"_msg},
                                                            {"catch_up", "Catch up"_msg},
                                                            {"settings", "Settings"_msg},
                                                            {"limits", "Limits"_msg},
                                                            {"effects", "Effects"_msg},
                                                            {"clips", "Clips"_msg},
                                                            {"storm", "Storm"_msg},
                                                            {"keys", "Keys"_msg},
                                                            {"outline", "Outline"_msg},
                                                            {"course", "Course"_msg}};
    const auto found = labels.find(key);
    return found != labels.end()
               ? translated(found->second)
               : fieldLabel<doc::Document, doc::Region, doc::Weather, doc::Timeline, doc::Clip,
                            doc::CustomValue, doc::WaterBody, doc::Whirlpool, doc::Response,
                            doc::Target, doc::Parameter>(key);
}

/// As far down as the inspector's sections and named rows: "marsh › Climate › Humidity".
QString placeText(const doc::Document& document, const Location& place) {
    static const QStringList byName{"climate",  "chances", "air_masses", "stretches",
                                    "catch_up", "limits",  "effects"};
    const Selection selection = selectionAt(document, place);
    QStringList labels{QString::fromStdString(selection.id)};
    if (selection.clip) {
        labels << ProblemsPanel::tr("Clip %1").arg(*selection.clip + 1);
    }
    const Location within = place.after(placeOf(selection).size());
    if (!within.empty()) {
        const std::string& key = within.steps()[0].name;
        labels << partLabel(key);
        if (within.size() > 1 && byName.contains(QString::fromStdString(key))) {
            labels << valueLabel(within.steps()[1].name);
        }
    }
    labels.removeAll(QString());
    return labels.join(" › ");
}

/// Shown only while a review is long, or was stopped.
QWidget* reviewProgressRow(LiveReview& review) {
    auto* row = new QWidget;
    auto* bar = new QProgressBar;
    auto* button = new QPushButton;
    button->setObjectName("stopReview");
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(8, 0, 8, 6);
    layout->addWidget(bar, 1);
    layout->addWidget(button);
    row->hide();
    QObject::connect(button, &QPushButton::clicked, &review,
                     [&review] { review.stopped() ? review.resume() : review.stop(); });
    QObject::connect(&review, &LiveReview::progressed, row, [=, &review] {
        bar->setValue(review.progress().value_or(0));
        button->setText(review.stopped() ? ProblemsPanel::tr("Review") : ProblemsPanel::tr("Stop"));
        row->setVisible(review.progress() || review.stopped());
    });
    return row;
}

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_summary(new QLabel), m_list(new QListWidget) {
    m_summary->setProperty("role", "dim");
    m_summary->setWordWrap(true);
    m_summary->setMargin(8);
    m_list->setObjectName("problems");
    m_list->setWordWrap(true);
    m_list->setSpacing(3);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_summary);
    column->addWidget(reviewProgressRow(workspace.review()));
    column->addWidget(m_list, 1);

    auto* lazy = new LazyRefresh(this, [this] { refresh(); });
    connect(&workspace, &Workspace::problemsChanged, lazy, &LazyRefresh::request);
    connect(&workspace.review(), &LiveReview::progressed, lazy, &LazyRefresh::request);
    const auto showPlace = [this](const QListWidgetItem* row) {
        m_workspace.showPlace(m_shown[m_list->row(row)].place);
    };
    connect(m_list, &QListWidget::itemClicked, this, showPlace);
    connect(m_list, &QListWidget::itemActivated, this, showPlace);
}

void ProblemsPanel::refresh() {
    const bool same = std::exchange(m_shown, m_workspace.problems()) == m_workspace.problems();
    m_summary->setText(
        m_workspace.review().progress() ? tr("No errors. Looking for warnings…")
        : m_workspace.review().stopped()
            ? tr("No errors. Warnings are out of date until the next edit.")
        : m_shown.empty() ? tr("No problems. The project is checked as you work.")
        : m_shown.front().severity == Severity::Error
            ? tr("Until these are put right, the preview shows the last valid project.")
            : tr("The project plays, but perhaps not as you mean it to."));
    if (same) {
        return;
    }
    m_list->clear();
    for (const Problem& problem : m_shown) {
        new QListWidgetItem(
            problem.severity == Severity::Error ? icon("error", colors::error)
                                                : icon("warning", colors::warning),
            (placeText(m_workspace.document(), problem.place) + '\n' + problemText(problem))
                .trimmed(),
            m_list);
    }
}

} // namespace almanac::editor
