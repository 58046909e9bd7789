#pragma once

#include "authoring/document/document.h"
#include "runtime/base/result.h"

#include <QtPlugin>

namespace almanac::host {

/// What an exporter plugin implements. It only makes bytes: the host writes them, atomically.
class Exporter {
public:
    virtual ~Exporter() = default;

    virtual QString format() const = 0; ///< As `almanac export --format` takes it: "pack".
    virtual QString title() const = 0;  ///< For menus and file dialogs.
    virtual QString suffix() const = 0; ///< Without the dot.

    /// The document may be invalid.
    virtual Result<QByteArray> bytes(const doc::Document& document) const = 0;
};

} // namespace almanac::host

/// The number rises whenever this class or the document changes; other versions are not loaded.
#define ALMANAC_EXPORTER_IID "almanac.Exporter/1"

Q_DECLARE_INTERFACE(almanac::host::Exporter, ALMANAC_EXPORTER_IID)
