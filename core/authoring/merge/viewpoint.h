#pragma once

#include "authoring/merge/sides.h"

namespace almanac::doc {

/// One thing in the base, on the side that may have changed a meaning, and on the other.
template <class T> struct Three {
    const T& base;
    const T& side;
    const T& other;

    /// Whether the side has a new `frame`, which the other did not work in.
    template <class Read> bool shifts(Read frame) const {
        return std::invoke(frame, side) != std::invoke(frame, base) &&
               std::invoke(frame, side) != std::invoke(frame, other);
    }
    template <class Read> bool otherChanged(Read numbers) const {
        return std::invoke(numbers, other) != std::invoke(numbers, base);
    }
};

template <class Entry, class Visit>
void forEachInAll(const std::vector<Entry>& base, const std::vector<Entry>& side,
                  const std::vector<Entry>& other, Visit visit) {
    const auto sides = byUid(side);
    const auto others = byUid(other);
    for (const Entry& entry : base) {
        const auto* second = itemAt(sides, uidOf(entry));
        const auto* third = itemAt(others, uidOf(entry));
        if (second != nullptr && third != nullptr) {
            visit(Three<std::remove_cvref_t<decltype(*second)>>{viewed(entry), *second, *third});
        }
    }
}

/// A merge as seen from the side that may have changed what the other's edits mean.
class Viewpoint {
public:
    Viewpoint(Sides& sides, bool ours)
        : m_sides(sides), m_side(ours ? sides.ours : sides.theirs),
          m_all{sides.base, m_side.document, (ours ? sides.theirs : sides.ours).document},
          m_who(ours ? "Ours" : "Theirs"), m_whose(ours ? "theirs" : "ours") {}

protected:
    template <class ListIn, class Visit> void each(ListIn listIn, Visit visit) {
        forEachInAll(std::invoke(listIn, m_all.base), std::invoke(listIn, m_all.side),
                     std::invoke(listIn, m_all.other), visit);
    }

    /// The two versions of this place conflict.
    void keepWhole(const std::string& place, const std::string& did, const std::string& set) {
        m_sides.whole.emplace(place, m_who + ' ' + did + ", and " + m_whose + " set " + set + ".");
    }

    void addDoubt(const std::string& place, const std::string& did) {
        m_sides.doubts.push_back({place,
                                  m_who + ' ' + did + ", and " + m_whose + " set this before that.",
                                  "Check that it still says what was meant."});
    }

    Sides& m_sides;
    const Matched& m_side;
    Three<Document> m_all;
    std::string m_who;
    std::string m_whose;
};

} // namespace almanac::doc
