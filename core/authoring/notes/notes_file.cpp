#include "authoring/notes/notes_file.h"

#include "authoring/json/read_values.h"
#include "authoring/text/text.h"
#include "runtime/model/limits.h"
#include "runtime/time/time_text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

namespace almanac::doc {

namespace {

constexpr std::string_view notesKey = "almanac_notes";
constexpr int notesFormat = 1;
/// What the page's limits on letters can come to in UTF-8.
constexpr std::size_t mostAuthorBytes = 300;
constexpr std::size_t mostNoteBytes = 3900;

bool isObject(const Node& node) {
    return node.expect(node.json.is_object(), "Write an object, as {...}."_msg);
}

/// Null counts as absent.
std::optional<Node> optionalIn(const Node& object, std::string_view key) {
    const auto found = object.json.find(key);
    if (found == object.json.end() || found->is_null()) {
        return std::nullopt;
    }
    return object.member(key, *found);
}

std::optional<Node> requiredIn(const Node& object, std::string_view key) {
    std::optional<Node> found = optionalIn(object, key);
    if (!found) {
        object.fail("The key %1 is missing."_msg(inQuotes(key)), "Add it."_msg);
    }
    return found;
}

std::string noteText(const std::optional<Node>& node, std::size_t mostBytes) {
    std::string text;
    if (node) {
        read(*node, text);
    }
    if (text.size() > mostBytes) {
        node->fail("%1 is too long."_msg(inQuotes(text)), "Keep to %1 bytes."_msg(mostBytes));
    }
    return text;
}

double noteNumber(const std::optional<Node>& node, double most) {
    double number = 0;
    if (node) {
        read(*node, number);
    }
    if (std::abs(number) > most) {
        node->fail("%1 is out of range."_msg(formatNumber(number)),
                   "Keep it between %1 and %2."_msg(formatNumber(-most), formatNumber(most)));
        return 0;
    }
    return number;
}

Vec3 notePosition(const std::optional<Node>& node) {
    if (!node || !isObject(*node)) {
        return {};
    }
    const auto part = [&](const char* key) {
        return noteNumber(requiredIn(*node, key), limits::metres);
    };
    return {part("x"), part("y"), part("z")};
}

std::optional<NoteCamera> noteCamera(const std::optional<Node>& node) {
    if (!node || !isObject(*node)) {
        return std::nullopt;
    }
    return NoteCamera{notePosition(requiredIn(*node, "position")),
                      std::fmod(noteNumber(requiredIn(*node, "heading"), limits::degrees), 360),
                      noteNumber(requiredIn(*node, "pitch"), 90)};
}

std::optional<std::uint64_t> noteSeed(const std::optional<Node>& node) {
    if (!node) {
        return std::nullopt;
    }
    const std::string text = node->json.is_string() ? node->json.get<std::string>() : "";
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    node->expect(error == std::errc() && end == text.data() + text.size(),
                 "Write a whole number in quotes, such as \"7\"."_msg);
    return seed;
}

std::map<std::string, double> noteParameters(const std::optional<Node>& node) {
    std::map<std::string, double> held;
    if (!node || !isObject(*node)) {
        return held;
    }
    if (node->json.size() > limits::parameters) {
        node->fail("There are more parameters here than a project can have."_msg,
                   "Save the notes from the review page again."_msg);
        return held;
    }
    for (auto entry = node->json.begin(); entry != node->json.end(); ++entry) {
        read(node->member(entry.key(), *entry), held[entry.key()]);
    }
    return held;
}

std::string noteId(const std::optional<Node>& node) {
    std::string id;
    if (node && node->expect(node->json.is_string(), "Write text in quotes."_msg)) {
        read(*node, id);
        if (id.size() != 16 || id.find_first_not_of("0123456789abcdef") != std::string::npos) {
            node->fail("%1 is not a note's id."_msg(inQuotes(id)),
                       "Write 16 digits from 0 to 9 and a to f."_msg);
        }
    }
    return id;
}

std::string noteEdited(const std::optional<Node>& node) {
    std::string text = noteText(node, limits::nameBytes);
    if (const Result<GameTime> time = editedTime(text); !time && node && node->json.is_string()) {
        node->reading.problems.add(node->place, time);
    }
    return text;
}

SavedNote savedNote(const Node& node) {
    return {.time = std::llround(noteNumber(requiredIn(node, "time"), 1.0 * maxGameTime)),
            .text = noteText(requiredIn(node, "text"), mostNoteBytes),
            .review = {.id = noteId(requiredIn(node, "id")),
                       .author = noteText(optionalIn(node, "author"), mostAuthorBytes),
                       .edited = noteEdited(requiredIn(node, "edited")),
                       .place = notePosition(requiredIn(node, "place")),
                       .camera = noteCamera(optionalIn(node, "camera")),
                       .seed = noteSeed(optionalIn(node, "seed")),
                       .set = noteParameters(optionalIn(node, "parameters"))}};
}

std::vector<SavedNote> savedNotes(const std::optional<Node>& list) {
    std::vector<SavedNote> notes;
    if (!list || !list->expect(list->json.is_array(), "Write a list, as [...]."_msg)) {
        return notes;
    }
    if (list->json.size() > mostNotesInFile) {
        list->fail(
            "There are %1 notes, and a file may hold %2."_msg(list->json.size(), mostNotesInFile),
            "Divide them among several files."_msg);
        return notes;
    }
    std::set<std::string> ids;
    for (std::size_t index = 0; index < list->json.size() && !list->reading.problems.full();
         ++index) {
        const Node node{list->json[index], list->place.item(index), list->reading};
        if (!isObject(node)) {
            continue;
        }
        const std::string& id = notes.emplace_back(savedNote(node)).review.id;
        if (!id.empty() && !ids.insert(id).second) {
            node.fail("The id %1 is used twice."_msg(inQuotes(id)),
                      "Save the notes from the review page again."_msg);
        }
    }
    return notes;
}

Problem notNotes() {
    return {"", "This is not a file of notes from a review page."_msg,
            "Ask the reviewer to save their notes from the page, and to send that file."_msg};
}

} // namespace

bool looksLikeNotes(std::string_view text) {
    const std::size_t start = text.find_first_not_of("\xef\xbb\xbf \t\r\n");
    return start != std::string_view::npos && text[start] == '{' &&
           text.find("\"almanac_notes\"") != std::string_view::npos;
}

Result<NotesFile> readNotes(std::string_view json) {
    if (!looksLikeNotes(json)) {
        return notNotes();
    }
    const Result<Json> tree = parseJson(json);
    if (!tree) {
        return tree.problems();
    }
    Reading reading;
    const Node root{*tree, "", reading};
    const std::optional<Node> format = optionalIn(root, notesKey);
    if (!format) {
        return notNotes();
    }
    if (format->json.is_number() && format->json > notesFormat) {
        return Problem{format->place, "These notes come from the page of a newer Almanac."_msg,
                       "Open it with a newer Almanac."_msg};
    }
    format->expect(format->json == notesFormat, "Write the number %1."_msg(notesFormat));
    NotesFile file{noteText(optionalIn(root, "title"), mostNotesFileBytes),
                   savedNotes(requiredIn(root, "notes"))};
    if (!reading.problems.empty()) {
        return reading.problems.problems();
    }
    return file;
}

Result<GameTime> editedTime(const std::string& text) {
    static const Calendar earth;
    return parseTime(earth, Place{}, text);
}

} // namespace almanac::doc
