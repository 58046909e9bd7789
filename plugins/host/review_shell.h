#pragma once

#include "runtime/base/result.h"

#include <QByteArray>
#include <QString>

namespace almanac::host {

/// A review page with no world in it, as plugins/review builds it and the program carries it.
class ReviewShell {
public:
    /// From beside the program, unless another file is named.
    static Result<ReviewShell> load(const QString& path = {});

    /// The data is JSON. Neither it nor the title can be taken for markup.
    QByteArray filled(const QString& title, const QByteArray& data) const;

private:
    explicit ReviewShell(QByteArray html) : m_html(std::move(html)) {}

    QByteArray m_html;
};

/// A recognizer for replace.h.
bool isReviewPage(const QByteArray& bytes);

} // namespace almanac::host
