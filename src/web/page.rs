//! One open page, from its first frame to its last.

use std::{
    convert::Infallible,
    hash::{BuildHasher, RandomState},
    sync::{Arc, LazyLock},
    time::Duration,
};

use futures_util::{FutureExt, future::BoxFuture};
use tokio::time::{Instant, interval_at, sleep};

use super::{
    closing::Closing,
    hub::{Subscription, Topic},
    member,
    protocol::{Action, AnalysisAction, Frame, Numbered, Outcome, Request},
    requests,
    screen::Screen,
    shared::Shared,
    sign_in::{Visitor, greet},
    slow_requests::{Answer, SlowRequests},
    socket::Socket,
    standings::StandingsPanel,
    tournament_games,
};
use crate::{
    domain::{GameId, Refusal, TournamentId},
    locale::{Locale, Localise, t},
    service::Error,
};

/// A page pings every 20 seconds, or once a minute while it is hidden.
const LONGEST_SILENCE: Duration = Duration::from_secs(90);
/// Events can be missed, and none come from another process on SQLite.
const LOOK_EVERY: Duration = Duration::from_secs(45);
const RETRY_AFTER: Duration = Duration::from_secs(1);
const PROGRESS_EVERY: Duration = Duration::from_millis(500);
const MOST_PAGES_OF_MEMBER: usize = 10;

/// Tells whether a frame differs from the last, without keeping that.
#[derive(Default)]
struct LastFrame(Option<u64>);

impl LastFrame {
    fn is_replaced_by(&mut self, frame: &str) -> bool {
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
        let hash = HASHER.hash_one(frame);
        self.0.replace(hash) != Some(hash)
    }
}

struct Page<'a> {
    shared: &'a Arc<Shared>,
    socket: &'a mut Socket,
    visitor: &'a Visitor<'a>,
    locale: Locale,
    screen: Screen<'a>,
    standings: StandingsPanel<'a>,
    member_news: Subscription<'a>,
    tournament_games: Subscription<'a>,
    launches: Subscription<'a>,
    last_screen: LastFrame,
    last_standings: LastFrame,
    last_member: LastFrame,
    last_tournament_games: LastFrame,
    slow: SlowRequests,
}

/// Each step is boxed, so that a page that is only waiting takes little memory.
pub async fn serve(
    shared: &Arc<Shared>,
    socket: &mut Socket,
    locale: Locale,
) -> Result<Infallible, Closing> {
    let _place = shared.sockets.try_acquire().map_err(|_| Closing::Busy(t!(locale, "web-full")))?;
    let (visitor, locale) = Box::pin(greet(shared, socket, locale)).await?;
    let mut page = Page::new(shared, socket, &visitor, locale)?;
    let (mut looks, mut heard_at) =
        (interval_at(Instant::now() + LOOK_EVERY, LOOK_EVERY), Instant::now());
    loop {
        let is_solving = page.slow.may_be_solving();
        let step: BoxFuture<'_, Result<(), Closing>> = tokio::select! {
            biased;
            () = shared.stop.cancelled() => return Err(Closing::Restart),
            _ = page.member_news.changed() => page.show_member().boxed(),
            _ = page.screen.news.changed() => page.show_screen().boxed(),
            _ = page.tournament_games.changed() => page.show_tournament_games().boxed(),
            _ = page.standings.news.changed() => page.show_standings().boxed(),
            game = page.launches.changed() => page.show_launch(game).boxed(),
            Some(answer) = page.slow.next_answer() => page.send_answer(answer).boxed(),
            () = sleep(PROGRESS_EVERY), if is_solving => page.show_progress().boxed(),
            _ = looks.tick() => {
                if heard_at.elapsed() > LONGEST_SILENCE {
                    return Err(Closing::Lost);
                }
                page.look_again().boxed()
            }
            request = page.socket.receive() => {
                heard_at = Instant::now();
                page.handle(request?).boxed()
            }
        };
        step.await?;
    }
}

impl<'a> Page<'a> {
    fn new(
        shared: &'a Arc<Shared>,
        socket: &'a mut Socket,
        visitor: &'a Visitor<'a>,
        locale: Locale,
    ) -> Result<Self, Closing> {
        let [mut member_news, mut tournament_games, mut launches] =
            [(); 3].map(|()| Subscription::new(&shared.hub));
        if let Some(session) = visitor.session() {
            let member = session.player.id;
            member_news.follow([Topic::Member(member)]);
            if shared.hub.followers(Topic::Member(member)) > MOST_PAGES_OF_MEMBER {
                return Err(Closing::Busy(t!(
                    locale,
                    "web-too-many-pages",
                    pages = MOST_PAGES_OF_MEMBER
                )));
            }
            tournament_games.follow([Topic::GamesOf(member)]);
            launches.follow(
                session.instance.as_ref().map(|_| Topic::Launch(member, session.channel.id)),
            );
            launches.catch_up();
        }
        Ok(Self {
            screen: Screen::new(shared, visitor, locale),
            standings: StandingsPanel::new(shared, locale),
            last_screen: LastFrame::default(),
            last_standings: LastFrame::default(),
            last_member: LastFrame::default(),
            last_tournament_games: LastFrame::default(),
            slow: SlowRequests::default(),
            shared,
            socket,
            visitor,
            locale,
            member_news,
            tournament_games,
            launches,
        })
    }

    async fn handle(&mut self, Numbered { id, request }: Numbered) -> Result<(), Closing> {
        let Self { shared, visitor, locale, .. } = *self;
        let result = match (request, visitor) {
            (Request::Ping, _) => {
                return self
                    .socket
                    .send(Frame::Done { id, outcome: Outcome::Time { now: shared.now() } })
                    .await;
            }
            (Request::Open { game, tournament }, _) => {
                let result = self.open(game.map(|it| it.0), tournament.map(|it| it.0)).await;
                self.show_screen().await?;
                self.show_standings().await?;
                return self.reply((id, result)).await;
            }
            (Request::Act(_), Visitor::Watcher { .. }) => Err(Refusal::NotAPlayer.localise(locale)),
            (Request::Act(action), Visitor::Member { token, session }) if action.is_slow() => {
                match self.slow.start(shared, token, session, (id, action), locale) {
                    Ok(()) => return Ok(()),
                    Err(refusal) => Err(refusal.localise(locale)),
                }
            }
            (Request::Act(action), Visitor::Member { token, session }) => {
                if let Action::Analysis(AnalysisAction::StopSolving) = action {
                    self.slow.stop_solving();
                }
                let changes_nothing = action.changes_nothing();
                let result = requests::answer(shared, token, session, action, locale).await;
                if changes_nothing {
                    return self.reply((id, result)).await;
                }
                result
            }
        };
        self.send_answer((id, result)).await
    }

    async fn open(
        &mut self,
        game: Option<GameId>,
        tournament: Option<TournamentId>,
    ) -> Result<Outcome, String> {
        let opened = match tournament {
            Some(id) => self.screen.open_tournament(id).await,
            None => self.screen.open(game).await,
        };
        match opened {
            Ok(()) => (self.last_screen, self.last_standings) = Default::default(),
            Err(Error::Refused(refusal)) => return Err(refusal.localise(self.locale)),
            Err(fault) => {
                tracing::error!("a screen could not be opened on the web board: {fault}");
                return Err(t!(self.locale, "fault-no-records"));
            }
        }
        Ok(Outcome::Nothing {})
    }

    /// The true position comes first, so that the page can drop the move that it has shown early.
    async fn send_answer(&mut self, answer: Answer) -> Result<(), Closing> {
        self.show_screen().await?;
        self.reply(answer).await
    }

    async fn reply(&mut self, (id, result): Answer) -> Result<(), Closing> {
        let frame = result
            .map_or_else(|text| Frame::Refused { id, text }, |outcome| Frame::Done { id, outcome });
        self.socket.send(frame).await
    }

    async fn show_screen(&mut self) -> Result<(), Closing> {
        let frame = self.screen.frame().await;
        self.standings.follow(self.screen.tournament);
        match frame {
            Ok(Some(frame)) if self.last_screen.is_replaced_by(&frame) => {
                return self.socket.send(frame).await;
            }
            Ok(_) => {}
            Err(Error::Refused(refusal)) => return self.close_screen(refusal).await,
            Err(fault) => {
                tracing::debug!("a page has to wait for its screen: {fault}");
                self.screen.news.retry_after(RETRY_AFTER);
            }
        }
        Ok(())
    }

    async fn close_screen(&mut self, cause: Refusal) -> Result<(), Closing> {
        self.screen.close();
        self.standings.follow(None);
        self.socket.send(Frame::Gone { text: cause.localise(self.locale) }).await
    }

    async fn show_standings(&mut self) -> Result<(), Closing> {
        let Some(session) = self.visitor.session() else { return Ok(()) };
        match self.standings.frame(session).await {
            Ok(Some(frame)) if self.last_standings.is_replaced_by(&frame) => {
                return self.socket.send(frame).await;
            }
            Err(Error::Refused(refusal)) if self.screen.has_only_standings() => {
                return self.close_screen(refusal).await;
            }
            // A game can be within reach when its tournament is not.
            Ok(_) | Err(Error::Refused(_)) => {}
            Err(fault) => {
                tracing::debug!("a page has to wait for its standings: {fault}");
                self.standings.news.retry_after(RETRY_AFTER);
            }
        }
        Ok(())
    }

    async fn show_tournament_games(&mut self) -> Result<(), Closing> {
        let Some(session) = self.visitor.session() else { return Ok(()) };
        let news = &mut self.tournament_games;
        match tournament_games::frame(self.shared, session, news, self.locale).await {
            Ok(frame) if self.last_tournament_games.is_replaced_by(&frame) => {
                return self.socket.send(frame).await;
            }
            Ok(_) => {}
            Err(fault) => {
                tracing::debug!("a page has to wait for its tournament games: {fault}");
                news.retry_after(RETRY_AFTER);
            }
        }
        Ok(())
    }

    async fn show_member(&mut self) -> Result<(), Closing> {
        self.member_news.catch_up();
        match member::frame(self.shared, self.visitor, self.locale).await {
            Ok(Some(frame)) if self.last_member.is_replaced_by(&frame) => {
                return self.socket.send(frame).await;
            }
            Ok(_) => {}
            Err(Error::Refused(refusal)) => {
                return Err(Closing::Denied(refusal.localise(self.locale)));
            }
            Err(fault) => {
                tracing::debug!("a page has to wait for its member: {fault}");
                self.member_news.retry_after(RETRY_AFTER);
            }
        }
        Ok(())
    }

    async fn show_progress(&mut self) -> Result<(), Closing> {
        let Some(session) = self.visitor.session() else { return Ok(()) };
        let Some(frame) = self.slow.follow_solve(self.shared, session) else { return Ok(()) };
        self.socket.send(frame).await
    }

    async fn show_launch(&mut self, game: Option<GameId>) -> Result<(), Closing> {
        let Some(game) = game else { return Ok(()) };
        self.socket.send(Frame::Launched { game: game.into() }).await
    }

    async fn look_again(&mut self) -> Result<(), Closing> {
        self.show_member().await?;
        self.show_screen().await?;
        self.show_tournament_games().await?;
        self.show_standings().await
    }
}
