#pragma once

#include "plugins/host/importer.h"

namespace almanac::host {

/// A plugin's reader, which speaks JSON, as an importer of documents. What it gives is validated.
class PluginImporter : public Importer {
public:
    explicit PluginImporter(plugin::Reader reader) : m_reader(std::move(reader)) {}

    QString format() const override { return m_reader.name; }
    QString title() const override { return m_reader.title; }
    QStringList suffixes() const override { return m_reader.suffixes; }
    Match matches(const QByteArray& bytes) const override;
    Result<Imported> read(const ImportRequest& request) const override;

private:
    plugin::Reader m_reader;
};

} // namespace almanac::host
