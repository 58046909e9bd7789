#include "render/level/json_survey.h"

#include "render/level/extensions.h"
#include "render/level/gltf_file.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

namespace almanac::render {

namespace {

using KeySet = std::set<std::string_view>;

class JsonSurvey : public nlohmann::json_sax<nlohmann::json> {
public:
    bool null() override { return value(Kind::Other); }
    bool boolean(bool /*truth*/) override { return value(Kind::Truth); }
    bool binary(binary_t& /*bytes*/) override { return value(Kind::Other); }
    bool number_integer(number_integer_t given) override {
        return number(static_cast<double>(given));
    }
    bool number_unsigned(number_unsigned_t given) override {
        return number(static_cast<double>(given));
    }
    bool number_float(number_float_t given, const string_t& /*text*/) override {
        return number(given);
    }
    bool string(string_t& text) override {
        if (isAt("asset", "version") && !text.starts_with("2.")) {
            throw LevelError{Gltf::tr("It is glTF %1, and only glTF 2 is read.").arg(quoted(text))};
        }
        if (isAt("asset", "minVersion") && text != "2.0") {
            throw LevelError{
                Gltf::tr("It needs glTF %1. Export it as glTF 2.0.").arg(quoted(text))};
        }
        if (isAt("extensionsRequired", "extensionsRequired") && !canDrawWith(text)) {
            throw LevelError{Gltf::tr("It needs the extension %1. Export it without that, and "
                                      "without compression.")
                                 .arg(quoted(text))};
        }
        if (isAt("materials", "alphaMode") && !KeySet{"OPAQUE", "MASK", "BLEND"}.contains(text)) {
            throw LevelError{Gltf::tr("%1 must be OPAQUE, MASK or BLEND.").arg(place())};
        }
        return value(Kind::Other);
    }
    bool start_object(std::size_t /*size*/) override { return open(false); }
    bool start_array(std::size_t /*size*/) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override {
        m_path.back().key = name;
        return true;
    }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const QString text = QString(error.what()).section("] ", 1).section("; last read", 0, 0);
        throw LevelError{
            Gltf::tr("It is not glTF, or its JSON is broken: %1.").arg(text.left(200))};
    }

private:
    enum class Kind : std::uint8_t { Whole, Number, Truth, Other };
    struct Step {
        bool isList;
        std::string key{};
        std::size_t count = 0;
    };

    static QString quoted(const std::string& text) { return QString::fromStdString(text).left(80); }

    bool number(double given) {
        if (isAt("buffers", "byteLength")) {
            m_bufferBytes += std::max(given, 0.0);
            if (m_bufferBytes > level_limits::bytes) {
                throw LevelError{Gltf::tr("Its buffers are larger than the limit of %1 MB.")
                                     .arg(level_limits::bytes >> 20U)};
            }
        }
        return value(isWholeNumber(given) ? Kind::Whole : Kind::Number);
    }

    /// The key of the present value, or of the list that it is in.
    std::string_view lastKey() const {
        const auto step = std::find_if(m_path.rbegin(), m_path.rend(),
                                       [](const Step& one) { return !one.isList; });
        return step == m_path.rend() ? std::string_view() : step->key;
    }

    bool isAt(std::string_view section, std::string_view name) const {
        return !m_path.empty() && m_path.size() <= 3 && m_path[0].key == section &&
               lastKey() == name && !isFreeForm();
    }

    bool isFreeForm() const {
        return std::ranges::any_of(m_path, [](const Step& step) {
            return step.key == "extras" || step.key == "extensions";
        });
    }

    QString place() const {
        QString text;
        for (const Step& step : m_path) {
            text +=
                step.isList ? QStringLiteral("[%1]").arg(step.count - 1) : "." + quoted(step.key);
        }
        return text.mid(1);
    }

    void count() {
        if (!m_path.empty()) {
            ++m_path.back().count;
        }
        if (++m_values > level_limits::jsonValues || m_objects > level_limits::jsonObjects) {
            throw LevelError{Gltf::tr("Its JSON is past the limit of %L1 objects or %L2 values.")
                                 .arg(level_limits::jsonObjects)
                                 .arg(level_limits::jsonValues)};
        }
    }

    bool value(Kind kind) {
        static const KeySet wholes{"COLOR_0",    "NORMAL",
                                   "POSITION",   "TEXCOORD_0",
                                   "TEXCOORD_1", "bufferView",
                                   "byteOffset", "byteStride",
                                   "children",   "count",
                                   "index",      "indices",
                                   "material",   "mesh",
                                   "mode",       "nodes",
                                   "sampler",    "scene",
                                   "source",     "texCoord",
                                   "wrapS",      "wrapT",
                                   "JOINTS_0",   "WEIGHTS_0",
                                   "byteLength", "inverseBindMatrices",
                                   "joints",     "skin"};
        static const KeySet numbers{"alphaCutoff",     "baseColorFactor", "matrix",      "rotation",
                                    "roughnessFactor", "scale",           "translation", "weights"};
        const bool isNumber = kind == Kind::Whole || kind == Kind::Number;
        count();
        if (kind != Kind::Whole && wholes.contains(lastKey()) && !isFreeForm()) {
            throw LevelError{
                Gltf::tr("%1 must be a whole number from 0, with no quotes.").arg(place())};
        }
        if (!isNumber && numbers.contains(lastKey()) && !isFreeForm()) {
            throw LevelError{Gltf::tr("%1 must be a number.").arg(place())};
        }
        if (kind != Kind::Truth && m_path.size() == 5 && m_path[3].key == "KHR_node_visibility" &&
            lastKey() == "visible") {
            throw LevelError{Gltf::tr("%1 must be true or false.").arg(place())};
        }
        return true;
    }

    bool open(bool isList) {
        m_objects += isList ? 0 : 1;
        count();
        if (m_path.size() == level_limits::jsonDepth) {
            throw LevelError{Gltf::tr("Its JSON is nested deeper than the limit of %1.")
                                 .arg(level_limits::jsonDepth)};
        }
        m_path.push_back({isList});
        return true;
    }

    bool close() {
        m_path.pop_back();
        return true;
    }

    std::vector<Step> m_path;
    std::size_t m_values = 0;
    std::size_t m_objects = 0;
    double m_bufferBytes = 0;
};

} // namespace

void surveyJson(std::string_view text) {
    JsonSurvey survey;
    nlohmann::json::sax_parse(text, &survey);
}

bool isWholeNumber(double number) {
    return number >= 0 && number <= std::numeric_limits<int>::max() && number == std::floor(number);
}

} // namespace almanac::render
