#include "authoring/link/editor_end.h"
#include "runtime/tests/c_api/game.h"

namespace almanac::games {

class CLinkTest : public QObject {
    Q_OBJECT

    static constexpr auto code = "4000-AAAA-BBBB-CCCC";

    static Bytes taken(decltype(&alm_link_take_pack) take, const Game& game) {
        std::size_t size = 0;
        take(game.world, nullptr, 0, &size, nullptr);
        Bytes bytes(size);
        take(game.world, bytes.data(), size, &size, nullptr);
        return bytes;
    }

    static alm_status give(const Game& game, const Bytes& bytes, alm_error* error = nullptr) {
        return alm_link_receive(game.world, bytes.data(), bytes.size(), error);
    }

private slots:
    void theEditorHearsTheGamesNames() {
        const Game game;
        link::EditorEnd editor(code);
        alm_observer gone = 0;
        alm_observer scout = 0;
        MUST(alm_add_observer, game.world, {}, 0, &gone);
        MUST(alm_remove_observer, game.world, gone);
        MUST(alm_add_observer, game.world, {30, 2, -40}, 0.5, &scout);
        QCOMPARE(alm_name_observer(game.world, gone, "Ghost", nullptr), ALM_ERROR_STALE);
        MUST(alm_name_observer, game.world, scout, "斥候");
        for (const char* name : {"First", "Second"}) {
            MUST(alm_name_owner, game.world, 7, name);
        }
        MUST(alm_open_link, game.world, code, "My game");
        QVERIFY(!editor.receive(taken(alm_link_take_message, game)));
        QCOMPARE(give(game, editor.send({})), ALM_OK);
        QVERIFY(!editor.receive(taken(alm_link_take_message, game)));
        QCOMPARE(editor.name(), "My game");
        QCOMPARE(editor.game()->ownerName(7), "Second");
        QCOMPARE(editor.game()->playerName(scout), "斥候");
        QCOMPARE(editor.game()->players.size(), 2);
        QVERIFY(editor.game()->players[1] == (link::Player{scout, {30, 2, -40}, 0.5}));

        MUST(alm_name_owner, game.world, 7, "");
        give(game, editor.send({}));
        editor.receive(taken(alm_link_take_message, game));
        QCOMPARE(editor.game()->ownerName(7), "");
    }

    void whatIsTakenIsGivenOnceAndASmallBufferLosesNothing() {
        const Game game;
        MUST(alm_open_link, game.world, code, "");
        QVERIFY(!taken(alm_link_take_message, game).empty());
        QVERIFY(taken(alm_link_take_message, game).empty());
        QCOMPARE(give(game, link::frameOf(link::Orders{.pack = game.bytes})), ALM_OK);
        std::array<std::uint8_t, 8> small{};
        std::size_t size = 0;
        for (const auto take : {alm_link_take_message, alm_link_take_pack}) {
            QCOMPARE(take(game.world, small.data(), small.size(), &size, nullptr), ALM_ERROR_FULL);
            QCOMPARE(taken(take, game).size(), size);
            QCOMPARE(take(game.world, small.data(), small.size(), &size, nullptr), ALM_OK);
            QCOMPARE(size, 0);
        }
    }

    void anEditShowsAtOnceWhileLinked() {
        doc::Document hot = project();
        doc::editRegion(hot, "world")->limits["temperature"].steps[Op::Set] = 55.0;
        const Game edited(hot);
        const Game game;
        MUST(alm_open_link, game.world, code, "");
        MUST(alm_swap_pack, game.world, edited.pack, nullptr);
        QCOMPARE(game.observed("temperature"), 55);
    }

    void aRefusalOrBadBytesCloseTheLink_data() {
        QTest::addColumn<Bytes>("bytes");
        QTest::addColumn<QString>("words");
        QTest::newRow("code") << link::refusalFor(link::Fault::WrongCode) << "another code";
        QTest::newRow("version") << link::refusalFor(link::Fault::OtherVersion)
                                 << "another version";
        QTest::newRow("busy") << link::frameOf(link::Orders{link::Verdict::Busy}) << "as many";
        QTest::newRow("too large") << Bytes{'H', 'T', 'T', 'P'} << "damaged";
        QTest::newRow("unreadable") << Bytes{1, 0, 0, 0, 0} << "damaged";
    }

    void aRefusalOrBadBytesCloseTheLink() {
        QFETCH(Bytes, bytes);
        QFETCH(QString, words);
        const Game game;
        const double rate = alm_get_rate(game.world);
        MUST(alm_open_link, game.world, code, "");
        taken(alm_link_take_message, game);
        give(game, link::frameOf(link::Orders{.paused = true}));
        taken(alm_link_take_message, game);
        QCOMPARE(alm_get_rate(game.world), 0);
        alm_error error{};
        QCOMPARE(give(game, bytes, &error), ALM_ERROR_DATA);
        QVERIFY2(QString(error.cause).contains(words), error.cause);
        QCOMPARE(alm_get_rate(game.world), rate);
        QCOMPARE(give(game, bytes), ALM_ERROR_STALE);
    }

    void ordersOutOfTurnAreNotObeyed() {
        const Game game;
        MUST(alm_open_link, game.world, code, "");
        taken(alm_link_take_message, game);
        QCOMPARE(give(game, link::frameOf(link::Orders{})), ALM_OK);
        QCOMPARE(give(game, link::frameOf(link::Orders{.time = 0})), ALM_ERROR_DATA);
        QVERIFY(alm_get_time(game.world) != 0);
    }

    void nullsAreRefused() {
        const Game game;
        std::size_t size = 0;
        QCOMPARE(alm_link_take_message(game.world, nullptr, 0, &size, nullptr), ALM_ERROR_STALE);
        MUST(alm_close_link, game.world);
        MUST(alm_open_link, game.world, code, "");
        for (const alm_status status :
             {alm_open_link(nullptr, code, "", nullptr),
              alm_open_link(game.world, nullptr, "", nullptr),
              alm_open_link(game.world, code, nullptr, nullptr), alm_close_link(nullptr, nullptr),
              alm_link_receive(game.world, nullptr, 1, nullptr),
              alm_link_take_pack(game.world, nullptr, 1, &size, nullptr),
              alm_link_take_message(game.world, &size, 1, nullptr, nullptr),
              alm_name_owner(game.world, 1, nullptr, nullptr),
              alm_name_observer(game.world, ALM_FIRST_OBSERVER, nullptr, nullptr)}) {
            QCOMPARE(status, ALM_ERROR_ARGUMENT);
        }
    }
};

ALMANAC_TEST(CLinkTest)

} // namespace almanac::games

#include "c_link_test.moc"
