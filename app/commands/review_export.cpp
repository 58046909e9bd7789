#include "app/commands/review_export.h"

#include "app/console/progress_line.h"
#include "authoring/report/report.h"
#include "authoring/text/text.h"
#include "editor_ui/share/shared_page.h"
#include "plugins/host/pictures.h"
#include "plugins/host/project_file.h"
#include "plugins/host/review_shell.h"

namespace almanac::app {

namespace {

int reviewYears(const std::vector<std::string>& options) {
    int years = doc::comparedYears;
    for (const std::string& given : options) {
        const QString option = QString::fromStdString(given);
        years = option.startsWith("years=") ? option.section('=', 1).toInt() : 0;
        if (years < 1 || years > doc::mostReportYears) {
            misuse("--option", "%1 is not an option of the review page."_msg(doc::inQuotes(given)),
                   "Write years=N, with a whole number from 1 to %1."_msg(doc::mostReportYears));
        }
    }
    return years;
}

editor::share::SharedProject projectToShare(const QString& file) {
    doc::Document document = need(host::loadProject(file), file);
    host::linkTerrain(document, file);
    need(editor::share::obstaclesToSharing(document), file);
    return {std::move(document), file};
}

} // namespace

std::string reviewFormatText() {
    return "review         A web page for reviewers, with --before for a comparison (.html)\n"
           "    years=10       How many years its report simulates.\n";
}

void exportReview(const ReviewExport& request) {
    const int years = reviewYears(request.options);
    request.output.check({"html", "htm"}, host::isReviewPage);
    editor::share::PageRequest wanted{.project = projectToShare(request.file), .years = years};
    if (!request.before.isEmpty()) {
        wanted.before = projectToShare(request.before);
    }
    const auto make = [&](const doc::Progress& progress) {
        return editor::share::makePage(wanted, progress);
    };
    const editor::share::SharedPage page = need(ProgressLine("Simulating").follow(make), {});
    report(page.warnings, request.file);
    request.output.write(page.html, host::isReviewPage);
}

} // namespace almanac::app
