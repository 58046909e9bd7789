#pragma once

#include "authoring/document/document.h"

#include <QString>

namespace almanac::editor::share {

/// The last two climates of a project that were shared, so that the next page can be compared with
/// what reviewers saw. Those of a project with a file are also kept with the designer's settings,
/// without their pictures: they then take the project's own.
class SharedVersions {
public:
    /// Does nothing if it has some already.
    void recall(const QString& projectPath);
    void add(const doc::Document& document, const QString& projectPath);

    bool empty() const { return m_versions.empty(); }
    /// The latest, or the one before if the latest has this very climate: saving a page again must
    /// not take its before away. There must be one.
    const doc::Document& before(const doc::Document& now) const;

private:
    std::vector<doc::Document> m_versions; ///< From the latest.
};

} // namespace almanac::editor::share
