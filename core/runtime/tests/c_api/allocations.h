#pragma once

#include <cstddef>

/// The test program replaces operator new, to watch the calling thread's allocations.
namespace almanac::allocations {

std::size_t count();

/// Lets so many more succeed, and then makes one fail. A negative number cancels that.
void failAfter(long successes);

} // namespace almanac::allocations
