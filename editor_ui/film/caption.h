#pragma once

#include "editor_ui/film/order.h"

#include <QImage>

namespace almanac::editor {

/// What is written along the foot of a picture.
struct Caption {
    QString date;
    QString weather; ///< Empty on the globe, which shows no one place.
};

/// Of the coordinator's present, at a point of the map.
Caption captionOf(const Order& order, Coordinator& coordinator, Vec3 eye);
/// In letters that go by the picture's size.
void drawCaption(QImage& picture, const Caption& caption);

} // namespace almanac::editor
