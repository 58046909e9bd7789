#pragma once

#include "runtime/base/heap.h"

#include <cstdint>
#include <string_view>

namespace almanac {

/// Reads typed text from the left, in any letter case and with no locale.
class Scanner {
public:
    struct Digits {
        std::int64_t value = 0; ///< Stops growing past 1e17.
        int count = 0;
    };

    /// Blanks around the text are dropped.
    explicit Scanner(std::string_view text);

    bool atEnd() const { return m_rest.empty(); }
    /// The next character as it was typed, or 0 at the end.
    char peek() const { return atEnd() ? '\0' : m_rest.front(); }
    /// Passes over a word, given in lower case, if it comes next.
    bool take(std::string_view word);
    /// True if there were any.
    bool skipBlanks();
    /// 1 or -1 for a sign, and 0 for none.
    int sign();
    Digits digits();
    /// The digits after a decimal mark, as a number from 0 to 1.
    double fraction();
    /// In lower case.
    String letters();

private:
    std::string_view m_rest;
};

/// In quotation marks, and cut if it is long.
String quotedText(std::string_view text);

} // namespace almanac
