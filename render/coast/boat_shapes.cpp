#include "render/coast/boat_shapes.h"

#include <span>

namespace almanac::render {

namespace {

constexpr Paint coat(float red, float green, float blue) {
    return {Finish::Planks, {red, green, blue}};
}

/// A paint with no share of the sky takes the colour of the boat's livery.
constexpr Paint livery{Finish::Planks, vec3(1), 0};
constexpr Paint white = coat(0.74F, 0.72F, 0.66F);
constexpr Paint canvas = coat(0.8F, 0.75F, 0.62F);
constexpr Paint tanbark = coat(0.42F, 0.11F, 0.045F);
constexpr Paint teak = coat(0.4F, 0.26F, 0.13F);
constexpr Paint varnish = coat(0.24F, 0.1F, 0.035F);
constexpr Paint antifouling = coat(0.2F, 0.035F, 0.025F);
constexpr Paint tar = coat(0.02F, 0.022F, 0.026F);

Paint shaded(Paint paint, int board) {
    paint.color *= 1 - 0.07F * static_cast<float>(board * 2 % 3);
    return paint;
}

/// In metres, with the bow toward -z and the waterline at 0.
struct Hull {
    float length;
    float beam;
    float freeboard;
    float bulwark; ///< From the gunwale down to the deck.

    /// `along` is 0 at the stern and 1 at the bow, and `rise` 0 at the keel and 1 at the gunwale.
    vec3 at(float along, float rise, float side) const {
        const float fore = std::max(along - 0.42F, 0.F) / 0.58F;
        const float aft = std::max(0.42F - along, 0.F) / 0.42F;
        const float breadth = 1 - std::pow(fore, 1.7F + rise) - 0.36F * aft * aft;
        const float sheer = freeboard * (1 + 0.55F * fore * fore + 0.16F * aft * aft);
        return {side * beam / 2 * breadth * std::sqrt(std::sin(rise * pi / 2)),
                glm::mix(-0.6F * freeboard, sheer, rise),
                (0.5F - along) * length * (0.8F + 0.2F * rise)};
    }

    float deckRise() const { return 1 - bulwark / (1.6F * freeboard); }
    vec3 deck(float along, float side = 0) const { return at(along, deckRise(), side); }

    void build(const Builder& yard) const {
        constexpr int stations = 14;
        constexpr int strakes = 9;
        for (int station = 0; station < stations; ++station) {
            const float aft = static_cast<float>(station) / stations;
            const float fore = static_cast<float>(station + 1) / stations;
            for (const float side : {-1.F, 1.F}) {
                for (int strake = 0; strake < strakes; ++strake) {
                    const float low = static_cast<float>(strake) / strakes;
                    const float high = static_cast<float>(strake + 1) / strakes;
                    const Paint paint = strake < 4             ? antifouling
                                        : strake < strakes - 1 ? shaded(livery, strake)
                                                               : white;
                    yard.quad(at(aft, low, side), at(fore, low, side), at(fore, high, side),
                              at(aft, high, side), paint);
                    if (station == 0) {
                        yard.quad(at(0, low, 0), at(0, low, side), at(0, high, side),
                                  at(0, high, 0), paint);
                    }
                }
                const float inner = 0.95F * side;
                yard.quad(deck(aft, inner), deck(fore, inner), at(fore, 1, inner),
                          at(aft, 1, inner), shaded(teak, 1));
                yard.pole(at(aft, 1, 0.98F * side), at(fore, 1, 0.98F * side), vec2(0.024F * beam),
                          4, varnish);
            }
            for (int plank = 0; plank < 10; ++plank) {
                const float left = static_cast<float>(plank) / 5 - 1;
                yard.quad(deck(aft, left), deck(fore, left), deck(fore, left + 0.2F),
                          deck(aft, left + 0.2F), shaded(teak, plank));
            }
        }
        yard.pole(at(0, 1, -1), at(0, 1, 1), vec2(0.024F * beam), 4, varnish);
    }
};

void addRope(const Builder& yard, vec3 from, vec3 to) {
    yard.pole(from, to, vec2(0.004F + 0.0012F * glm::distance(from, to)), 3, tar);
}

/// Its corners go round from the tack: tack, clew, peak and throat. It bellies to starboard.
void addSail(const Builder& yard, const std::array<vec3, 4>& corners, const Paint& cloth) {
    constexpr int panels = 7;
    const auto at = [&](int column, int row) {
        const vec2 share = vec2(column, row) / float{panels};
        const vec3 luff = glm::mix(corners[0], corners[3], share.y);
        const vec3 leech = glm::mix(corners[1], corners[2], share.y);
        const float belly =
            std::sin(pi * std::pow(share.x, 0.8F)) * std::sin(0.3F + 2.6F * share.y);
        return glm::mix(luff, leech, share.x) +
               vec3(0.15F * belly * glm::distance(luff, leech), 0, 0);
    };
    for (int row = 0; row < panels; ++row) {
        for (int column = 0; column < panels; ++column) {
            yard.quad(at(column, row), at(column + 1, row), at(column + 1, row + 1),
                      at(column, row + 1), shaded(cloth, row % 2 * 2));
        }
    }
}

void addJib(const Builder& yard, vec3 tack, vec3 clew, vec3 head, const Paint& cloth) {
    addRope(yard, tack, head);
    addSail(yard, {tack, clew, glm::mix(head, clew, 0.1F), glm::mix(head, tack, 0.1F)}, cloth);
}

/// With its shrouds. Gives its top.
vec3 addMast(const Builder& yard, const Hull& hull, float along, float height) {
    const vec3 top = hull.deck(along) + vec3(0, height, 0.03F * height);
    yard.pole(hull.deck(along), top, height * vec2(0.012F, 0.006F), 6, varnish);
    for (const float side : {-1.F, 1.F}) {
        for (const float back : {0.02F, 0.08F}) {
            addRope(yard, hull.at(along - back, 1, side), glm::mix(hull.deck(along), top, 0.85F));
        }
    }
    return top;
}

void addGaffSail(const Builder& yard, vec3 foot, vec3 top, float boom, const Paint& cloth) {
    const vec3 tack = glm::mix(foot, top, 0.13F);
    const vec3 throat = glm::mix(foot, top, 0.7F);
    const vec3 clew = tack + boom * vec3(0.3F, 0.05F, 0.95F);
    const vec3 peak = throat + boom * vec3(0.3F, 0.48F, 0.5F);
    yard.pole(tack, clew, vec2(0.014F * boom), 5, varnish);
    yard.pole(throat, peak, vec2(0.011F * boom), 5, varnish);
    addRope(yard, peak, top);
    addSail(yard, {tack, clew, peak, throat}, cloth);
}

/// It stands on `foot`, and has a row of windows and a roof that overhangs.
void addCabin(const Builder& yard, vec3 foot, vec3 size, int windows, const Paint& roof) {
    const Builder cabin = yard.at(foot);
    const vec3 half = size / 2.F;
    cabin.box({-half.x, -0.3F, -half.z}, {half.x, size.y, half.z}, white);
    cabin.box({-half.x - 0.08F, size.y, -half.z - 0.14F},
              {half.x + 0.08F, size.y + 0.07F, half.z + 0.08F}, roof);
    for (int window = 0; window < windows; ++window) {
        const vec2 span = (vec2(0.18F, 0.82F) + static_cast<float>(window)) * (2.F / windows) - 1.F;
        cabin.box({-half.x - 0.01F, 0.58F * size.y, span.x * half.z},
                  {half.x + 0.01F, 0.86F * size.y, span.y * half.z}, tar);
        cabin.box({span.x * half.x, 0.58F * size.y, -half.z - 0.01F},
                  {span.y * half.x, 0.86F * size.y, half.z + 0.01F}, tar);
    }
}

void rigRowingBoat(const Builder& yard, const Hull& hull) {
    for (const float along : {0.1F, 0.45F, 0.74F}) {
        const vec3 end = hull.at(along, 0.86F, 0.97F);
        yard.box({-end.x, end.y, end.z - 0.14F}, {end.x, end.y + 0.04F, end.z + 0.14F}, varnish);
    }
    for (const float side : {-1.F, 1.F}) {
        const vec3 lock = hull.at(0.36F, 1.06F, side);
        const vec3 way(side, -0.26F, 0.4F);
        yard.pole(lock - 0.55F * way, lock + way, vec2(0.028F), 5, teak);
        yard.pole(lock + way, lock + 1.6F * way, {0.04F, 0.09F}, 4, white);
    }
}

void rigSloop(const Builder& yard, const Hull& hull) {
    const vec3 top = addMast(yard, hull, 0.64F, 7.6F);
    const vec3 sprit = hull.at(1, 1, 0) + vec3(0, 0.12F, -0.9F);
    yard.pole(hull.at(0.9F, 1, 0), sprit, {0.06F, 0.04F}, 5, varnish);
    addGaffSail(yard, hull.deck(0.64F), top, 4.1F, tanbark);
    addJib(yard, sprit, hull.deck(0.64F, 0.8F) + 0.9F * up, top - 0.8F * up, canvas);
    addCabin(yard, hull.deck(0.46F), {1.3F, 0.55F, 2}, 3, teak);
    yard.pole(hull.at(0, 1, 0), hull.deck(0.17F) + 0.6F * up, vec2(0.03F), 4, varnish);
}

void rigTrawler(const Builder& yard, const Hull& hull) {
    addCabin(yard, hull.deck(0.3F), {2.2F, 2.3F, 2.6F}, 3, livery);
    const vec3 funnel = hull.deck(0.15F);
    yard.pole(funnel, funnel + 2.7F * up, vec2(0.26F), 8, coat(0.7F, 0.42F, 0.04F));
    yard.pole(funnel + 2.7F * up, funnel + 3.1F * up, {0.27F, 0.24F}, 8, tar);
    const vec3 top = addMast(yard, hull, 0.72F, 6.4F);
    const vec3 hook = hull.deck(0.46F) + 4.2F * up;
    yard.pole(hull.deck(0.72F) + up, hook, {0.07F, 0.05F}, 5, varnish);
    yard.pole(top - vec3(0.9F, 1.3F, 0), top - vec3(-0.9F, 1.3F, 0), vec2(0.035F), 4, varnish);
    addRope(yard, top, hook);
    addRope(yard, top, hull.at(1, 1, 0));
    addRope(yard, hook, hull.deck(0.46F));
    yard.at(hull.deck(0.56F)).box({-0.8F, 0, -0.8F}, {0.8F, 0.45F, 0.8F}, coat(0.04F, 0.13F, 0.1F));
    for (const float along : {0.2F, 0.36F, 0.52F, 0.68F}) {
        for (const float side : {-1.06F, 1.06F}) {
            const vec3 fender = hull.at(along, 0.9F, side);
            yard.pole(fender, fender - 0.6F * up, {0.08F, 0.17F}, 6, coat(0.8F, 0.17F, 0.03F));
        }
    }
}

void rigSchooner(const Builder& yard, const Hull& hull) {
    const vec3 fore = addMast(yard, hull, 0.72F, 15.5F);
    const vec3 mainTop = addMast(yard, hull, 0.4F, 18);
    const vec3 sprit = hull.at(1, 1, 0) + vec3(0, 0.9F, -4);
    yard.pole(hull.at(0.9F, 1, 0), sprit, {0.17F, 0.08F}, 6, varnish);
    addGaffSail(yard, hull.deck(0.72F), fore, 6.2F, canvas);
    addGaffSail(yard, hull.deck(0.4F), mainTop, 9.6F, canvas);
    addJib(yard, hull.at(1, 1, 0), hull.deck(0.74F, 0.7F) + 1.8F * up, fore - 3.5F * up, canvas);
    addJib(yard, sprit, hull.deck(0.9F, 1.6F) + 3.F * up, fore - 0.4F * up, canvas);
    addRope(yard, fore, mainTop);
    addRope(yard, sprit, hull.at(1, 0.45F, 0));
    addCabin(yard, hull.deck(0.22F), {2.7F, 1.15F, 4}, 4, teak);
    addCabin(yard, hull.deck(0.56F), {2.2F, 0.9F, 2.8F}, 3, teak);
    yard.quad(mainTop, mainTop + vec3(0.6F, -0.2F, 1.7F), mainTop + vec3(0.6F, -0.3F, 1.7F),
              mainTop - 0.6F * up, coat(0.6F, 0.04F, 0.03F));
}

struct BoatKind {
    float length;
    Mesh mesh;
};

BoatKind makeKind(const Hull& hull, void (*rig)(const Builder&, const Hull&)) {
    BoatKind kind{hull.length, {}};
    hull.build(Builder(kind.mesh));
    rig(Builder(kind.mesh), hull);
    return kind;
}

} // namespace

void addBoat(Mesh& mesh, const BoatPlacing& boat) {
    static const std::array kinds{makeKind({4, 1.55F, 0.5F, 0.3F}, rigRowingBoat),
                                  makeKind({7, 2.4F, 0.75F, 0.16F}, rigSloop),
                                  makeKind({12, 4, 1.4F, 0.55F}, rigTrawler),
                                  makeKind({22, 5.4F, 1.8F, 0.55F}, rigSchooner)};
    constexpr std::array liveries{vec3(0.03F, 0.12F, 0.36F), vec3(0.5F, 0.05F, 0.03F),
                                  vec3(0.025F, 0.2F, 0.14F), vec3(0.72F, 0.45F, 0.05F),
                                  vec3(0.14F, 0.4F, 0.55F)};
    const BoatKind& kind =
        kinds.at((boat.length > 5.5F) + (boat.length > 9.5F) + (boat.length > 17));
    const glm::mat3 axes(glm::cross(boat.forward, boat.upward), boat.upward, -boat.forward);
    const std::size_t first = mesh.vertices.size();
    mesh.append(kind.mesh);
    for (Vertex& vertex : std::span(mesh.vertices).subspan(first)) {
        const vec3 tint = vertex.color.a > 0 ? vec3(1) : liveries[boat.livery % liveries.size()];
        vertex.position = boat.position + axes * vertex.position * (boat.length / kind.length);
        vertex.normal = axes * vertex.normal;
        vertex.color = vec4(vec3(vertex.color) * tint, 1);
        // As lib/level.glsl reads them: its roughness, and that it moves.
        vertex.traits = {0.62F, 1};
    }
}

} // namespace almanac::render
