#include "render/sound/sound.h"

#include <QEventLoop>
#include <QTimer>

#ifdef QT_MULTIMEDIA_LIB
#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#endif

namespace almanac::render {

#ifdef QT_MULTIMEDIA_LIB
namespace {

constexpr int bufferMs = 120;

/// Feeds the device until the thread is told to quit. False if it does not open, or fails.
bool play(const QAudioDevice& device, Synth& synth) {
    QAudioFormat format;
    format.setSampleRate(soundRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Float);
    QAudioSink sink(device, format);
    sink.setBufferSize(format.bytesForDuration(bufferMs * 1000));
    QIODevice* output = sink.start();
    if (output == nullptr) {
        return false;
    }
    QEventLoop loop;
    QTimer feeder;
    std::vector<Stereo> samples;
    QObject::connect(&feeder, &QTimer::timeout, &loop, [&] {
        if (sink.state() == QAudio::StoppedState) {
            loop.exit(1);
            return;
        }
        samples.resize(std::max<qsizetype>(sink.bytesFree(), 0) / sizeof(Stereo));
        if (!samples.empty()) {
            synth.render(samples);
            output->write(reinterpret_cast<const char*>(samples.data()),
                          std::ssize(samples) * qint64{sizeof(Stereo)});
        }
    });
    feeder.start(bufferMs / 8);
    const bool hasFailed = loop.exec() > 0;
    sink.reset();
    return !hasFailed;
}

} // namespace
#endif

Sound::Sound(QObject* parent) : QObject(parent) {}

Sound::~Sound() { stop(); }

void Sound::setEnabled(bool enabled) {
    if (std::exchange(m_isEnabled, enabled) && !enabled) {
        stop();
        m_status = Status::Off;
        m_listener.forget();
        m_synth.reset();
    }
}

void Sound::follow(Coordinator& coordinator, const CameraPose& camera) {
    if (m_isEnabled && m_status != Status::NoDevice &&
        m_listener.follow(coordinator, camera, m_synth) && m_status == Status::Off) {
        start();
    }
}

void Sound::start() {
    const auto giveUp = [this] {
        m_status = Status::NoDevice;
        emit deviceMissing();
    };
#ifdef QT_MULTIMEDIA_LIB
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        giveUp();
        return;
    }
    m_status = Status::On;
    m_thread.reset(QThread::create([this, device, giveUp] {
        if (!play(device, m_synth)) {
            // Deleting the thread's object, as stop() does, withdraws this.
            QMetaObject::invokeMethod(QThread::currentThread(), giveUp, Qt::QueuedConnection);
        }
    }));
    m_thread->start();
#else
    giveUp();
#endif
}

void Sound::stop() {
    if (m_thread) {
        m_thread->quit();
        m_thread->wait();
        m_thread.reset();
    }
}

} // namespace almanac::render
