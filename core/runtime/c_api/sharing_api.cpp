// Sharing a world with other threads, and with other machines.
#include "runtime/c_api/call.h"

almanac::c_api::Reader alm_sampler::reader() {
    if (!caches || &caches->sampler.world() != shared->world.get()) {
        caches.emplace(*shared, room);
    }
    return {*caches->catalog, caches->sampler, caches->water, sampled};
}

namespace almanac::c_api {

extern "C" {

alm_status alm_create_sampler(const alm_coordinator* coordinator, const alm_options* options,
                              alm_sampler** sampler, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        SamplerOptions chosen;
        if (call.given("sampler", static_cast<const void*>(sampler)) &&
            readOptions(call, options, chosen)) {
            auto made = makeOwned<alm_sampler>();
            made->shared = coordinator->shared;
            made->room = chosen.room;
            made->reader();
            *sampler = made.release();
        }
    });
}

void alm_destroy_sampler(alm_sampler* sampler) { Destroy()(sampler); }

int64_t alm_get_revision(const alm_coordinator* coordinator) {
    return coordinator ? static_cast<std::int64_t>(coordinator->core.revision()) : 0;
}

int64_t alm_get_server_revision(const alm_coordinator* coordinator) {
    return coordinator ? static_cast<std::int64_t>(coordinator->core.serverRevision()) : 0;
}

alm_status alm_get_changes(alm_coordinator* coordinator, int64_t since, void* buffer,
                           size_t capacity, size_t* byte_count, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        if (call.require(since >= 0, "since", "It is negative.",
                         "Pass a client's alm_get_server_revision().")) {
            call.deliver(buffer, capacity, byte_count, [&] {
                return coordinator->core.changesSince(static_cast<Revision>(since));
            });
        }
    });
}

alm_status alm_apply_changes(alm_coordinator* coordinator, const void* bytes, size_t byte_count,
                             alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        if (!call.given("bytes", bytes)) {
            return;
        }
        const Problems problems =
            coordinator->core.applyChanges({static_cast<const std::uint8_t*>(bytes), byte_count});
        if (!problems.empty()) {
            call.fail(ALM_ERROR_DATA, problems.front());
        }
    });
}

alm_status alm_leave_server(alm_coordinator* coordinator, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall&) { coordinator->core.leaveServer(); });
}

} // extern "C"

} // namespace almanac::c_api
