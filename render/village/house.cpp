#include "render/village/house.h"

#include "render/stage/noise.h"

namespace almanac::render {

namespace {

constexpr float storeyHeight = 2.8F;
constexpr Paint dressedStone{Finish::Plaster, {0.46F, 0.43F, 0.37F}};

/// `wall` has its origin on the wall, under the window's middle, and +z outward.
void addWindow(const Builder& wall, const Paint& shutters, Dice& dice) {
    // The pane's colour is that of the room behind it at night.
    const float lit = dice.unit() < 0.6F ? dice.between(0.35F, 1) : 0;
    wall.quad({-0.42F, 0, 0.03F}, {0.42F, 0, 0.03F}, {0.42F, 1.2F, 0.03F}, {-0.42F, 1.2F, 0.03F},
              {Finish::Glass, vec3(1, 0.52F, 0.18F) * lit});
    wall.box({-0.58F, -0.1F, 0}, {0.58F, 0, 0.16F}, dressedStone);
    wall.box({-0.58F, 1.2F, 0}, {0.58F, 1.36F, 0.1F}, timber);
    const auto board = [&](vec2 low, vec2 high, const Paint& paint) {
        wall.quad({low, 0.07F}, {high.x, low.y, 0.07F}, {high, 0.07F}, {low.x, high.y, 0.07F},
                  paint);
    };
    board({-0.03F, 0}, {0.03F, 1.2F}, dressedStone);
    board({-0.42F, 0.72F}, {0.42F, 0.78F}, dressedStone);
    board({-0.86F, 0}, {-0.42F, 1.2F}, shutters);
    board({0.42F, 0}, {0.86F, 1.2F}, shutters);
}

void addDoor(const Builder& wall, const Paint& paint) {
    wall.box({-0.75F, 0, 0}, {0.75F, 2.3F, 0.06F}, dressedStone);
    wall.box({-0.55F, 0, 0}, {0.55F, 2.1F, 0.09F}, paint);
    wall.box({-0.9F, 0, 0}, {0.9F, 0.16F, 0.6F}, rubble);
}

void addFraming(const Builder& wall, float width, int bays, float top) {
    const auto beam = [&](vec2 from, vec2 to) {
        wall.pole({from, 0}, {to, 0}, vec2(0.12F), 4, timber);
    };
    for (const float height : {storeyHeight, top - 0.1F}) {
        beam({-width / 2, height}, {width / 2, height});
    }
    for (int post = 0; post <= bays; ++post) {
        const float x = width * (static_cast<float>(post) / bays - 0.5F);
        beam({x, storeyHeight}, {x, top});
        for (const float side : {-0.8F, 0.8F}) {
            if (std::abs(x + side) < width / 2) {
                beam({x, storeyHeight + 0.9F}, {x + side, storeyHeight});
            }
        }
    }
}

void addFacade(const Builder& wall, float width, bool hasDoor, const House& house,
               const Paint& shutters, Dice& dice) {
    const int bays = std::max(1, static_cast<int>(width / 2.9F));
    for (int storey = 0; storey < house.storeys; ++storey) {
        for (int bay = 0; bay < bays; ++bay) {
            const float x = width * ((bay + 0.5F) / bays - 0.5F);
            if (hasDoor && storey == 0 && bay == bays / 2) {
                addDoor(wall.at({x, 0, 0}), shutters);
            } else {
                addWindow(wall.at({x, storey * storeyHeight + 1.05F, 0}), shutters, dice);
            }
        }
    }
    if (house.timbered) {
        addFraming(wall, width, bays, house.storeys * storeyHeight);
    }
}

void addGable(const Builder& wall, float halfWidth, float rise, const Paint& paint) {
    wall.quad({-halfWidth, 0, 0}, {0, 0, 0}, {halfWidth, 0, 0}, {0, rise, 0}, paint);
}

void addDormer(const Builder& shell, const Builder& details, const House& house,
               const Paint& shutters, Dice& dice) {
    shell.box({-0.95F, 0, -2}, {0.95F, 1.7F, 0}, house.walls);
    addGable(shell.at({0, 1.7F, 0}), 0.95F, 0.8F, house.walls);
    addRoof(shell.at({0, 1.7F, -1.3F}, 90), {1.1F, 0.95F}, 0.8F, house.roof);
    addWindow(details.at({0, 0.35F, 0}), shutters, dice);
}

} // namespace

void addRoof(const Builder& frame, vec2 half, float rise, vec3 color) {
    constexpr float overhang = 0.45F;
    const float x = half.x + overhang;
    const float drop = -overhang * rise / half.y;
    for (const float z : {-half.y - overhang, half.y + overhang}) {
        frame.slab({vec3(-x, drop, z), vec3(x, drop, z), vec3(x, rise, 0), vec3(-x, rise, 0)},
                   up * 0.2F, {Finish::Tiles, color});
    }
    frame.pole({-x, rise + 0.17F, 0}, {x, rise + 0.17F, 0}, vec2(0.14F), 5,
               {Finish::Plaster, color * 0.8F});
}

void addHouse(const Builder& shell, const Builder& details, const House& house) {
    static constexpr std::array<vec3, 4> shutterColors{{{0.05F, 0.13F, 0.17F},
                                                        {0.06F, 0.13F, 0.06F},
                                                        {0.2F, 0.05F, 0.035F},
                                                        {0.13F, 0.08F, 0.04F}}};
    Dice dice(std::lround(house.at.x * 31 + house.at.y * 977));
    const Paint shutters{Finish::Planks, shutterColors[static_cast<int>(dice.between(0, 3.99F))]};
    const vec2 half = house.size / 2.F;
    const float top = house.storeys * storeyHeight;
    const float rise = half.y * dice.between(0.9F, 1.15F);

    shell.box({-half.x, 0, -half.y}, {half.x, top, half.y}, house.walls);
    shell.box({-half.x - 0.04F, -3, -half.y - 0.04F}, {half.x + 0.04F, 0.8F, half.y + 0.04F},
              rubble);
    addRoof(shell.at(up * top), half, rise, house.roof);
    const Builder chimney = shell.at({half.x * dice.between(-0.8F, 0.8F), top + rise, -0.7F});
    chimney.box({-0.45F, -1.5F, -0.35F}, {0.45F, 1.1F, 0.35F}, rubble);
    chimney.box({-0.53F, 1.1F, -0.43F}, {0.53F, 1.22F, 0.43F}, dressedStone);
    chimney.pole(up * 1.2F, up * 1.65F, {0.17F, 0.13F}, 6, {Finish::Plaster, clayTiles});

    for (const float turn : {0.F, 180.F}) {
        addFacade(details.at({}, turn).at({0, 0, half.y}), house.size.x, turn == 0, house, shutters,
                  dice);
        const Builder end = details.at({}, turn + 90).at({0, 0, half.x});
        addFacade(end, house.size.y, false, house, shutters, dice);
        addWindow(end.at(up * (top + 0.4F)), shutters, dice);
        addGable(shell.at({}, turn + 90).at({0, top, half.x}), half.y, rise, house.walls);
    }
    if (house.size.x > 10) {
        for (const float x : {-half.x / 2, half.x / 2}) {
            const vec3 sill(x, top + 0.35F, half.y - 0.35F);
            addDormer(shell.at(sill), details.at(sill), house, shutters, dice);
        }
    }
}

void addTower(const Builder& shell, const Builder& details) {
    constexpr float half = 2.6F;
    constexpr float top = 17;
    shell.box({-half, -3, -half}, {half, top, half}, rubble);
    for (const float height : {6.F, 12.F, top}) {
        shell.box({-half - 0.15F, height, -half - 0.15F},
                  {half + 0.15F, height + 0.3F, half + 0.15F}, dressedStone);
    }
    shell.pole(up * (top + 0.3F), up * (top + 2.2F), {4.3F, 2.5F}, 4, {Finish::Tiles, slates});
    shell.pole(up * (top + 2.2F), up * (top + 11), {2.5F, 0.05F}, 4, {Finish::Tiles, slates});
    details.pole(up * (top + 10.5F), up * (top + 12.6F), {0.07F, 0.04F}, 4, timber);
    for (const float turn : {0.F, 90.F, 180.F, 270.F}) {
        const Builder wall = details.at({}, turn).at({0, 0, half});
        for (const float x : {-0.85F, 0.85F}) {
            wall.box({x - 0.5F, 13.1F, 0}, {x + 0.5F, 15.4F, 0.04F},
                     {Finish::Planks, vec3(0.015F)});
            addGable(wall.at({x, 15.4F, 0.04F}), 0.5F, 0.6F, {Finish::Planks, vec3(0.015F)});
        }
        wall.box({-0.25F, 8, 0}, {0.25F, 9.8F, 0.04F}, {Finish::Glass, {0.5F, 0.26F, 0.09F}});
    }
}

} // namespace almanac::render
