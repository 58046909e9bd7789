#include "render/level/materials.h"

#include "render/level/accessors.h"

#include <QBuffer>
#include <QImageReader>

namespace almanac::render {

namespace {

float numberOr(const tinygltf::Value& value, float fallback) {
    return value.IsNumber() ? static_cast<float>(value.GetNumberAsDouble()) : fallback;
}

vec2 pairOr(const tinygltf::Value& value, float fallback) {
    return value.ArrayLen() == 2
               ? vec2(numberOr(value.Get(0), fallback), numberOr(value.Get(1), fallback))
               : vec2(fallback);
}

void readTexture(Look& look, const tinygltf::Model& model, const tinygltf::TextureInfo& info) {
    const tinygltf::Texture& texture = itemOf(model.textures, info.index, "textures");
    look.image = texture.source;
    look.uvSet = info.texCoord;
    if (texture.sampler != -1) {
        const tinygltf::Sampler& sampler = itemOf(model.samplers, texture.sampler, "samplers");
        const auto wrap = [](int mode) {
            return mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? 1
                   : mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? 2
                                                                   : 0;
        };
        look.sampling = wrap(sampler.wrapS) + 4 * wrap(sampler.wrapT) +
                        (sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST ? 16 : 0);
    }
    const auto extension = info.extensions.find("KHR_texture_transform");
    if (extension != info.extensions.end() && extension->second.IsObject()) {
        const tinygltf::Value& transform = extension->second;
        const float angle = numberOr(transform.Get("rotation"), 0);
        const vec2 scale = pairOr(transform.Get("scale"), 1);
        look.uvTransform = {vec3(std::cos(angle), -std::sin(angle), 0) * scale.x,
                            vec3(std::sin(angle), std::cos(angle), 0) * scale.y,
                            vec3(pairOr(transform.Get("offset"), 0), 1)};
        const tinygltf::Value& set = transform.Get("texCoord");
        look.uvSet = set.IsInt() ? set.GetNumberAsInt() : look.uvSet;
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
    const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    for (int i = 0; i < 4 && i < std::ssize(pbr.baseColorFactor); ++i) {
        look.color[i] = static_cast<float>(std::clamp(pbr.baseColorFactor[i], 0.0, 1.0));
    }
    // Above 0.86 the weather takes a surface for soil, and most exporters write 1 by default.
    look.roughness = static_cast<float>(std::clamp(pbr.roughnessFactor, 0.05, 0.85));
    if (pbr.baseColorTexture.index != -1) {
        readTexture(look, model, pbr.baseColorTexture);
    }
    const bool isBlended = source.alphaMode == "BLEND";
    look.isGlass = isBlended && look.color.a < 0.5F;
    look.isCutOut =
        isBlended ? !look.isGlass : source.alphaMode == "MASK" && source.alphaCutoff > 0;
    if (look.isCutOut && !isBlended) {
        look.color.a *= static_cast<float>(0.5 / std::max(source.alphaCutoff, 1e-3));
    }
    return look;
}

Picture decodeImage(const Gltf& gltf, int image, bool keepAlpha, int largestSide) {
    QImage decoded(1, 1, QImage::Format_RGBA8888);
    decoded.fill(Qt::white);
    if (image != -1) {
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
        if (!reader.read(&decoded)) {
            throw LevelError{Gltf::tr("%1 cannot be read: %2.").arg(name, reader.errorString())};
        }
        decoded.convertTo(QImage::Format_RGBA8888);
    }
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
