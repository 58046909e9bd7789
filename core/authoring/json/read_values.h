#pragma once

#include "authoring/json/layout.h"
#include "authoring/json/parse_json.h"
#include "authoring/text/problem_list.h"

/// Reading the parts of a project that are not objects. What is wrong is noted and left as it was.
namespace almanac::doc {

struct Reading {
    int format = 0;
    Document document;
    ProblemList problems;
    std::optional<Calendar> calendar; ///< The document's, once a date has needed it.
};

/// A JSON value, and where it is.
struct Node {
    const Json& json;
    Location place;
    Reading& reading;

    Node member(std::string_view key, const Json& value) const;
    Node item(std::size_t index) const;
    void fail(Message cause, Message remedy) const;
    /// Notes a wrong type unless the condition holds, and returns the condition.
    bool expect(bool condition, const Message& remedy) const;
};

void read(const Node& node, double& number);
void read(const Node& node, std::uint64_t& number);
void read(const Node& node, std::string& text);
void read(const Node& node, Vec2& point);
/// For all but a curve.
void readPlainAmount(const Node& node, Amount& amount);
void readTrack(const Node& node, Track& track, TrackAxis axis);

/// The value keeps its alternative.
void readField(const Node& node, const FieldInfo& field, FieldValue& value);

} // namespace almanac::doc
