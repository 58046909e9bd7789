// TSan cannot see the locks in a Qt that was built without it. Under TSan the linker's --wrap sends
// our calls here, and these tell it of the order that those locks give: work starts after it was
// queued, and a result is taken after it was reported. This file itself is not instrumented.

#include <QEvent>
#include <QFutureInterface>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

#define ALMANAC_WRAP(Result, name, symbol, ...)                                                    \
    Result name##InQt(__VA_ARGS__) asm("__real_" symbol);                                          \
    Result name(__VA_ARGS__) asm("__wrap_" symbol);                                                \
    Result name(__VA_ARGS__)

namespace almanac::testing {

namespace {

char futures;
char posts;

bool noteDelivery(void** receiverAndEvent) {
    const QEvent::Type type = static_cast<QEvent*>(receiverAndEvent[1])->type();
    if (type == QEvent::MetaCall || type == QEvent::FutureCallOut) {
        __tsan_acquire(type == QEvent::MetaCall ? &posts : &futures);
    }
    return false;
}

const bool watching = QInternal::registerCallback(QInternal::EventNotifyCallback, noteDelivery);

} // namespace

ALMANAC_WRAP(void, startWork, "_ZN11QThreadPool5startESt8functionIFvvEEi", QThreadPool* pool,
             std::function<void()> work, int priority) {
    std::function<void()> noted = [pool, work = std::move(work)]() mutable {
        __tsan_acquire(pool);
        work();
        work = nullptr;
        __tsan_release(pool);
    };
    __tsan_release(pool);
    startWorkInQt(pool, std::move(noted), priority);
}

ALMANAC_WRAP(bool, waitForDone, "_ZN11QThreadPool11waitForDoneEi", QThreadPool* pool, int ms) {
    const bool done = waitForDoneInQt(pool, ms);
    __tsan_acquire(pool);
    return done;
}

ALMANAC_WRAP(void, endPool, "_ZN11QThreadPoolD1Ev", QThreadPool* pool) {
    pool->waitForDone();
    __tsan_acquire(pool);
    endPoolInQt(pool);
}

ALMANAC_WRAP(bool, post,
             "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14"
             "ConnectionTypeEPv",
             QObject* receiver, void* slot, int type, void* result) {
    __tsan_release(&posts);
    return postInQt(receiver, slot, type, result);
}

// Each of these takes an object and up to two integers, and either hands a future on or takes it.
#define ALMANAC_WRAP_FUTURE(name, symbol)                                                          \
    ALMANAC_WRAP(long, name, symbol, void* self, long first, long second) {                        \
        __tsan_release(&futures);                                                                  \
        const long result = name##InQt(self, first, second);                                       \
        __tsan_acquire(&futures);                                                                  \
        return result;                                                                             \
    }

ALMANAC_WRAP_FUTURE(startTask, "_ZN11QThreadPool5startEP9QRunnablei")
ALMANAC_WRAP_FUTURE(isCanceled, "_ZNK20QFutureInterfaceBase10isCanceledEv")
ALMANAC_WRAP_FUTURE(isFinished, "_ZNK20QFutureInterfaceBase10isFinishedEv")
ALMANAC_WRAP_FUTURE(reportResults, "_ZN20QFutureInterfaceBase18reportResultsReadyEii")
ALMANAC_WRAP_FUTURE(reportFinished, "_ZN20QFutureInterfaceBase14reportFinishedEv")
ALMANAC_WRAP_FUTURE(waitForResult, "_ZN20QFutureInterfaceBase13waitForResultEi")
ALMANAC_WRAP_FUTURE(letGo, "_ZNK20QFutureInterfaceBase6derefTEv")

} // namespace almanac::testing
