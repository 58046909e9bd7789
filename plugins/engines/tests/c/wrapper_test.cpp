#include "expect.h"

#include <almanac/almanac.hpp>

#include <string_view>

int main(int argc, char** argv) {
    EXPECT(argc == 2);
    const size_t size = readPackBytes(argv[1]);
    const auto cut = alm::Pack::load(packBytes, size - 1);
    EXPECT(!cut && cut.status() == ALM_ERROR_DATA &&
           cut.error().place == std::string_view("header"));

    const alm::Pack pack = *alm::Pack::load(packBytes, size);
    alm::Coordinator first = *alm::Coordinator::create(pack);
    alm::Coordinator world = std::move(first);
    EXPECT(world.advance(-1).status() == ALM_ERROR_ARGUMENT);
    EXPECT(*world.formatTime(ALM_NOW) == "2026-03-20T05:00:00+00:00");
    EXPECT(world.dateFromTime(world.sunDay()->sunrise)->hour == 6);
    const auto year = world.forecast({}, ALM_NOW, *world.parseTime("2027-03-20"));
    EXPECT(year->size() > 100 && year->back().start > year->front().end);

    alm_override fog = alm::defaultOverride();
    fog.target = pack.findValue("fog");
    fog.amount[0] = 3;
    const alm_handle handle = *world.pushOverride(fog);
    const std::vector<uint8_t> saved = *world.save();
    alm::Coordinator joiner = *alm::Coordinator::create(pack);
    EXPECT(joiner.load(saved.data(), saved.size()) && joiner.swapPack(pack));
    EXPECT(joiner.observed()->values[fog.target] == 3 &&
           joiner.overrides()->at(0).handle == handle);
    EXPECT(world.sampleWater({600, 0, 0})->body == pack.findWaterBody("lake"));

    alm::Coordinator client = *alm::Coordinator::create(pack);
    alm::Sampler sampler = *alm::Sampler::create(client);
    const alm_observer second = *client.addObserver({900, 0, 0});
    EXPECT(world.setOverrideAmount(handle, 5));
    const std::vector<uint8_t> changes = *world.changes(client.serverRevision());
    EXPECT(client.applyChanges(changes.data(), changes.size()));
    EXPECT(client.observerObserved(second)->values[fog.target] == 5);
    EXPECT(sampler.sample(alm::defaultQuery())->values[fog.target] == 5);
    return 0;
}
