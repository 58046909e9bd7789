#include "authoring/text/condition.h"
#include "authoring/validate/checker.h"

namespace almanac::doc {

namespace {

template <class T> void noteFailure(Checker& check, const Location& place, const Result<T>& read) {
    if (!read) {
        const Problem& problem = read.problems().front();
        check.fail(place.followedBy(problem.place), problem.cause, problem.remedy);
    }
}

void checkTargetBounds(Checker& check, const Location& place, const Target& target) {
    if (!target.atLeast && !target.atMost) {
        check.fail(place / "at_most", "The target has no bounds, so it cannot be missed."_msg,
                   "Give it \"at_least\", \"at_most\" or both."_msg);
    } else if (target.atLeast && target.atMost && *target.atLeast > *target.atMost) {
        check.fail(place / "at_most", "%1 is below \"at_least\"."_msg(formatNumber(*target.atMost)),
                   "Exchange the two."_msg);
    }
    if (target.measure == Measure::PercentOfTime || target.measure == Measure::PercentOfDays) {
        check.number(place / "at_least", target.atLeast.value_or(0), {0, 100}, "%");
        check.number(place / "at_most", target.atMost.value_or(0), {0, 100}, "%");
    }
}

} // namespace

void checkTarget(Checker& check, const Location& place, const Target& target) {
    const Vocabulary vocabulary(check.document());
    if (measuresCondition(target.measure)) {
        noteFailure(check, place / "of", Condition::read(target.of, vocabulary));
    } else {
        noteFailure(check, place / "of", readOperand(target.of, vocabulary));
    }
    if (!target.among.empty()) {
        noteFailure(check, place / "among", Condition::read(target.among, vocabulary));
    }
    if (target.at != Moments::Always &&
        (target.measure == Measure::MeanHours || target.measure == Measure::YearlyTotal)) {
        check.fail(place / "at", "This measure needs the whole day, and not one moment of it."_msg,
                   "Remove \"at\", or choose another measure."_msg);
    }
    checkTargetBounds(check, place, target);
}

} // namespace almanac::doc
