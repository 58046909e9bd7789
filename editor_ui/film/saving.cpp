#include "editor_ui/film/saving.h"

#include "editor_ui/film/studio_process.h"
#include "plugins/host/film_writer.h"
#include "plugins/host/own_outputs.h"
#include "render/sound/signal.h"

#include <QBuffer>

namespace almanac::editor {

Problems saveFilm(Order order, host::FilmFormat format, const QString& path, host::Consent consent,
                  const doc::Progress& progress) {
    if (Problems refusal = order.reel.refusal(); !refusal.empty()) {
        return refusal;
    }
    order.still.size = host::filmSize(format, order.still.size);
    order.hasSound = order.hasSound && host::holdsSound(format);
    double done = 0;
    const auto goesOn = [&] { return doc::goOn(progress, done); };
    const auto writer =
        host::FilmWriter::open({path, host::isOwnFilm, consent},
                               {format, order.still.size, order.reel.framesPerSecond,
                                order.hasSound ? render::soundRate : 0},
                               {goesOn});
    if (!writer) {
        return writer.problems();
    }
    const Problems problems = shootApart(
        order,
        [&](const Take& take) {
            return (*writer)->add({take.picture.constBits(), take.picture.sizeInBytes()},
                                  take.sound);
        },
        [&](double share) {
            // The encoder is some frames behind.
            done = 0.99 * share;
            return goesOn();
        });
    return problems.empty() ? (*writer)->finish() : problems;
}

Problems savePicture(const QImage& picture, const QString& path, host::Consent consent) {
    QBuffer png;
    if (!picture.save(&png, "png")) {
        return {{"", "The picture could not be made."_msg, "Choose a smaller size."_msg}};
    }
    return host::writeTarget({path, host::isRenderedPicture, consent}, png.data());
}

} // namespace almanac::editor
