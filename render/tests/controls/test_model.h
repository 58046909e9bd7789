#pragma once

#include "render/stage/mesh.h"

#include <QBuffer>
#include <QFile>
#include <QImage>
#include <QTemporaryDir>
#include <QtEndian>

#include <nlohmann/json.hpp>

namespace almanac::render {

/// A glTF model made in code, and the folder that it is saved in.
class TestModel {
public:
    using Json = nlohmann::json;

    /// Adds an item to one of the lists, such as "nodes", and gives its index.
    int add(const char* list, const Json& item) {
        json[list].push_back(item);
        return static_cast<int>(json[list].size()) - 1;
    }

    int addView(const QByteArray& data) {
        const Json view{{"buffer", 0}, {"byteOffset", bytes.size()}, {"byteLength", data.size()}};
        bytes += data + QByteArray(-data.size() & 3, 0);
        return add("bufferViews", view);
    }

    template <class T>
    int addAccessor(const std::vector<T>& items, const char* type, int component) {
        const int view = addView(QByteArray(reinterpret_cast<const char*>(items.data()),
                                            static_cast<qsizetype>(items.size() * sizeof(T))));
        return add("accessors", {{"bufferView", view},
                                 {"count", items.size()},
                                 {"type", type},
                                 {"componentType", component}});
    }

    int addMaterial(vec3 color, Json more = Json::object()) {
        more["pbrMetallicRoughness"]["baseColorFactor"] = {color.r, color.g, color.b, 1};
        return add("materials", more);
    }

    /// A white material with this texture.
    int addTextured(const QImage& image, Json more = Json::object()) {
        QBuffer png;
        image.save(&png, "png");
        const int source =
            add("images", {{"bufferView", addView(png.data())}, {"mimeType", "image/png"}});
        more["pbrMetallicRoughness"]["baseColorTexture"]["index"] =
            add("textures", {{"source", source}});
        return addMaterial(vec3(1), more);
    }

    /// A level square that reaches this far from its middle. Its texture's top is to the north.
    int addSquare(float reach, int material = -1) {
        const std::vector<vec3> corners{
            {-reach, 0, -reach}, {reach, 0, -reach}, {reach, 0, reach}, {-reach, 0, reach}};
        Json primitive;
        primitive["attributes"]["POSITION"] = addAccessor(corners, "VEC3", floats);
        primitive["attributes"]["TEXCOORD_0"] =
            addAccessor(std::vector<vec2>{{0, 0}, {1, 0}, {1, 1}, {0, 1}}, "VEC2", floats);
        primitive["indices"] =
            addAccessor(std::vector<quint16>{0, 2, 1, 0, 3, 2}, "SCALAR", shorts);
        if (material != -1) {
            primitive["material"] = material;
        }
        return add("meshes", {{"primitives", Json::array({primitive})}});
    }

    int addRoot(const Json& node) {
        json["scenes"][0]["nodes"].push_back(add("nodes", node));
        return json["scenes"][0]["nodes"].back();
    }

    int place(const char* name, int mesh, vec3 at = vec3(0)) {
        return addRoot({{"name", name}, {"mesh", mesh}, {"translation", {at.x, at.y, at.z}}});
    }

    /// With the buffer at this URI, or within the text.
    QByteArray text(const std::string& uri = {}) const {
        Json whole = json;
        whole["buffers"][0] = {{"byteLength", bytes.size()}, {"uri", uri}};
        if (uri.empty()) {
            whole["buffers"][0]["uri"] =
                "data:application/octet-stream;base64," + bytes.toBase64().toStdString();
        }
        return QByteArray::fromStdString(whole.dump(1));
    }

    QByteArray binary() const {
        Json whole = json;
        whole["buffers"][0]["byteLength"] = bytes.size();
        QByteArray chunk = QByteArray::fromStdString(whole.dump());
        chunk += QByteArray(-chunk.size() & 3, ' ');
        const auto word = [](qsizetype number) {
            QByteArray four(4, 0);
            qToLittleEndian(static_cast<quint32>(number), four.data());
            return four;
        };
        return "glTF" + word(2) + word(28 + chunk.size() + bytes.size()) + word(chunk.size()) +
               "JSON" + chunk + word(bytes.size()) + QByteArray("BIN", 4) + bytes;
    }

    QString write(const QString& name, const QByteArray& content) const {
        QFile file(folder.filePath(name));
        if (!file.open(QFile::WriteOnly) || file.write(content) != content.size()) {
            qFatal("A test's model cannot be written.");
        }
        return file.fileName();
    }

    QString save() const { return write("level.glb", binary()); }

    static constexpr int shorts = 5123;
    static constexpr int floats = 5126;

    Json json{{"asset", {{"version", "2.0"}}}};
    QByteArray bytes;
    QTemporaryDir folder;
};

} // namespace almanac::render
