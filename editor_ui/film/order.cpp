#include "editor_ui/film/order.h"

#include "authoring/compile/write_pack.h"
#include "editor_ui/view/preview_scene.h"
#include "runtime/journal/world.h"
#include "runtime/pack/load_pack.h"

#include <cstring>
#include <type_traits>

namespace almanac::editor {

namespace {

template <class T>
concept PlainBytes = std::is_trivially_copyable_v<T>;

class OrderWriter {
public:
    template <class... Fields> void operator()(const Fields&... fields) { (put(fields), ...); }

    QByteArray bytes;

private:
    template <class T> void putRun(const T* first, qsizetype count) {
        put(count);
        bytes.append(reinterpret_cast<const char*>(first), count * qsizetype{sizeof(T)});
    }
    template <PlainBytes T> void put(const T& field) {
        bytes.append(reinterpret_cast<const char*>(&field), sizeof(T));
    }
    template <PlainBytes T, class Heap> void put(const std::vector<T, Heap>& items) {
        putRun(items.data(), std::ssize(items));
    }
    void put(const QString& text) { putRun(text.constData(), text.size()); }
    void put(const QStringList& texts) {
        put(texts.size());
        for (const QString& text : texts) {
            put(text);
        }
    }
    void put(const PackPtr& pack) { put(writePack(pack->model())); }
    void put(const std::optional<doc::Relief>& relief) {
        put(relief.has_value());
        if (relief) {
            const auto& [grid, center, width, black, white] = *relief;
            (*this)(grid->columns, grid->rows, grid->samples, center, width, black, white);
        }
    }
};

class OrderReader {
public:
    explicit OrderReader(QByteArrayView bytes) : m_rest(bytes) {}

    template <class... Fields> void operator()(Fields&... fields) { (get(fields), ...); }
    bool isWhole() const { return m_isSound && m_rest.empty(); }

private:
    void getBytes(void* into, qsizetype count) {
        m_isSound = m_isSound && count <= m_rest.size();
        if (m_isSound && count > 0) {
            std::memcpy(into, m_rest.data(), count);
            m_rest = m_rest.sliced(count);
        }
    }
    qsizetype getCount() {
        qsizetype count = 0;
        get(count);
        m_isSound = m_isSound && count >= 0 && count <= m_rest.size();
        return m_isSound ? count : 0;
    }
    template <class Run> void getRun(Run& items) {
        items.resize(getCount());
        getBytes(items.data(), items.size() * sizeof(*items.data()));
    }
    template <PlainBytes T> void get(T& field) { getBytes(&field, sizeof(T)); }
    template <PlainBytes T, class Heap> void get(std::vector<T, Heap>& items) { getRun(items); }
    void get(QString& text) { getRun(text); }
    void get(QStringList& texts) {
        texts.resize(getCount());
        for (QString& text : texts) {
            get(text);
        }
    }
    void get(PackPtr& pack) {
        std::vector<std::uint8_t> bytes;
        get(bytes);
        const Result<PackPtr> loaded = loadPack(bytes);
        m_isSound = m_isSound && loaded;
        pack = loaded ? *loaded : nullptr;
    }
    void get(std::optional<doc::Relief>& relief) {
        bool isThere = false;
        get(isThere);
        if (isThere) {
            const auto read = std::make_shared<doc::HeightGrid>();
            relief = doc::Relief{read};
            (*this)(read->columns, read->rows, read->samples, relief->center, relief->width,
                    relief->black, relief->white);
        }
    }

    QByteArrayView m_rest;
    bool m_isSound = true;
};

/// Each struct is taken apart whole, so that one with a new member does not compile until it is
/// listed here.
template <class Wire, class AnyOrder> void passOrder(Wire& wire, AnyOrder& order) {
    auto& [pack, story, saved, from, locksWeather, still, boats, sheet, reel, hasCaption,
           hasSound] = order;
    auto& [parameters, season] = story;
    auto& [count, speedLimit, moored] = boats;
    wire(pack, parameters, season, saved, from, locksWeather, count, speedLimit, moored, sheet,
         reel, hasCaption, hasSound);

    auto& [size, camera, level, view, shelterSize, sea, sunPath, regions, flashes, globe, guides,
           globeCamera, terrain, placing, fahrenheit] = still;
    auto& [file, noShelter, movable, placement] = level;
    wire(size, camera, file, noShelter, movable, placement, view, shelterSize, sea.showsCurrents,
         sea.cellMetres, sunPath, regions, flashes, guides, globeCamera, terrain, placing,
         fahrenheit);

    auto& [maps, airColor, iceLatitude, cityLights, cloudCover, lowClouds, highClouds] = globe;
    auto& [files, isEarth, recipe] = maps;
    wire(isEarth, recipe, airColor, iceLatitude, cityLights, cloudCover, lowClouds, highClouds);
    for (auto& map : files) {
        wire(map);
    }
}

} // namespace

void Order::takeWorld(Coordinator& coordinator) {
    const std::shared_ptr<const World> world = coordinator.world();
    const auto bytes = coordinator.save();
    pack = world->pack;
    story = world->fixed;
    saved.assign(bytes.begin(), bytes.end());
    from = coordinator.time();
}

void Order::takePreview(const doc::Document& document, const QString& projectPath) {
    still.level = levelOf(document, projectPath);
    still.shelterSize = document.preview.shelterSize;
    still.globe = globeOf(document, projectPath);
    still.terrain = doc::reliefOf(document);
}

QByteArray orderBytes(const Order& order) {
    OrderWriter writer;
    passOrder(writer, order);
    return writer.bytes;
}

std::optional<Order> orderFrom(const QByteArray& bytes) {
    Order order;
    OrderReader reader(bytes);
    passOrder(reader, order);
    return reader.isWhole() ? std::optional(std::move(order)) : std::nullopt;
}

} // namespace almanac::editor
