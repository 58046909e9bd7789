#pragma once

#include "runtime/base/heap.h"

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace almanac {

class Message;

/// Whole English sentences, with the gaps %1 to %9. Only a literal makes one, so a test finds every
/// one in the sources and asks for its translation:
///
///     "There is no weather %1."_msg(inQuotes(id))
class Pattern {
public:
    constexpr std::string_view english() const { return m_english; }

    /// Fills the gaps with users' text, whole numbers and other messages. A bare literal does not
    /// compile, as its words would stay in English.
    template <class... Arguments> Message operator()(const Arguments&... arguments) const;

private:
    friend class Message;
    friend constexpr Pattern operator""_msg(const char* english, std::size_t);

    constexpr explicit Pattern(const char* english) : m_english(english) {}

    const char* m_english;
};

constexpr Pattern operator""_msg(const char* english, std::size_t) { return Pattern(english); }

/// What there is to say, before a language is chosen. Immutable, and cheap to copy.
class Message {
public:
    using Translate = String (*)(std::string_view english);

    /// Says nothing.
    Message() = default;
    Message(Pattern pattern) : m_pattern(pattern.m_english) {}

    /// Text that another has worded: a plugin, the system, or Qt's tr(). It is shown as it is.
    static Message worded(String text);
    static Message worded(const char* literal) = delete;

    bool empty() const { return m_pattern == nullptr && m_filling == nullptr; }

    /// In English, or with each pattern passed through `translate`.
    String text(Translate translate = nullptr) const;

    bool operator==(const Message& other) const;

private:
    friend class Pattern;
    struct Filling;

    Message(Pattern pattern, std::initializer_list<Message> arguments);

    static Message argument(Message message) { return message; }
    static Message argument(std::string_view text);
    static Message argument(const char* literal) = delete;
    template <class Whole, std::enable_if_t<std::is_integral_v<Whole>, int> = 0>
    static Message argument(Whole number) {
        return worded(wholeText(number));
    }

    const char* m_pattern = nullptr;
    std::shared_ptr<const Filling> m_filling;
};

template <class... Arguments> Message Pattern::operator()(const Arguments&... arguments) const {
    return Message(*this, {Message::argument(arguments)...});
}

/// Puts the parts in place of %1 to %9. What looks like a gap within a part stays as it is.
String fillGaps(std::string_view pattern, const Vector<String>& parts);

/// The most whole UTF-8 characters from its start that fit in so many bytes.
std::string_view cutText(std::string_view text, std::size_t byteCount);

/// A user's text made fit for one line of a message: cut if it is long, with no control characters.
String excerpt(std::string_view text, std::size_t mostBytes = 64);

} // namespace almanac
