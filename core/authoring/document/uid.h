#pragma once

#include <string>

namespace almanac::doc {

/// Which item this is, whatever it is called and wherever it stands in its list. Only merging and
/// comparing read it. Empty stands for the uid that the item implies; see json/identity.h.
struct Uid {
    std::string text{};

    /// It is no part of an item's content: two items that say the same are equal.
    bool operator==(const Uid& /*other*/) const { return true; }
};

} // namespace almanac::doc
