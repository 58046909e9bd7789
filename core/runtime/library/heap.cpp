// The allocator hook. The runtime uses the standard containers, so the hook is an operator new that
// is private to the library. That is sound only where every container's code is compiled into the
// library too: libc++ and libstdc++'s old ABI keep std::string's in a library of their own.

#include "runtime/c_api/call.h"

#include <atomic>
#include <cstdlib>

#if defined(ALMANAC_OWN_HEAP) && (_GLIBCXX_USE_CXX11_ABI || defined(_MSVC_STL_VERSION))

namespace {

struct Heap {
    alm_allocate_fn* allocate = nullptr;
    alm_free_fn* release = nullptr;
    void* user = nullptr;
};

Heap heap;
std::atomic<std::size_t> liveBlocks;

} // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    size += size == 0 ? 1 : 0;
    void* memory = heap.allocate ? heap.allocate(size, heap.user) : std::malloc(size);
    liveBlocks.fetch_add(memory ? 1 : 0, std::memory_order_relaxed);
    return memory;
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) {
        return memory;
    }
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    if (memory) {
        liveBlocks.fetch_sub(1, std::memory_order_relaxed);
        heap.release ? heap.release(memory, heap.user) : std::free(memory);
    }
}

void* operator new[](std::size_t size) { return operator new(size); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
void operator delete[](void* memory) noexcept { operator delete(memory); }
void operator delete[](void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

alm_status alm_set_allocator(alm_allocate_fn* allocate, alm_free_fn* release, void* user,
                             alm_error* error) {
    almanac::c_api::Call call(error);
    if (call.require(!allocate == !release, "release", "One of the two functions is null.",
                     "Pass both or neither.") &&
        call.require(liveBlocks == 0, "allocate", "A pack or a coordinator holds memory already.",
                     "Set the allocator first.")) {
        heap = {allocate, release, user};
    }
    return call.status();
}

#else

alm_status alm_set_allocator(alm_allocate_fn* /*allocate*/, alm_free_fn* /*release*/,
                             void* /*user*/, alm_error* error) {
    almanac::c_api::Call call(error);
    call.fail(ALM_ERROR_ARGUMENT, "allocate", "This build uses the program's own operator new.",
              "Replace that operator instead.");
    return call.status();
}

#endif
