//! The core alone: no Discord, no board rows, and a clock that moves only when it is told to.

use std::{sync::Arc, time::Duration};

use reversi_bot::{
    domain::{Change::*, *},
    rules::{Colour, Line},
    service::*,
};
use tokio::{sync::broadcast::Receiver, time::timeout};
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::support::{Database, OUT_OF_BOOK, WIPE_OUT, eventually, line, random_game};

const SHARD: Shard = Shard { number: 0, total: 1 };
const MINUTE: Duration = Duration::from_secs(60);

struct Core {
    service: Arc<Service>,
    clock: WallClock,
    events: Receiver<Event>,
    database: Database,
    _jobs: DropGuard,
}

#[derive(Clone, Copy)]
struct Member {
    id: i64,
    name: &'static str,
    guild: i64,
}

const ADA: Member = Member { id: 1, name: "Ada", guild: 10 };
const BO: Member = Member { id: 2, name: "Bo", guild: 10 };
const CY: Member = Member { id: 3, name: "Cy", guild: 20 };

fn found(game: GameId, host: Member) -> Event {
    Event::OpponentFound { game, host: MemberId(host.id) }
}

fn offered(game: GameId, to: Member) -> Event {
    Event::RematchOffered { game, to: MemberId(to.id) }
}

#[track_caller]
fn refusal<T>(result: Result<T>) -> Refusal {
    match result.err() {
        Some(Error::Refused(refusal)) => refusal,
        other => panic!("expected a refusal, not {other:?}"),
    }
}

impl Core {
    async fn start() -> Self {
        Self::with_allowance(ANALYSIS_ALLOWANCE).await
    }

    async fn with_allowance(analysis_allowance: Duration) -> Self {
        let (database, clock) =
            (Database::new().await, WallClock::stopped_at(Timestamp(1_767_225_600_000)));
        let options = Options {
            analysis_allowance,
            default_control: TimeControl::PerMove(60),
            engine_threads: 1,
            seed: Some(1),
            clock: clock.clone(),
        };
        let service = Arc::new(Service::new(database.store().await, &options));
        let (events, stop) = (service.subscribe(), CancellationToken::new());
        service.uptime.shard_connected(SHARD);
        let (running, until) = (Arc::clone(&service), stop.clone());
        tokio::spawn(
            async move { running.run_jobs(&until, |_| async { Reachability::Good }).await },
        );
        eventually("the shard", async || service.uptime.live_shards().pop()).await;
        Self { service, clock, events, database, _jobs: stop.drop_guard() }
    }

    fn actor(&self, Member { id, name, guild }: Member) -> Actor {
        let player = Player {
            id: MemberId(id),
            guild: Some(GuildId(guild)),
            name: name.to_owned(),
            username: name.to_lowercase(),
        };
        Actor {
            player,
            channel: None,
            language: Default::default(),
            is_manager: false,
            is_organiser: false,
            moment: self.clock.now().into(),
        }
    }

    /// Asserts that these events come next, in this order.
    async fn expect(&mut self, expected: &[Event]) {
        let mut seen = Vec::new();
        while seen.len() < expected.len() {
            match timeout(Duration::from_secs(30), self.events.recv()).await {
                // The start counts as one, and so may a stall of this machine.
                Ok(Ok(Event::OutageCredited)) => {}
                Ok(event) => seen.push(event.unwrap()),
                Err(_) => break,
            }
        }
        assert_eq!(seen, expected);
    }

    /// Ada, with dark, against Bo.
    async fn challenge(&mut self) -> GameId {
        self.challenge_on(TermsRequest::default()).await
    }

    async fn challenge_on(&mut self, terms: TermsRequest) -> GameId {
        let challenge =
            Challenge { invitee: Some(MemberId(BO.id)), colour: ColourChoice::Dark, terms };
        let (ada, lobby) = (self.actor(ADA), &self.service.lobby);
        let id = lobby.challenge(&ada, challenge, &mut NoHook).await.unwrap().id;
        self.expect(&[Event::Invited(id)]).await;
        let game = self.service.lobby.accept(&self.actor(BO), id).await.unwrap().id;
        self.expect(&[Event::InvitationClosed(id), found(game, ADA), Event::Game(game, Started)])
            .await;
        game
    }

    /// Plays each move for the side whose turn it is, a second apart.
    async fn play(&mut self, id: GameId, [dark, light]: [Member; 2], moves: &Line) {
        for ply in moves.plies() {
            self.clock.advance(Duration::from_secs(1));
            let mover = self.actor(if ply.colour == Colour::Dark { dark } else { light });
            let game = self.service.games.play(&mover, id, ply.square, None).await.unwrap();
            assert_eq!(game.position(), ply.after);
            let change = if ply.after.turn().is_some() { Moved } else { Ended };
            self.expect(&[Event::Game(id, change)]).await;
        }
    }

    async fn rematch(&self, member: Member, id: GameId) -> Result<Rematch> {
        self.service.lobby.rematch(&self.actor(member), id, RematchClick::Offer, &mut NoHook).await
    }

    async fn record(&self, member: Member) -> Record {
        let stats = self.service.records.stats(&self.actor(member), MemberId(member.id)).await;
        stats.unwrap().records[0].1
    }

    async fn view(&self, id: GameId, viewer: Member) -> Result<GameView> {
        let games = &self.service.games;
        games.view(games.state(id).await?, self.actor(viewer).viewer()).await
    }
}

#[tokio::test]
async fn a_rated_game_a_rematch_and_a_timeout_each_announce_every_step() {
    let mut core = Core::start().await;
    let whole = (0..)
        .map(random_game)
        .find(|game| game.plies().len() == 60 && game.position().leader() == Some(Colour::Dark));
    let first = core.challenge().await;
    core.play(first, [ADA, BO], &whole.unwrap()).await;
    let (ada, bo) = (core.record(ADA).await, core.record(BO).await);
    assert_eq!((ada.tally.won, bo.tally.lost), (1, 1));
    assert_eq!([ada, bo].map(|record| record.rating.glicko.rating.round()), [1662.0, 1338.0]);

    assert!(matches!(core.rematch(BO, first).await, Ok(Rematch::Offered(_))));
    core.expect(&[Event::Game(first, Updated), offered(first, ADA)]).await;
    let Ok(Rematch::Begun(second)) = core.rematch(ADA, first).await else { panic!("no rematch") };
    core.expect(&[
        Event::Game(first, Updated),
        found(second.id, BO),
        Event::Game(second.id, Started),
    ])
    .await;
    assert_eq!(second.colour_of(MemberId(BO.id)), Ok(Colour::Dark));

    core.play(second.id, [BO, ADA], &line("f5d6c3")).await;
    core.clock.advance(MINUTE - WARNING);
    core.expect(&[Event::ReminderDue(second.id)]).await;
    core.clock.advance(WARNING + 3 * GRACE);
    core.expect(&[Event::Game(second.id, Ended)]).await;
    let outcome = Outcome {
        ending: Ending::OutOfTime(Colour::Light),
        verdict: Verdict::Won(Colour::Dark),
        at: core.clock.now(),
    };
    assert_eq!(core.service.games.state(second.id).await.unwrap().outcome, Some(outcome));
    let after = core.record(ADA).await;
    assert_eq!((after.tally.won, after.tally.lost), (1, 1));
    assert!(after.rating.glicko.rating < ada.rating.glicko.rating);
    assert_eq!(core.database.number("SELECT COUNT(*) FROM boards").await, 0);
}

#[tokio::test]
async fn a_refused_move_announces_nothing() {
    let mut core = Core::start().await;
    let (id, square) = (core.challenge().await, "f5".parse().unwrap());
    for (member, why) in [(BO, Refusal::NotYourTurn), (CY, Refusal::NotAPlayer)] {
        assert_eq!(
            refusal(core.service.games.play(&core.actor(member), id, square, None).await),
            why
        );
    }
    core.service.games.resign(&core.actor(ADA), id).await.unwrap();
    core.expect(&[Event::Game(id, Ended)]).await;
}

#[tokio::test]
async fn offers_and_invitations_lapse_though_one_of_each_cannot_be_read() {
    let mut core = Core::start().await;
    let (mut games, mut invitations) = (Vec::new(), Vec::new());
    for _ in 0..2 {
        let id = core.challenge().await;
        core.play(id, [ADA, BO], &line(WIPE_OUT)).await;
        core.rematch(ADA, id).await.unwrap();
        let open = core
            .service
            .lobby
            .challenge(&core.actor(CY), Challenge::default(), &mut NoHook)
            .await
            .unwrap()
            .id;
        core.expect(&[Event::Game(id, Updated), offered(id, BO), Event::Invited(open)]).await;
        games.push(id);
        invitations.push(open);
    }
    for (table, id) in [("games", games[0].0), ("invitations", invitations[0].0)] {
        core.database
            .execute(&format!("UPDATE {table} SET stakes = 'unreadable' WHERE id = {id}"))
            .await;
    }
    core.clock.advance(6 * MINUTE);
    let offer = async || core.service.games.state(games[1]).await.unwrap().offer;
    eventually("the offer", async || (offer().await == Some(Offer::RematchLapsed)).then_some(()))
        .await;
    let expired = "SELECT COUNT(*) FROM invitations WHERE state = 'expired'";
    eventually("the invitation", async || (core.database.number(expired).await == 1).then_some(()))
        .await;
}

#[tokio::test]
async fn a_match_and_a_room_need_no_board() {
    let mut core = Core::start().await;
    let service = Arc::clone(&core.service);
    let quick_match = async |actor| service.matchmaking.quick_match(&actor, &mut NoHook).await;
    let Ok(MatchResult::Waiting(entry)) = quick_match(core.actor(ADA)).await else { panic!() };
    let Ok(MatchResult::Paired(game)) = quick_match(core.actor(CY)).await else { panic!() };
    let (invited, closed) = (Event::Invited(entry.id), Event::InvitationClosed(entry.id));
    core.expect(&[invited, closed, found(game.id, ADA), Event::Game(game.id, Started)]).await;
    core.play(game.id, [ADA, CY], &line(WIPE_OUT)).await;

    let (host, guest) = (core.actor(BO), core.actor(CY));
    let room = service.rooms.open(&host, TermsRequest::default(), &mut NoHook).await.unwrap();
    let InvitationKind::Room(code) = &room.kind else { panic!("{room:?}") };
    assert_eq!(refusal(service.lobby.accept(&guest, room.id).await), Refusal::NotInvited);
    assert_eq!(
        refusal(service.games.board(room.id.game(), guest.viewer()).await),
        Refusal::NotInvited
    );
    let game = service.rooms.join(&guest, code, &mut NoHook).await.unwrap();
    let (invited, closed) = (Event::Invited(room.id), Event::InvitationClosed(room.id));
    core.expect(&[invited, closed, found(game.id, BO), Event::Game(game.id, Started)]).await;
    core.play(game.id, [BO, CY], &line("f5d6")).await;
}

#[tokio::test]
async fn the_ai_takes_an_empty_seat_and_master_moves_by_itself() {
    let mut core = Core::start().await;
    let waiting = core.service.matchmaking.quick_match(&core.actor(ADA), &mut NoHook).await;
    let Ok(MatchResult::Waiting(InvitationView { id, .. })) = waiting else {
        panic!("{waiting:?}")
    };
    core.clock.advance(2 * QUICK_WAIT);
    let started = Event::Game(id.game(), Started);
    core.expect(&[Event::Invited(id), Event::InvitationClosed(id), started]).await;

    let request = AiRequest {
        level: Some(reversi_bot::engine::Level::Master),
        colour: ColourChoice::Light,
        ..AiRequest::default()
    };
    let id = core.service.lobby.play_ai(&core.actor(BO), request, &mut NoHook).await.unwrap().id;
    core.expect(&[Event::Game(id, Started), Event::Game(id, Moved)]).await;
}

#[tokio::test]
async fn a_view_is_anonymised_for_its_reader_and_a_private_game_has_one_reader() {
    let mut core = Core::start().await;
    let (id, ada) = (core.challenge().await, core.actor(ADA));
    let name_for = async |core: &Core, viewer| {
        let view = core.view(id, viewer).await.unwrap();
        (view.name(Colour::Dark).clone(), format!("{view:?}").to_lowercase().contains("ada"))
    };
    assert_eq!(name_for(&core, CY).await, (Name::Visitor(ada.player.clone()), true));
    core.service.members.change(&ada, Setting::SharesName(false)).await.unwrap();
    core.expect(&[Event::Game(id, Updated)]).await;
    assert_eq!(name_for(&core, CY).await, (Name::Anonymous, false));
    assert_eq!(name_for(&core, BO).await, (Name::Local(ada.player.clone()), true));

    let request = AiRequest { is_private: true, ..AiRequest::default() };
    let private = core.service.lobby.play_ai(&ada, request, &mut NoHook).await.unwrap().id;
    assert!(core.view(private, ADA).await.is_ok());
    assert_eq!(refusal(core.view(private, BO).await), Refusal::NotAPlayer);
}

#[tokio::test]
async fn an_invitation_keeps_a_hidden_name_and_a_balanced_opening_to_itself() {
    let core = Core::start().await;
    let (ada, service) = (core.actor(ADA), &core.service);
    service.members.change(&ada, Setting::SharesName(false)).await.unwrap();
    let terms = TermsRequest { opening: Opening::Balanced, ..TermsRequest::default() };
    let challenge = Challenge { terms, ..Challenge::default() };
    let own = service.lobby.challenge(&ada, challenge, &mut NoHook).await.unwrap();
    let seen = service.games.board(own.id.game(), core.actor(CY).viewer()).await;
    let Ok(Some(BoardView::Invitation(seen))) = seen else { panic!("{seen:?}") };
    assert!(matches!([own.opening, seen.opening], [Opening::Balanced, Opening::Balanced]));
    assert_eq!([own.host, seen.host], [Name::Local(ada.player), Name::Anonymous]);
}

#[tokio::test]
async fn the_ping_for_a_move_waits_a_minute_if_the_movers_page_shows_it() {
    let mut core = Core::start().await;
    let terms =
        TermsRequest { control: Some(TimeControl::PerMove(300)), ..TermsRequest::default() };
    let id = core.challenge_on(terms).await;
    // Only Ada has a page.
    for (mover, square, wait) in [(ADA, "f5", 1), (BO, "d6", 60)] {
        let game = core
            .service
            .games
            .play(&core.actor(mover), id, square.parse().unwrap(), None)
            .await
            .unwrap();
        core.expect(&[Event::Game(id, Moved)]).await;
        core.service.lost_time.turn_seen(MemberId(ADA.id), id, game.turn_id).await.unwrap();
        let due = core.database.number("SELECT remind_at FROM games").await;
        assert_eq!(Timestamp(due), core.clock.now() + Duration::from_secs(wait));
        core.clock.advance(Duration::from_secs(wait));
        core.expect(&[Event::ReminderDue(id)]).await;
    }
}

#[tokio::test]
async fn a_members_analysis_is_bounded_and_their_allowance_comes_back() {
    let core = Core::with_allowance(Duration::from_millis(10)).await;
    let analyse = async |member, moves, effort| {
        let line = line(&format!("{OUT_OF_BOOK}{moves}"));
        core.service.analysis.analyse(&core.actor(member), line, effort).await
    };
    analyse(ADA, "", Effort::Glance).await.unwrap();
    assert_eq!(refusal(analyse(ADA, "", Effort::Deeper).await), Refusal::AnalysisSpent);
    assert_eq!(refusal(analyse(ADA, "c5", Effort::Instant).await), Refusal::AnalysisSpent);
    analyse(BO, "c5", Effort::Instant).await.unwrap();
    // What is known already costs nothing.
    analyse(ADA, "c5", Effort::Instant).await.unwrap();
    core.clock.advance(MINUTE * 60 * 24 * 365);
    analyse(ADA, "d6", Effort::Instant).await.unwrap();
}
