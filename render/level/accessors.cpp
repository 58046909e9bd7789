#include "render/level/accessors.h"

#include <QtEndian>

namespace almanac::render {

namespace {

LevelError brokenAccessor(int accessor) {
    return {Gltf::tr("accessors[%1] has the wrong type, or reaches past its data.").arg(accessor)};
}

template <class T> double componentAt(const unsigned char* bytes, bool normalized) {
    const auto number = static_cast<double>(qFromLittleEndian<T>(bytes));
    return normalized && std::is_integral_v<T>
               ? std::max(number / std::numeric_limits<T>::max(), -1.0)
               : number;
}

/// Elements that lie evenly in a buffer view.
class Elements {
public:
    Elements(const tinygltf::Model& model, int index, const tinygltf::Accessor& layout)
        : m_bytes(viewBytes(model, layout.bufferView)), m_offset(layout.byteOffset),
          m_stride(layout.ByteStride(model.bufferViews[layout.bufferView])),
          m_size(tinygltf::GetComponentSizeInBytes(layout.componentType)),
          m_width(tinygltf::GetNumComponentsInType(layout.type)), m_read(reader(layout)),
          m_normalized(layout.normalized) {
        if (m_read == nullptr || m_width < 1 || m_stride < m_size * m_width ||
            (layout.count > 0 &&
             m_offset + (layout.count - 1) * m_stride + m_size * m_width > m_bytes.size())) {
            throw brokenAccessor(index);
        }
    }

    /// Only a matrix has more than the one column.
    glm::dvec4 at(std::size_t element, int column = 0) const {
        const std::size_t start = m_offset + element * m_stride + 4 * column * m_size;
        glm::dvec4 value(1);
        for (int i = 0; i < std::min(m_width, 4); ++i) {
            value[i] = m_read(&m_bytes[start + i * m_size], m_normalized);
        }
        return value;
    }

private:
    using Reader = double (*)(const unsigned char*, bool);

    static Reader reader(const tinygltf::Accessor& layout) {
        switch (layout.componentType) {
        case TINYGLTF_COMPONENT_TYPE_BYTE:
            return componentAt<qint8>;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
            return componentAt<quint8>;
        case TINYGLTF_COMPONENT_TYPE_SHORT:
            return componentAt<qint16>;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
            return componentAt<quint16>;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
            return componentAt<quint32>;
        case TINYGLTF_COMPONENT_TYPE_FLOAT:
            return componentAt<float>;
        default:
            return nullptr;
        }
    }

    std::span<const unsigned char> m_bytes;
    std::size_t m_offset;
    int m_stride;
    int m_size;
    int m_width;
    Reader m_read;
    bool m_normalized;
};

template <class T, class Convert>
std::vector<T> readAccessor(const tinygltf::Model& model, int index, Convert convert) {
    tinygltf::Accessor layout = itemOf(model.accessors, index, "accessors");
    const bool isMatrix = tinygltf::GetNumComponentsInType(layout.type) > 4;
    if (layout.count > 3 * level_limits::triangles ||
        (std::is_same_v<T, glm::mat4> ? layout.type != TINYGLTF_TYPE_MAT4 : isMatrix)) {
        throw brokenAccessor(index);
    }
    std::vector<T> values(layout.count, T(0));
    if (layout.bufferView != -1) {
        const Elements elements(model, index, layout);
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] = convert(elements, i);
        }
    }
    if (const auto sparse = layout.sparse; sparse.isSparse) {
        layout.count = sparse.count;
        layout.bufferView = sparse.values.bufferView;
        layout.byteOffset = sparse.values.byteOffset;
        const Elements replacements(model, index, layout);
        layout.bufferView = sparse.indices.bufferView;
        layout.byteOffset = sparse.indices.byteOffset;
        layout.componentType = sparse.indices.componentType;
        layout.type = TINYGLTF_TYPE_SCALAR;
        layout.normalized = false;
        const Elements places(model, index, layout);
        for (std::size_t i = 0; i < layout.count; ++i) {
            const double place = places.at(i).x;
            if (std::isnan(place) || place < 0 || place >= static_cast<double>(values.size())) {
                throw brokenAccessor(index);
            }
            values[static_cast<std::size_t>(place)] = convert(replacements, i);
        }
    }
    return values;
}

} // namespace

std::span<const unsigned char> viewBytes(const tinygltf::Model& model, int view) {
    const tinygltf::BufferView& range = itemOf(model.bufferViews, view, "bufferViews");
    const std::span bytes(itemOf(model.buffers, range.buffer, "buffers").data);
    if (range.byteOffset > bytes.size() || range.byteLength > bytes.size() - range.byteOffset) {
        throw LevelError{Gltf::tr("bufferViews[%1] reaches past its buffer.").arg(view)};
    }
    return bytes.subspan(range.byteOffset, range.byteLength);
}

std::vector<vec4> readVectors(const tinygltf::Model& model, int accessor) {
    return readAccessor<vec4>(model, accessor,
                              [](const Elements& all, std::size_t i) { return vec4(all.at(i)); });
}

std::vector<glm::mat4> readMatrices(const tinygltf::Model& model, int accessor) {
    return readAccessor<glm::mat4>(model, accessor, [](const Elements& all, std::size_t i) {
        return glm::mat4(all.at(i, 0), all.at(i, 1), all.at(i, 2), all.at(i, 3));
    });
}

std::vector<std::uint32_t> readIndices(const tinygltf::Model& model, int accessor) {
    const tinygltf::Accessor& layout = itemOf(model.accessors, accessor, "accessors");
    if (layout.type != TINYGLTF_TYPE_SCALAR ||
        layout.componentType == TINYGLTF_COMPONENT_TYPE_FLOAT) {
        throw brokenAccessor(accessor);
    }
    return readAccessor<std::uint32_t>(model, accessor, [](const Elements& all, std::size_t i) {
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(all.at(i).x));
    });
}

} // namespace almanac::render
