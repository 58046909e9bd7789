// Plays a pack in real time through the C++ wrapper, and takes up each new export of it.

#include <almanac/almanac.hpp>

#include <chrono>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <thread>

namespace {

std::string readFile(const char* path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

void logLine(alm_status /*status*/, const char* line, void* /*user*/) {
    std::fprintf(stderr, "%s\n", line);
}

void printClimate(const alm::Pack& pack, alm::Coordinator& world) {
    const alm_climate climate = *world.observed();
    std::printf("%s %s", world.formatTime(ALM_NOW)->c_str(), pack.info()->name);
    for (const char* name : {"temperature", "cloud_cover", "fog", "rain"}) {
        std::printf("  %s %.2f", name, alm_climate_value(&climate, pack.findValue(name)));
    }
    std::printf("\n");
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 2) {
        std::fputs("Usage: live_link PACK\n", stderr);
        return 2;
    }
    alm_set_log(logLine, nullptr);
    std::string seen = readFile(argv[1]);
    alm::Result<alm::Pack> pack = alm::Pack::load(seen.data(), seen.size());
    if (!pack) {
        return 1;
    }
    alm::Coordinator world = *alm::Coordinator::create(*pack);

    constexpr std::chrono::duration<double> frame(0.25);
    while (world.advance(frame.count())) {
        printClimate(*pack, world);
        std::this_thread::sleep_for(frame);
        if (std::string bytes = readFile(argv[1]); bytes != seen) {
            seen = std::move(bytes);
            // A bad pack is logged, and the last good one plays on.
            auto exported = alm::Pack::load(seen.data(), seen.size());
            if (exported && world.swapPack(*exported)) {
                pack = std::move(exported);
            }
        }
    }
    return 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
