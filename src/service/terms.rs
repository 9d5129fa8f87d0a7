//! Whether a game may start, and on what terms.

use super::{Actor, Result, context::Context, guard::Guard};
use crate::{
    domain::{
        CAP_SPAN, Game, GameId, MemberId, Opening, Player, RATED_A_DAY, Refusal, ServerSettings,
        Stakes, Terms, TimeControl, Timestamp,
    },
    engine::openings,
    rules::Line,
    store::{Db, DbConnection, Tx},
};

/// What a member asks for; whatever they leave out is the usual.
#[derive(Clone, Debug, Default)]
pub struct TermsRequest {
    pub control: Option<TimeControl>,
    pub opening: Opening,
    pub is_friendly: bool,
}

impl TermsRequest {
    /// The terms that the actor gets, if a game may start where they are.
    pub(super) async fn grant(self, context: &Context, actor: &Actor) -> Result<Terms> {
        let settings = check_channel(context, actor).await?;
        let control = self.control.or(settings.control).unwrap_or(context.default_control);
        let asked = if self.is_friendly { Stakes::Friendly } else { Stakes::Rated };
        let (opening, stakes) = match self.opening {
            Opening::Standard => (Line::default(), asked),
            Opening::Balanced => (openings::random(&mut context.rng()), asked),
            Opening::Moves(line) => {
                line.position().turn().ok_or(Refusal::FinishedOpening)?;
                Guard::load(context).await?.check_line(&line)?;
                (line, Stakes::Friendly)
            }
        };
        Ok(Terms { control, stakes, opening })
    }
}

/// The same terms again, but with a new opening if it was a balanced one, so that nobody prepares it.
pub(super) fn terms_after(context: &Context, previous: &Game) -> Terms {
    let mut terms = previous.terms();
    // Only a balanced opening leaves a game rated.
    if previous.opening_len > 0 && terms.stakes == Stakes::Rated {
        terms.opening = openings::random(&mut context.rng());
    }
    terms
}

/// The stakes that a new game between two members would have.
pub(super) async fn stakes_between(
    db: &mut Db<impl DbConnection>,
    [one, other]: [MemberId; 2],
    asked: Stakes,
    now: Timestamp,
) -> Result<Stakes> {
    let capped = asked == Stakes::Rated
        && db.rated_games_between(one, other, now - CAP_SPAN).await? >= RATED_A_DAY;
    Ok(if capped { Stakes::Capped } else { asked })
}

/// The settings of the actor's server, if they allow games in the actor's channel.
pub(super) async fn check_channel(context: &Context, actor: &Actor) -> Result<ServerSettings> {
    let settings = context.store.read().await?.server_settings(actor.player.guild).await?;
    if actor.channel.is_none_or(|channel| settings.allow_games_in(channel)) {
        return Ok(settings);
    }
    Err(Refusal::ChannelClosed(settings.channels).into())
}

/// Whether a game may still start where a member waits for it, on the board of `id`. Their server's
/// list of channels may have changed meanwhile.
pub(super) async fn may_start_for(tx: &mut Tx, member: MemberId, id: GameId) -> Result<bool> {
    let Some(channel) = tx.channel_of(id, member).await? else { return Ok(true) };
    Ok(tx.server_settings(channel.guild).await?.allow_games_in(channel))
}

/// Why `player` and their opponent may not play each other, if their servers forbid it.
pub(super) async fn cross_server_refusal(
    tx: &mut Tx,
    player: &Player,
    opponent: &Player,
) -> Result<Option<Refusal>> {
    Ok(if player.guild == opponent.guild {
        None
    } else if !tx.server_settings(player.guild).await?.cross_server {
        Some(Refusal::CrossServerOff)
    } else if !tx.server_settings(opponent.guild).await?.cross_server {
        Some(Refusal::CrossServerOffForOpponent)
    } else {
        None
    })
}
