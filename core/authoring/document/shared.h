#pragma once

#include <memory>

namespace almanac::doc {

/// A value whose copies share memory until one is edited, so that an undo snapshot of a large
/// project costs little. Copies may be read from any thread.
template <class T> class Shared {
public:
    Shared(T value = {}) : m_value(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    /// Takes a copy of its own, to be changed before this object is copied again.
    T& edit() {
        auto own = std::make_shared<T>(*m_value);
        m_value = own;
        return *own;
    }

    bool operator==(const Shared& other) const {
        return m_value == other.m_value || *m_value == *other.m_value;
    }

private:
    std::shared_ptr<const T> m_value;
};

} // namespace almanac::doc
