// libFuzzer's way in. It measures wall time, which says little on a busy machine, so the limits
// here are CPU time: `ulimit -St` ends the run, and a timer of our own ends an input that hangs.

#include "tools/fuzzing/targets.h"

#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <sys/time.h>

namespace {

almanac::fuzzing::Target chosenTarget;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* name = std::getenv("ALMANAC_FUZZ_TARGET");
    chosenTarget = almanac::fuzzing::targets().at(name ? name : "pack")();
    for (int index = 0; const std::string& seed : chosenTarget.seeds) {
        std::ofstream("corpus/seed" + std::to_string(index++), std::ios::binary) << seed;
    }
    std::signal(SIGXCPU, [](int) { std::raise(SIGUSR1); });
    std::signal(SIGVTALRM, [](int) { std::abort(); });
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const itimerval longestRead{{}, {30, 0}};
    setitimer(ITIMER_VIRTUAL, &longestRead, nullptr);
    chosenTarget.read({data, data + size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
