#pragma once

#include <array>
#include <charconv>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

/// All of the runtime's memory comes through these. In the libraries that games link, it comes from
/// the game's allocator. In the editor they are the standard ones, which its own code shares.
namespace almanac {

#ifdef ALMANAC_GAME_HEAP

/// In library/heap.cpp. The first never gives null.
void* allocateForGame(std::size_t count, std::size_t size);
void releaseForGame(void* memory) noexcept;

template <class T> struct Allocator {
    using value_type = T;

    Allocator() = default;
    template <class Other> Allocator(const Allocator<Other>& /*other*/) noexcept {}

    T* allocate(std::size_t count) {
        return static_cast<T*>(allocateForGame(count, sizeof(T))); // NOLINT(*-sizeof-expression)
    }
    void deallocate(T* memory, std::size_t /*count*/) noexcept {
        releaseForGame(static_cast<void*>(memory));
    }
    template <class Other> bool operator==(const Allocator<Other>& /*other*/) const { return true; }
};

#else

template <class T> using Allocator = std::allocator<T>;

#endif

template <class T> using Vector = std::vector<T, Allocator<T>>;
using String = std::basic_string<char, std::char_traits<char>, Allocator<char>>;

/// Ends what makeOwned() made. Takes null.
struct Destroy {
    template <class T> void operator()(const T* item) const {
        if (item != nullptr) {
            item->~T();
            Allocator<T>().deallocate(const_cast<T*>(item), 1);
        }
    }
};

template <class T> using Owned = std::unique_ptr<T, Destroy>;

template <class T, class... Arguments> Owned<T> makeOwned(Arguments&&... arguments) {
    const auto giveBack = [](T* memory) { Allocator<T>().deallocate(memory, 1); };
    std::unique_ptr<T, decltype(giveBack)> room(Allocator<T>().allocate(1), giveBack);
    ::new (room.get()) T(std::forward<Arguments>(arguments)...);
    return Owned<T>(room.release());
}

template <class T, class... Arguments> std::shared_ptr<T> makeShared(Arguments&&... arguments) {
    return std::allocate_shared<T>(Allocator<T>(), std::forward<Arguments>(arguments)...);
}

/// As std::to_string().
template <class Whole> String wholeText(Whole number) {
    std::array<char, 24> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

} // namespace almanac
