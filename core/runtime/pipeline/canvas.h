#pragma once

#include "runtime/base/math.h"
#include "runtime/model/action.h"
#include "runtime/model/sample.h"

namespace almanac {

/// Collects the steps that lead to one channel's value.
struct Trace {
    Channel channel = 0;
    Vector<Explanation> steps{};

    /// A step from the same source as the last one is merged with it.
    void add(Explanation::Source source, std::string_view id, std::size_t index, double weight,
             double value);
    void start(const ChannelInfo& info, Stage stage, double value);
    void end(const ChannelInfo& info, Stage stage, double value);
};

/// The values being built, and the ways of mixing into them.
struct Canvas {
    double* values = nullptr;
    const ChannelInfo* channels = nullptr;
    Trace* trace = nullptr;

    /// The target as it is approached from the present value: for an angle, by the shorter way.
    double nearest(Channel channel, double target) const {
        const double period = channels[channel].period;
        if (period == 0) {
            return target;
        }
        const double value = values[channel];
        return value + math::wrap(target - value + period / 2, period) - period / 2;
    }

    /// An angle that is added to turns by just that much, even past half a circle.
    double target(const Action& action) const {
        const double result = action(values[action.channel]);
        return action.scale == 0 ? nearest(action.channel, result) : result;
    }

    void moveToward(Channel channel, double target, double weight) const {
        values[channel] = weight >= 1 ? target : math::lerp(values[channel], target, weight);
    }

    void blend(Channel channel, double target, double weight) const {
        moveToward(channel, weight >= 1 ? target : nearest(channel, target), weight);
    }

    void apply(const Action& action, double weight) const {
        moveToward(action.channel, target(action), weight);
    }

    void holdToRange(Channel channel) const {
        values[channel] = channels[channel].held(values[channel]);
    }

    bool traces(Channel channel) const { return trace != nullptr && trace->channel == channel; }

    /// Records a step, if it was on the traced channel.
    void note(Channel channel, Explanation::Source source, double weight = 1) const {
        if (traces(channel)) {
            trace->add(source, {}, 0, weight, values[channel]);
        }
    }
    /// Record the first and the last line of an explanation, if the traced channel is of a stage.
    void noteStart(Stage stage) const {
        if (trace != nullptr) {
            trace->start(channels[trace->channel], stage, values[trace->channel]);
        }
    }
    void noteEnd(Stage stage) const {
        if (trace != nullptr) {
            trace->end(channels[trace->channel], stage, values[trace->channel]);
        }
    }
};

} // namespace almanac
