//! What a member asks for on the page, and an answer whatever becomes of it.

use std::{panic::AssertUnwindSafe, pin::pin, time::Duration};

use futures_util::FutureExt;
use tokio::time::timeout;

use super::{
    analysis, animation,
    protocol::{Action, Key, Outcome, Review, Share},
    shared::Shared,
};
use crate::{
    domain::{GameId, Refusal, Secret, Session},
    locale::{Locale, Localise, t},
    present::{post_link, study},
    service::{
        Actor, Again, AiRequest, Challenge, Error, GameState, MatchResult, Mover, Rematch,
        RematchClick, Result, ReviewStatus, ReviewSubject, SessionHook, TermsRequest,
    },
    store::{CommitGate, Stored},
};

/// For all of a request's waits.
const BUDGET: Duration = Duration::from_secs(4);
/// The same for one that is slow.
const SLOW_BUDGET: Duration = Duration::from_secs(15 * 60);

/// Does what a session asks. The error is in words for its member.
pub async fn answer(
    shared: &Shared,
    token: &Secret,
    session: &Session,
    action: Action,
    locale: Locale,
) -> Result<Outcome, String> {
    let (actor, gate) = (shared.actor(session), CommitGate::default());
    let pending_move = match action {
        Action::Move { game: Key(game), .. } => Some(
            shared
                .service
                .lost_time
                .receive_move(Mover { member: actor.id(), game: Some(game) }, actor.moment.acted),
        ),
        _ => None,
    };
    let budget = if action.is_slow() { SLOW_BUDGET } else { BUDGET };
    let request = Request { shared, token, session, actor: &actor, locale };
    let mut work =
        pin!(gate.clone().scope(AssertUnwindSafe(request.perform(action)).catch_unwind()));
    let done = match timeout(budget, &mut work).await {
        Ok(done) => Some(done),
        Err(_) if gate.close() => None,
        // Something is being stored, so the member is owed its result.
        Err(_) => timeout(budget, work).await.ok(),
    };
    match done {
        Some(Ok(Ok(outcome))) => return Ok(outcome),
        Some(Ok(Err(Error::Refused(refusal)))) => return Err(refusal.localise(locale)),
        Some(Ok(Err(fault))) => tracing::error!("a request from the web board failed: {fault}"),
        Some(Err(_panic_has_logged_itself)) => {}
        None => tracing::error!("a request from the web board took too long"),
    }
    if let Some(lost) = pending_move.filter(|_| gate.stored() != Stored::Something) {
        lost.failed();
    }
    Err(match gate.stored() {
        Stored::Nothing => t!(locale, "fault-no-records"),
        Stored::Perhaps => t!(locale, "fault-uncertain"),
        Stored::Something => t!(locale, "fault-saved"),
    })
}

struct Request<'a> {
    shared: &'a Shared,
    token: &'a Secret,
    session: &'a Session,
    actor: &'a Actor,
    locale: Locale,
}

/// The new state reaches the page as a frame of its own.
fn changed<T>(_: T) -> Outcome {
    Outcome::Nothing {}
}

fn begun(id: GameId) -> Outcome {
    Outcome::Begun { game: Key(id) }
}

fn started(game: GameState) -> Outcome {
    begun(game.id)
}

fn matched(result: MatchResult) -> Outcome {
    match result {
        MatchResult::Paired(game) => begun(game.id),
        MatchResult::Waiting(invitation) => begun(invitation.id.game()),
    }
}

impl Request<'_> {
    async fn perform(&self, action: Action) -> Result<Outcome> {
        let Self { shared, token, session, actor, locale } = *self;
        let service = &*shared.service;
        let (games, lobby, reach) = (&service.games, &service.lobby, &service.reach);
        service.sessions.resume(token).await?;
        if action.is_rate_limited() && !service.rate_limiter.allows(actor.id()) {
            return Err(Refusal::TooFast.into());
        }
        if let Some(game) = action.races_clock_of() {
            service.credit_faults(actor.id(), game).await?;
        }
        let hook = &mut SessionHook {
            session,
            now: actor.moment.now,
            chat: (shared.setup.chat_hook)(session),
        };
        match action {
            Action::Move { game, turn, square } => {
                games.play(actor, game.0, square.0, Some(turn)).await.map(changed)
            }
            Action::Seen { game, turn } => {
                service.lost_time.turn_seen(actor.id(), game.0, turn).await.map(changed)
            }
            Action::Undo { game, turn } => games.undo(actor, game.0, turn).await.map(changed),
            Action::Resign { game } => games.resign(actor, game.0).await.map(changed),
            Action::Abort { game } => games.abort(actor, game.0).await.map(changed),
            Action::Level { game, level } => {
                games.change_level(actor, game.0, level.0).await.map(changed)
            }
            Action::OfferDraw { game } => games.offer_draw(actor, game.0).await.map(changed),
            Action::AcceptDraw { game, turn } => {
                games.accept_draw(actor, game.0, turn).await.map(changed)
            }
            Action::DeclineDraw { game, turn } => {
                games.decline_draw(actor, game.0, turn).await.map(changed)
            }
            Action::OfferRematch { game } => self.rematch(game.0, RematchClick::Offer, hook).await,
            Action::AcceptRematch { game } => {
                self.rematch(game.0, RematchClick::Accept, hook).await
            }
            Action::Hint { game, turn } => {
                let game = service.hints.give(actor, game.0, turn).await?;
                Ok(Outcome::Hint { square: Key(*game.hint.first().ok_or(Refusal::Outdated)?) })
            }
            Action::Study { link } => {
                let link = link.0.ok_or(Refusal::UnknownStudyLink)?;
                let page = study::page(&service.study(actor, link).await?, &actor.player, locale);
                Ok(Outcome::Study { study: page.into() })
            }
            Action::PlayOn { review, moves, first } => {
                service.play_on(actor, (review.0, moves), first.0, hook).await.map(started)
            }
            Action::Review { game } => self.review(game.0).await,
            Action::Share { game } => {
                reach.check_player(session, game.0).await?;
                let game = service.records.finished_game(actor, game.0).await?;
                let (post, animation) =
                    (post_link(&game, actor.id(), locale), animation::address(game.id));
                Ok(Outcome::Share {
                    share: Share { moves: game.line.to_string(), post, animation },
                })
            }
            Action::WatchLink { game } => Ok(Outcome::Link {
                link: shared.setup.url.watch_link(&reach.watch_link(session, game.0).await?),
            }),
            Action::Play { level, colour, clock, is_private } => {
                let request = AiRequest {
                    level: level.map(|level| level.0),
                    colour: colour.map(|colour| colour.0).unwrap_or_default(),
                    terms: TermsRequest {
                        control: clock.map(|clock| clock.0),
                        ..TermsRequest::default()
                    },
                    is_private,
                };
                lobby.play_ai(actor, request, hook).await.map(started)
            }
            Action::NewGame { game, level } => {
                self.play_again(game.0, level.map_or(Again::Same, |level| Again::At(level.0)), hook)
                    .await
            }
            Action::EasierGame { game } => self.play_again(game.0, Again::Easier, hook).await,
            Action::SlowerGame { game } => self.play_again(game.0, Again::MoreTime, hook).await,
            Action::Match => service.matchmaking.quick_match(actor, hook).await.map(matched),
            Action::KeepWaiting { invitation } => {
                service.matchmaking.keep_waiting(actor, invitation.0, hook).await.map(matched)
            }
            Action::Challenge { member } => {
                reach.check_present(session, member.0).await?;
                let challenge = Challenge { invitee: Some(member.0), ..Challenge::default() };
                Ok(begun(lobby.challenge(actor, challenge, hook).await?.id.game()))
            }
            Action::Accept { invitation } => {
                reach.check_invitation(session, invitation.0).await?;
                lobby.accept(actor, invitation.0).await.map(started)
            }
            Action::Decline { invitation } => lobby.decline(actor, invitation.0).await.map(changed),
            Action::Cancel { invitation } => lobby.cancel(actor, invitation.0).await.map(changed),
            Action::Analysis(action) => {
                analysis::perform(shared, actor, action, hook, locale).await
            }
            Action::SignOut => service.sessions.end(actor.id(), token).await.map(changed),
        }
    }

    async fn play_again(
        &self,
        id: GameId,
        again: Again,
        hook: &mut SessionHook<'_>,
    ) -> Result<Outcome> {
        let service = &self.shared.service;
        let previous = service.games.state(id).await?;
        service.lobby.play_ai_again(self.actor, &previous, again, hook).await.map(started)
    }

    async fn rematch(
        &self,
        id: GameId,
        click: RematchClick,
        hook: &mut SessionHook<'_>,
    ) -> Result<Outcome> {
        Ok(match self.shared.service.lobby.rematch(self.actor, id, click, hook).await? {
            Rematch::Offered(game) => changed(game),
            Rematch::Begun(game) => started(game),
        })
    }

    async fn review(&self, id: GameId) -> Result<Outcome> {
        let service = &self.shared.service;
        service.reach.check_player(self.session, id).await?;
        let view = match service.coach.review(self.actor, ReviewSubject::Game(id)).await? {
            ReviewStatus::Ready(view) => *view,
            ReviewStatus::Queued(queued) => queued.finish().await?,
        };
        Ok(Outcome::Review { review: Review::new(&view, self.locale) })
    }
}
