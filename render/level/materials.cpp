#include "render/level/materials.h"

#include "render/level/accessors.h"
#include "render/level/extensions.h"

#include <QBuffer>
#include <QImageReader>

namespace almanac::render {

namespace {

float numberOr(const tinygltf::Value& value, float fallback) {
    return value.IsNumber() ? static_cast<float>(value.GetNumberAsDouble()) : fallback;
}

template <class Vector> Vector vectorOr(const tinygltf::Value& value, float fallback) {
    Vector vector(fallback);
    for (int i = 0; std::cmp_equal(value.ArrayLen(), Vector::length()) && i < Vector::length();
         ++i) {
        vector[i] = numberOr(value.Get(i), fallback);
    }
    return vector;
}

/// A texture of an extension, as tinygltf gives those of glTF itself.
tinygltf::TextureInfo textureInfoOf(const tinygltf::Value& value) {
    const auto whole = [&](const char* key, int fallback) {
        return memberOf(value, key).IsInt() ? memberOf(value, key).GetNumberAsInt() : fallback;
    };
    tinygltf::TextureInfo info;
    info.index = whole("index", -1);
    info.texCoord = whole("texCoord", 0);
    info.extensions["KHR_texture_transform"] =
        memberOf(memberOf(value, "extensions"), "KHR_texture_transform");
    return info;
}

int imageOf(const tinygltf::Model& model, const tinygltf::TextureInfo& info) {
    const tinygltf::Texture& texture = itemOf(model.textures, info.index, "textures");
    if (texture.source == -1 && !texture.extensions.empty()) {
        throw LevelError{
            Gltf::tr("textures[%1] needs the extension %2. Export the textures as PNG or JPEG.")
                .arg(info.index)
                .arg(QString::fromStdString(texture.extensions.begin()->first).left(80))};
    }
    return texture.source;
}

TextureLayout layoutOf(const tinygltf::Model& model, const tinygltf::TextureInfo& info) {
    const auto transform = [&](const char* key) -> const tinygltf::Value& {
        return extensionOf(info.extensions, "KHR_texture_transform", key);
    };
    const float angle = numberOr(transform("rotation"), 0);
    const auto scale = vectorOr<vec2>(transform("scale"), 1);
    TextureLayout layout{transform("texCoord").IsInt() ? transform("texCoord").GetNumberAsInt()
                                                       : info.texCoord,
                         {vec3(std::cos(angle), -std::sin(angle), 0) * scale.x,
                          vec3(std::sin(angle), std::cos(angle), 0) * scale.y,
                          vec3(vectorOr<vec2>(transform("offset"), 0), 1)}};
    if (const int index = itemOf(model.textures, info.index, "textures").sampler; index != -1) {
        const tinygltf::Sampler& sampler = itemOf(model.samplers, index, "samplers");
        const auto wrap = [](int mode) {
            return mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? 1
                   : mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? 2
                                                                   : 0;
        };
        layout.sampling = wrap(sampler.wrapS) + 4 * wrap(sampler.wrapT) +
                          (sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST ? 16 : 0);
    }
    return layout;
}

void readSurface(Look& look, const tinygltf::Model& model, const tinygltf::Material& source) {
    constexpr const char* glossy = "KHR_materials_pbrSpecularGlossiness";
    const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    tinygltf::TextureInfo texture = pbr.baseColorTexture;
    for (int i = 0; i < 4 && i < std::ssize(pbr.baseColorFactor); ++i) {
        look.color[i] = static_cast<float>(pbr.baseColorFactor[i]);
    }
    look.roughness = static_cast<float>(pbr.roughnessFactor);
    if (source.extensions.contains(glossy)) {
        look.color = vectorOr<vec4>(extensionOf(source.extensions, glossy, "diffuseFactor"), 1);
        look.roughness =
            1 - numberOr(extensionOf(source.extensions, glossy, "glossinessFactor"), 1);
        texture = textureInfoOf(extensionOf(source.extensions, glossy, "diffuseTexture"));
    }
    look.color = glm::clamp(look.color, 0.F, 1.F);
    // Above 0.86 the weather takes a surface for soil, and most exporters write 1 by default.
    look.roughness = std::clamp(look.roughness, 0.05F, 0.85F);
    if (texture.index != -1) {
        look.image = imageOf(model, texture);
        look.texture = layoutOf(model, texture);
    }
}

/// The share of each primary that is left after the glass's thickness.
vec3 attenuationOf(const tinygltf::Material& source) {
    const auto volume = [&](const char* key) -> const tinygltf::Value& {
        return extensionOf(source.extensions, "KHR_materials_volume", key);
    };
    const float distance = numberOr(volume("attenuationDistance"), 0);
    const float depth = distance > 0 ? numberOr(volume("thicknessFactor"), 0) / distance : 0;
    const vec3 color = glm::clamp(vectorOr<vec3>(volume("attenuationColor"), 1), 0.F, 1.F);
    return depth > 0 ? glm::pow(color, vec3(depth)) : vec3(1);
}

void readTransmission(Look& look, const tinygltf::Model& model, const tinygltf::Material& source) {
    const auto glass = [&](const char* key) -> const tinygltf::Value& {
        return extensionOf(source.extensions, "KHR_materials_transmission", key);
    };
    // Metal lets nothing through. A map of it is not read, and is taken to leave the glass clear.
    const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    const double metal = pbr.metallicRoughnessTexture.index == -1 ? pbr.metallicFactor : 0;
    look.transmission = std::clamp(numberOr(glass("transmissionFactor"), 0), 0.F, 1.F) *
                        static_cast<float>(1 - std::clamp(metal, 0.0, 1.0));
    if (look.transmission == 0) {
        return;
    }
    look.color *= vec4(glm::mix(vec3(1), attenuationOf(source), look.transmission), 1);
    if (const auto texture = textureInfoOf(glass("transmissionTexture")); texture.index != -1) {
        const TextureLayout own = layoutOf(model, texture);
        look.transmissionImage = imageOf(model, texture);
        look.texture = look.image == -1 ? own : look.texture;
        look.hasTwoLayouts =
            own.uvSet != look.texture.uvSet || own.uvTransform != look.texture.uvTransform;
    }
}

QByteArray encodedImage(const Gltf& gltf, const tinygltf::Image& image) {
    if (!image.uri.empty()) {
        return gltf.readBeside(image.uri);
    }
    const auto bytes =
        image.bufferView == -1 ? std::span(image.image) : viewBytes(gltf.model, image.bufferView);
    return QByteArray::fromRawData(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
}

} // namespace

Look lookOf(const tinygltf::Model& model, int material) {
    Look look;
    if (material == -1) {
        look.color = {0.5F, 0.5F, 0.5F, 1};
        return look;
    }
    const tinygltf::Material& source = itemOf(model.materials, material, "materials");
    readSurface(look, model, source);
    readTransmission(look, model, source);
    look.isDoubleSided = source.doubleSided;
    if (source.alphaMode == "BLEND") {
        look.alpha = Look::Alpha::Blend;
    } else if (source.alphaMode == "MASK" && source.alphaCutoff > 0) {
        look.alpha = Look::Alpha::Mask;
        look.color.a *= static_cast<float>(0.5 / std::max(source.alphaCutoff, 1e-3));
    }
    return look;
}

Picture decodeImage(const Gltf& gltf, int image, bool keepAlpha, int largestSide) {
    const tinygltf::Image& source = itemOf(gltf.model.images, image, "images");
    const QString name = source.uri.empty() ? QStringLiteral("images[%1]").arg(image)
                                            : '"' + QString::fromStdString(source.uri) + '"';
    QByteArray bytes = encodedImage(gltf, source);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    if (reader.format() != "png" && reader.format() != "jpeg") {
        throw LevelError{Gltf::tr("%1 is neither PNG nor JPEG.").arg(name)};
    }
    const QSize size = reader.size();
    const int side = std::max(size.width(), size.height());
    if (side > level_limits::textureSide) {
        throw LevelError{Gltf::tr("%1 is larger than the limit of %2 pixels a side.")
                             .arg(name, QString::number(level_limits::textureSide))};
    }
    if (side > largestSide) {
        reader.setScaledSize(size.boundedTo({largestSide, largestSide}));
    }
    QImage decoded;
    if (!reader.read(&decoded)) {
        throw LevelError{Gltf::tr("%1 cannot be read: %2.").arg(name, reader.errorString())};
    }
    decoded.convertTo(QImage::Format_RGBA8888);
    Picture picture(decoded.width(), decoded.height());
    std::copy_n(reinterpret_cast<const glm::u8vec4*>(decoded.constBits()), picture.pixels.size(),
                picture.pixels.begin());
    if (!keepAlpha) {
        for (glm::u8vec4& texel : picture.pixels) {
            texel.a = 255;
        }
    }
    return picture;
}

} // namespace almanac::render
