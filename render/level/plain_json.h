#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace almanac::render {

/// A buffer that is a file of its own, which may be longer than the buffer.
struct BufferFile {
    std::string uri;
    std::size_t length;
};

/// tinygltf takes less than glTF allows. This is the same model in the terms that it does take.
struct PlainJson {
    /// For text that surveyJson() has passed.
    explicit PlainJson(std::string_view original);

    std::string text;
    std::vector<BufferFile> bufferFiles; ///< In order.
};

} // namespace almanac::render
