#include "runtime/base/message.h"

namespace almanac {

/// A pattern's arguments, or else the text that stands in place of a pattern.
struct Message::Filling {
    Vector<Message> arguments;
    String text;
};

Message::Message(Pattern pattern, std::initializer_list<Message> arguments)
    : m_pattern(pattern.m_english), m_filling(makeShared<Filling>(Filling{arguments, {}})) {}

Message Message::worded(String text) {
    Message message;
    if (!text.empty()) {
        message.m_filling = makeShared<Filling>(Filling{{}, std::move(text)});
    }
    return message;
}

Message Message::argument(std::string_view text) { return worded(String(text)); }

String Message::text(Translate translate) const {
    if (m_pattern == nullptr) {
        return m_filling ? m_filling->text : String();
    }
    Vector<String> parts(m_filling ? m_filling->arguments.size() : 0);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        parts[index] = m_filling->arguments[index].text(translate);
    }
    return translate ? fillGaps(translate(m_pattern), parts) : fillGaps(m_pattern, parts);
}

bool Message::operator==(const Message& other) const { return text() == other.text(); }

String fillGaps(std::string_view pattern, const Vector<String>& parts) {
    String text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool marked = pattern[at] == '%' && at + 1 < pattern.size();
        const auto part = marked ? static_cast<std::size_t>(pattern[at + 1] - '1') : parts.size();
        if (part < parts.size()) {
            text += parts[part];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

std::string_view cutText(std::string_view text, std::size_t byteCount) {
    const auto continuesCharacter = [text](std::size_t index) {
        return index < text.size() && (static_cast<unsigned char>(text[index]) & 0xc0U) == 0x80U;
    };
    while (byteCount > 0 && continuesCharacter(byteCount)) {
        --byteCount;
    }
    return text.substr(0, byteCount);
}

String excerpt(std::string_view text, std::size_t mostBytes) {
    String shown(cutText(text, mostBytes));
    for (char& byte : shown) {
        byte = static_cast<unsigned char>(byte) < ' ' || byte == 127 ? '?' : byte;
    }
    return shown.size() < text.size() ? shown + "..." : shown;
}

} // namespace almanac
