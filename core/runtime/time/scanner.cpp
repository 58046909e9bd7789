#include "runtime/time/scanner.h"

#include "runtime/base/message.h"

#include <algorithm>

namespace almanac {

namespace {

constexpr std::string_view blankCharacters = " \t\r\n";

bool isDecimalDigit(char letter) { return letter >= '0' && letter <= '9'; }

char lowerCased(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

} // namespace

Scanner::Scanner(std::string_view text)
    : m_rest(text.substr(0, text.find_last_not_of(blankCharacters) + 1)) {
    skipBlanks();
}

bool Scanner::take(std::string_view word) {
    const bool found =
        m_rest.size() >= word.size() &&
        std::equal(word.begin(), word.end(), m_rest.begin(),
                   [](char wanted, char typed) { return wanted == lowerCased(typed); });
    if (found) {
        m_rest.remove_prefix(word.size());
    }
    return found;
}

bool Scanner::skipBlanks() {
    const std::size_t count = std::min(m_rest.find_first_not_of(blankCharacters), m_rest.size());
    m_rest.remove_prefix(count);
    return count > 0;
}

int Scanner::sign() {
    // Typeset pages write the second kind of minus.
    if (take("-") || take("−")) {
        return -1;
    }
    return take("+") ? 1 : 0;
}

Scanner::Digits Scanner::digits() {
    Digits digits;
    for (; isDecimalDigit(peek()); m_rest.remove_prefix(1)) {
        if (digits.value <= 100'000'000'000'000'000) {
            digits.value = digits.value * 10 + (peek() - '0');
        }
        ++digits.count;
    }
    return digits;
}

double Scanner::fraction() {
    double numerator = 0;
    double denominator = 1;
    for (; isDecimalDigit(peek()); m_rest.remove_prefix(1)) {
        if (denominator < 1e15) {
            numerator = numerator * 10 + (peek() - '0');
            denominator *= 10;
        }
    }
    return numerator / denominator;
}

String Scanner::letters() {
    String word;
    for (; lowerCased(peek()) >= 'a' && lowerCased(peek()) <= 'z'; m_rest.remove_prefix(1)) {
        word += lowerCased(peek());
    }
    return word;
}

String quotedText(std::string_view text) {
    const std::string_view shown = cutText(text, 64);
    String quoted = "\"";
    quoted += shown;
    quoted += shown.size() < text.size() ? "...\"" : "\"";
    return quoted;
}

} // namespace almanac
