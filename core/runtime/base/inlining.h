#pragma once

/// The work for one point is many small steps, whose calls would cost as much as they do. A
/// function marked with the first takes in all that it calls, but for those marked with the second:
/// what runs once an instant, or seldom. The third builds for size what runs once, as a world is
/// set up.
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define ALMANAC_INLINE_ALL [[gnu::flatten]]
#define ALMANAC_NOT_INLINE [[gnu::noinline]]
#define ALMANAC_SET_UP [[gnu::cold]]
#else
#define ALMANAC_INLINE_ALL
#define ALMANAC_NOT_INLINE
#define ALMANAC_SET_UP
#endif
