#pragma once

#include "editor_ui/curves/edited_track.h"

namespace almanac::editor {

struct EditedKey : doc::Key {
    bool selected = false;
};

/// A track's keys, in order, with the selection among them.
using KeySet = std::vector<EditedKey>;

KeySet unselected(const doc::Track& keys);
doc::Track plainKeys(const KeySet& keys);
std::vector<std::size_t> selectedIndices(const KeySet& keys);
/// A key's number; 0 for a colour.
double numberOf(const doc::Key& key);

/// Changes each selected key, given with its index. They then go to whole seconds, wrap, keep to
/// the track's range and step aside from other keys.
KeySet changeSelected(const EditedTrack& track, KeySet keys,
                      const std::function<void(doc::Key&, std::size_t)>& change);
KeySet moveSelected(const EditedTrack& track, const KeySet& keys, double dx, double dy);
/// The new keys replace any at their positions, and become the selection.
KeySet insertKeys(const EditedTrack& track, KeySet keys, const doc::Track& added);
/// A key on the curve, or at the given level. It leaves as the key before it does.
KeySet addKey(const EditedTrack& track, const KeySet& keys, double x,
              std::optional<double> level = {});
/// A response or a clip keeps one key.
KeySet removeSelected(const EditedTrack& track, KeySet keys);
/// Free tangents start as the curve runs now.
KeySet setInterpolation(const EditedTrack& track, const KeySet& keys, Interpolation interpolation);
/// Free tangents with these slopes.
KeySet setSlopes(const EditedTrack& track, const KeySet& keys, double in, double out);
/// Joins tangents that were parted.
KeySet straightenTangents(const EditedTrack& track, const KeySet& keys);
/// Drops the selected keys that the curve can do without, if it may stray by `tolerance`.
KeySet simplifySelected(const EditedTrack& track, const KeySet& keys, double tolerance);
KeySet withAllSelected(KeySet keys, bool selected);
/// The keys stay where they are today, to the minute.
KeySet setAnchor(const EditedTrack& track, const KeySet& keys, Anchor anchor);

/// How steeply the curve leaves (side 1) or reaches (side -1) a key.
double slopeAt(const EditedTrack& track, const PlacedKeys& placed, std::size_t key, int side);

} // namespace almanac::editor
