#pragma once

#include "authoring/link/editor_end.h"

#include <QObject>
#include <QPointer>
#include <QTimer>

class QTcpServer;
class QTcpSocket;
class QWebSocketServer;

namespace almanac::editor {

class Wire;

/// Listens on the loopback address for as long as it exists, and lets in only those who bring the
/// code: in a WebSocket's address, or in a Hello over plain TCP. Qt's WebSocket code sees no byte
/// of anyone else's.
class Listener : public QObject {
    Q_OBJECT

public:
    /// Goes on with an earlier code if its port is free, and otherwise makes a new one.
    explicit Listener(const QString& earlierCode);
    ~Listener() override;

    /// The port, and then a secret of 60 bits. Empty if it cannot listen.
    const QString& code() const { return m_code; }
    QString failure() const;

signals:
    /// Whoever hears of it must own it. A game's Hello is still to be read from it.
    void admitted(almanac::editor::Wire* wire);
    void turnedAway(almanac::link::Fault fault);

private:
    void accept();
    void inspect(QTcpSocket* socket);
    void inspectRequest(QTcpSocket* socket, const QByteArray& request);
    void refuse(QTcpSocket* socket, link::Fault fault, QByteArrayView answer = {});
    void admitUpgraded();

    QTcpServer* m_server;
    QWebSocketServer* m_upgrader;
    QString m_code;
    QTimer m_rest;                         ///< Between two new connections.
    QList<QPointer<QTcpSocket>> m_waiting; ///< Not yet let in; the oldest first.
};

} // namespace almanac::editor
