//! One open page, from its first frame to its last.

use std::{
    convert::Infallible,
    hash::{BuildHasher, RandomState},
    sync::{Arc, LazyLock},
    time::Duration,
};

use axum::extract::ws::Utf8Bytes;
use futures_util::{FutureExt, future::BoxFuture};
use tokio::{
    task::JoinSet,
    time::{Instant, interval_at, sleep, timeout},
};

use super::{
    closing::Closing,
    hub::{Subscription, Topic},
    protocol::{Action, AnalysisAction, Frame, Member, Numbered, Outcome, Request},
    requests,
    screen::Screen,
    shared::Shared,
    sign_in::{Visitor, sign_in},
    socket::Socket,
    standings::StandingsPanel,
    tournament_games,
};
use crate::{
    domain::{GameId, Refusal, TournamentId},
    locale::{Locale, Localise, t},
    service::{self, Error, SolveProgress},
};

const HELLO_WAIT: Duration = Duration::from_secs(10);
/// A page pings three times as often, or once a minute while it is hidden.
const LONGEST_SILENCE: Duration = Duration::from_secs(90);
/// Events can be missed, and none come from another process on SQLite.
const LOOK_EVERY: Duration = Duration::from_secs(45);
const RETRY_AFTER: Duration = Duration::from_secs(1);
const PROGRESS_EVERY: Duration = Duration::from_millis(500);
const MOST_PAGES_OF_MEMBER: usize = 10;
const MOST_ENGINE_REQUESTS: usize = 2;

/// A request's number, and its outcome or the words that refuse it.
type Answer = (u64, Result<Outcome, String>);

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
    /// Slow requests. Each has its own task, since it may hold a transaction that a step waits for.
    with_engine: JoinSet<Answer>,
    solving: Solving,
}

/// Whether one of a page's slow requests may be a solve.
#[derive(Clone, Copy, PartialEq)]
enum Solving {
    No,
    Running,
    /// A stop can overtake the solve's own task, so it is repeated.
    Stopping,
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
        let step: BoxFuture<'_, Result<(), Closing>> = tokio::select! {
            biased;
            () = shared.stop.cancelled() => return Err(Closing::Restart),
            _ = page.member_news.changed() => page.show_member().boxed(),
            _ = page.screen.news.changed() => page.show_screen().boxed(),
            _ = page.tournament_games.changed() => page.show_tournament_games().boxed(),
            _ = page.standings.news.changed() => page.show_standings().boxed(),
            game = page.launches.changed() => page.show_launch(game).boxed(),
            Some(Ok(answer)) = page.with_engine.join_next() => page.send_answer(answer).boxed(),
            () = sleep(PROGRESS_EVERY), if page.solving != Solving::No => page.follow_solve().boxed(),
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

async fn greet<'a>(
    shared: &'a Shared,
    socket: &mut Socket,
    locale: Locale,
) -> Result<(Visitor<'a>, Locale), Closing> {
    let hello = timeout(HELLO_WAIT, socket.receive()).await.map_err(|_| Closing::Lost)??;
    let (visitor, welcome, locale) = sign_in(shared, hello, locale).await?;
    socket.send(Frame::Welcome(welcome)).await?;
    Ok((visitor, locale))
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
            with_engine: JoinSet::new(),
            solving: Solving::No,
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
                if self.with_engine.len() < MOST_ENGINE_REQUESTS {
                    if let Action::Analysis(AnalysisAction::Solve { .. }) = action {
                        self.solving = Solving::Running;
                    }
                    let (shared, token, session) =
                        (Arc::clone(shared), token.clone(), session.clone());
                    self.with_engine.spawn(async move {
                        (id, requests::answer(&shared, &token, &session, action, locale).await)
                    });
                    return Ok(());
                }
                Err(Refusal::TooFast.localise(locale))
            }
            (Request::Act(action), Visitor::Member { token, session }) => {
                if let Action::Analysis(AnalysisAction::StopSolving) = action {
                    self.solving = Solving::Stopping;
                }
                let changes_nothing = matches!(
                    action,
                    Action::Seen { .. }
                        | Action::Analysis(
                            AnalysisAction::Analyse { .. } | AnalysisAction::Openings { .. }
                        )
                );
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
        match member_frame(self.shared, self.visitor, self.locale).await {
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

    async fn follow_solve(&mut self) -> Result<(), Closing> {
        let Some(session) = self.visitor.session().filter(|_| !self.with_engine.is_empty()) else {
            self.solving = Solving::No;
            return Ok(());
        };
        let (analysis, member) = (&self.shared.service.analysis, session.player.id);
        let Some(SolveProgress { solved, moves, spent }) = analysis.progress(member) else {
            return Ok(());
        };
        if self.solving == Solving::Stopping {
            analysis.stop(member, None);
        }
        self.socket
            .send(Frame::SolveProgress {
                solved,
                moves,
                seconds: spent.unwrap_or_default().as_secs(),
            })
            .await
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

/// Refuses a session that has ended.
async fn member_frame(
    shared: &Shared,
    visitor: &Visitor<'_>,
    locale: Locale,
) -> service::Result<Option<Utf8Bytes>> {
    let (Visitor::Member { token, session }, service) = (visitor, &shared.service) else {
        return Ok(None);
    };
    service.sessions.check(token).await?;
    let (theme, level) =
        (service.members.theme(session.player.id).await?, service.reach.last_level(session).await?);
    let invitations = service.reach.invitations(session).await?;
    Ok(Some(Frame::Member(Member::new(&session.player, theme, level, &invitations, locale)).into()))
}
