#include "runtime/tests/c_api/allocations.h"

#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t allocationCount = 0;
thread_local long successesLeft = -1;

} // namespace

std::size_t almanac::allocations::count() { return allocationCount; }
void almanac::allocations::failAfter(long successes) { successesLeft = successes; }

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocationCount;
    const bool fails = successesLeft == 0;
    successesLeft -= successesLeft >= 0 ? 1 : 0;
    return fails ? nullptr : std::malloc(size + 1);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) {
        return memory;
    }
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
