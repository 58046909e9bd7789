// The allocator hook, which runtime/base/heap.h passes to every container.
#include "runtime/c_api/call.h"

#include <atomic>
#include <cstdlib>

namespace almanac {

namespace {

struct Heap {
    alm_allocate_fn* allocate = nullptr;
    alm_free_fn* release = nullptr;
    void* user = nullptr;
};

Heap heap;
std::atomic<std::size_t> liveBlocks;

} // namespace

void* allocateForGame(std::size_t count, std::size_t size) {
    // Containers ask for no more than fits in a size_t.
    const std::size_t bytes = std::max<std::size_t>(count * size, 1);
    if (void* memory = heap.allocate ? heap.allocate(bytes, heap.user) : std::malloc(bytes)) {
        liveBlocks.fetch_add(1, std::memory_order_relaxed);
        return memory;
    }
#if __cpp_exceptions
    throw std::bad_alloc();
#else
    c_api::Call(nullptr).fail(ALM_ERROR_MEMORY, "memory", "Memory ran out.",
                              "Without exceptions, the runtime cannot go on.");
    std::abort();
#endif
}

void releaseForGame(void* memory) noexcept {
    if (memory != nullptr) {
        liveBlocks.fetch_sub(1, std::memory_order_relaxed);
        heap.release ? heap.release(memory, heap.user) : std::free(memory);
    }
}

} // namespace almanac

alm_status alm_set_allocator(alm_allocate_fn* allocate, alm_free_fn* release, void* user,
                             alm_error* error) {
    almanac::c_api::Call call(error);
    if (call.require(!allocate == !release, "release", "One of the two functions is null.",
                     "Pass both or neither.") &&
        call.require(almanac::liveBlocks == 0, "allocate",
                     "A pack, a coordinator or a sampler holds memory already.",
                     "Set the allocator first.")) {
        almanac::heap = {allocate, release, user};
    }
    return call.status();
}
