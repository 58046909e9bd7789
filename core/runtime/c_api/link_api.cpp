// The live link. A library that is built without it keeps these functions, so that every binding
// still loads, but none of the protocol.
#include "runtime/c_api/call.h"

#ifndef ALMANAC_NO_LIVE_LINK
#include "runtime/link/game_end.h"
#endif

namespace almanac::c_api {

#ifdef ALMANAC_NO_LIVE_LINK

namespace {

alm_status refuseLink(alm_error* error) {
    return guard(Call(error), [](Call& call) {
        call.fail(ALM_ERROR_STALE, "link", "This library was built without the live link.",
                  "Use one that was built with ALMANAC_LIVE_LINK on.");
    });
}

alm_status passOver(const alm_coordinator* coordinator, alm_error* error) {
    return withWorld(coordinator, error, [](WorldCall&) {});
}

} // namespace

extern "C" {

alm_status alm_open_link(alm_coordinator*, const char*, const char*, alm_error* error) {
    return refuseLink(error);
}

alm_status alm_close_link(alm_coordinator* coordinator, alm_error* error) {
    return passOver(coordinator, error);
}

alm_status alm_link_receive(alm_coordinator*, const void*, size_t, alm_error* error) {
    return refuseLink(error);
}

alm_status alm_link_take_pack(alm_coordinator*, void*, size_t, size_t*, alm_error* error) {
    return refuseLink(error);
}

alm_status alm_link_take_message(alm_coordinator*, void*, size_t, size_t*, alm_error* error) {
    return refuseLink(error);
}

alm_status alm_name_owner(alm_coordinator* coordinator, uint64_t, const char*, alm_error* error) {
    return passOver(coordinator, error);
}

alm_status alm_name_observer(alm_coordinator* coordinator, alm_observer, const char*,
                             alm_error* error) {
    return passOver(coordinator, error);
}

} // extern "C"

#else

static_assert(ALM_LINK_OWNER == link::editorOwner);

namespace {

/// The body runs only if a link is open.
template <class Body> alm_status withLink(alm_coordinator* world, alm_error* error, Body body) {
    return withWorld(world, error, [&](WorldCall& call) {
        if (world->link) {
            body(call, *world->link);
        } else {
            call.fail(ALM_ERROR_STALE, "link", "No link is open.", "Call alm_open_link() first.");
        }
    });
}

void closeLink(alm_coordinator& world) {
    if (const auto end = std::exchange(world.link, nullptr)) {
        end->leave(world.core);
    }
}

void tellRefusal(Call& call, std::optional<link::Verdict> verdict) {
    const auto fail = [&](const char* cause, const char* remedy) {
        call.fail(ALM_ERROR_DATA, "link", cause, remedy);
    };
    if (verdict == link::Verdict::WrongCode) {
        fail("The editor has another code.", "Copy the code from its Live link panel.");
    } else if (verdict == link::Verdict::OtherVersion) {
        fail("The editor is of another version than this runtime.",
             "Use the runtime that came with the editor.");
    } else if (verdict == link::Verdict::Busy) {
        fail("The editor is linked to as many games as it can be.", "Close one of them.");
    } else {
        fail("These bytes are damaged, out of turn, or not from Almanac's editor.",
             "Connect again, and pass on every byte once and in order.");
    }
}

/// Empties them once they are in the caller's buffer.
template <class Find>
void handOver(Call& call, void* buffer, std::size_t capacity, std::size_t* count, Find find) {
    link::Bytes* bytes = nullptr;
    call.deliver(buffer, capacity, count, [&] {
        bytes = &find();
        return std::span<const std::uint8_t>(*bytes);
    });
    if (buffer != nullptr && call.status() == ALM_OK) {
        *bytes = {};
    }
}

String shortName(const char* name) { return String(cutText(name, limits::nameBytes)); }

using NameList = Vector<Named<std::uint64_t>>;

void giveName(alm_coordinator& world, NameList link::Names::* which, std::uint64_t tag,
              const char* name) {
    link::Names names = world.names ? *world.names : link::Names{};
    std::erase_if(names.players, [&](const Named<std::uint64_t>& player) {
        return world.core.findObserver(static_cast<ObserverId>(player.item)) == nullptr;
    });
    NameList& list = names.*which;
    std::erase_if(list, [=](const Named<std::uint64_t>& named) { return named.item == tag; });
    if (*name != 0) {
        list.push_back({shortName(name), tag});
    }
    // A game may tag without end, and its latest tags are the likeliest to be live.
    if (list.size() > link::mostNames) {
        list.erase(list.begin());
    }
    world.names = makeShared<link::Names>(std::move(names));
}

} // namespace

extern "C" {

alm_status alm_open_link(alm_coordinator* coordinator, const char* code, const char* name,
                         alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        if (call.given("code", code) && call.given("name", name)) {
            closeLink(*coordinator);
            // A game that was saved while the editor forced a weather has that still.
            coordinator->core.releaseOwner(link::editorOwner);
            coordinator->link = makeShared<link::GameEnd>(shortName(code), shortName(name));
        }
    });
}

alm_status alm_close_link(alm_coordinator* coordinator, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall&) { closeLink(*coordinator); });
}

alm_status alm_link_receive(alm_coordinator* coordinator, const void* bytes, size_t byte_count,
                            alm_error* error) {
    return withLink(coordinator, error, [&](Call& call, link::GameEnd& end) {
        if (byte_count > 0 && !call.given("bytes", bytes)) {
            return;
        }
        const std::optional<link::Verdict> verdict =
            end.receive({static_cast<const std::uint8_t*>(bytes), byte_count}, coordinator->core);
        if (verdict != link::Verdict::Welcome) {
            closeLink(*coordinator);
            tellRefusal(call, verdict);
        }
    });
}

alm_status alm_link_take_pack(alm_coordinator* coordinator, void* buffer, size_t capacity,
                              size_t* byte_count, alm_error* error) {
    return withLink(coordinator, error, [&](Call& call, link::GameEnd& end) {
        handOver(call, buffer, capacity, byte_count, [&]() -> link::Bytes& { return end.pack(); });
    });
}

alm_status alm_link_take_message(alm_coordinator* coordinator, void* buffer, size_t capacity,
                                 size_t* byte_count, alm_error* error) {
    return withLink(coordinator, error, [&](Call& call, link::GameEnd& end) {
        handOver(call, buffer, capacity, byte_count, [&]() -> link::Bytes& {
            Vector<std::string_view> likes(end.owesReport() ? coordinator->addedRegions.size() : 0);
            for (std::size_t slot = 0; slot < likes.size(); ++slot) {
                likes[slot] = coordinator->addedRegions[slot].like;
            }
            return end.outbox(coordinator->core, likes, coordinator->names);
        });
    });
}

alm_status alm_name_owner(alm_coordinator* coordinator, uint64_t owner, const char* name,
                          alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        if (call.given("name", name)) {
            giveName(*coordinator, &link::Names::owners, owner, name);
        }
    });
}

alm_status alm_name_observer(alm_coordinator* coordinator, alm_observer observer, const char* name,
                             alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        if (coordinator->core.findObserver(observer) == nullptr) {
            call.fail(ALM_ERROR_STALE, "observer", "There is no such observer.",
                      "Pass one that alm_add_observer() gave, or ALM_FIRST_OBSERVER.");
        } else if (call.given("name", name)) {
            giveName(*coordinator, &link::Names::players, observer, name);
        }
    });
}

} // extern "C"

#endif

} // namespace almanac::c_api
