#include "authoring/notes/imported_notes.h"

#include "authoring/compile/to_model.h"
#include "authoring/document/project_calendar.h"
#include "authoring/text/text.h"
#include "authoring/validate/checker.h"
#include "authoring/validate/validate.h"
#include "runtime/time/time_text.h"

#include <algorithm>

namespace almanac::doc {

namespace {

template <class Markers> auto* noteIn(Markers& markers, std::string_view id) {
    const auto found = std::ranges::find_if(
        markers, [&](const Marker& marker) { return marker.review && marker.review->id == id; });
    return found != markers.end() ? &*found : nullptr;
}

Problems errorsOfFrame(const Document& document) {
    Checker check(document);
    checkFrame(check);
    if (check.problems().empty()) {
        checkPlace(check, "site", document.site.place);
    }
    return check.problems().problems();
}

Marker markerFrom(const SavedNote& note, const Document& document, const Calendar& calendar) {
    ReviewNote review = note.review;
    review.place = document.space.toEngine(review.place);
    if (review.camera) {
        review.camera->position = document.space.toEngine(review.camera->position);
    }
    // Two branches that import one note must give it one uid, for a merge to keep it once.
    return {formatTime(calendar, compilePlace(document, document.site.place), note.time), note.text,
            review, Uid{review.id}};
}

bool isLaterEdit(const ReviewNote& note, const ReviewNote& than) {
    const Result<GameTime> old = editedTime(than.edited);
    return !old || *editedTime(note.edited) > *old;
}

/// Gives a warning for each that it drops.
void dropUnknownParameters(ReviewNote& note, const Location& place, NotesImport& result) {
    std::erase_if(note.set, [&](const auto& held) {
        const bool unknown = findById(result.document.parameters, held.first) == nullptr;
        if (unknown) {
            result.warnings.push_back(
                {place / "parameters",
                 "The reviewer held %1, which is no parameter of this project."_msg(
                     inQuotes(held.first)),
                 "The note may show other weather than they saw."_msg, Severity::Warning});
        }
        return unknown;
    });
}

/// Those of the markers alone, as the rest of the project may be in the middle of an edit.
Problems errorsOfMarkers(const Document& document) {
    Document bare{.site = document.site, .space = document.space, .planet = document.planet};
    bare.preview.markers = document.preview.markers;
    return validate(bare);
}

} // namespace

Message NotesImport::summary() const {
    return "New notes: %1. Updated: %2. Here already: %3."_msg(added, updated, known);
}

Problems NotesImport::add(const NotesFile& file) {
    if (Problems errors = errorsOfFrame(document); !errors.empty()) {
        return errors;
    }
    const Calendar calendar = calendarOf(document);
    const std::size_t errorsBefore = errorsOfMarkers(document).size();
    NotesImport result = *this;
    Document& project = result.document;
    if (!file.title.empty() && !project.name.empty() && file.title != project.name) {
        result.warnings.push_back({"title",
                                   "The notes were left on %1, and this project is %2."_msg(
                                       inQuotes(file.title), inQuotes(project.name)),
                                   "Check that they are meant for it."_msg, Severity::Warning});
    }
    for (std::size_t index = 0; index < file.notes.size(); ++index) {
        Marker marker = markerFrom(file.notes[index], project, calendar);
        Marker* old = findNote(project, marker.review->id);
        if (old != nullptr && !isLaterEdit(*marker.review, *old->review)) {
            ++result.known;
            continue;
        }
        dropUnknownParameters(*marker.review, Location("notes").item(index), result);
        if (old == nullptr) {
            project.preview.markers.push_back(std::move(marker));
            ++result.added;
        } else {
            marker.review->resolved = old->review->resolved;
            marker.uid = old->uid;
            *old = std::move(marker);
            ++result.updated;
        }
    }
    if (Problems errors = errorsOfMarkers(project); errors.size() > errorsBefore) {
        return errors;
    }
    *this = std::move(result);
    return {};
}

const Marker* findNote(const Document& document, std::string_view id) {
    return noteIn(document.preview.markers, id);
}

Marker* findNote(Document& document, std::string_view id) {
    return noteIn(document.preview.markers, id);
}

} // namespace almanac::doc
