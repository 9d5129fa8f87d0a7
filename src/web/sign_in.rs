//! From a socket's first frame to who is there.

use std::time::Duration;

use tokio::{sync::SemaphorePermit, time::timeout};

use super::{
    closing::Closing,
    protocol::{Frame, Hello, Welcome},
    shared::Shared,
    socket::Socket,
};
use crate::{
    domain::{GameId, InstanceId, Secret, Session},
    locale::{Locale, Localise, t},
    service::Error,
};

const HELLO_WAIT: Duration = Duration::from_secs(10);
const DISCORD_WAIT: Duration = Duration::from_secs(10);

pub enum Visitor<'a> {
    Member {
        token: Secret,
        session: Box<Session>,
    },
    /// Someone with a watch link.
    Watcher {
        game: GameId,
        _place: SemaphorePermit<'a>,
    },
}

impl Visitor<'_> {
    pub fn session(&self) -> Option<&Session> {
        match self {
            Self::Member { session, .. } => Some(session),
            Self::Watcher { .. } => None,
        }
    }
}

fn turn_away(error: Error, locale: Locale) -> Closing {
    match error {
        Error::Refused(refusal) => Closing::Denied(refusal.localise(locale)),
        fault => {
            tracing::error!("a sign-in to the web board failed: {fault}");
            Closing::Busy(t!(locale, "fault-no-records"))
        }
    }
}

/// `locale` is the page's own. A member's takes its place, and is returned.
async fn sign_in(
    shared: &Shared,
    hello: Hello,
    locale: Locale,
) -> Result<(Visitor<'_>, Welcome, Locale), Closing> {
    let (sessions, turn_away) = (&shared.service.sessions, |error| turn_away(error, locale));
    let welcome_in = |wanted| Welcome::new(shared.build.clone(), shared.now(), wanted, locale);
    let is_new = !matches!(hello, Hello::Session { .. });
    let ((token, session), access_token) = match hello {
        Hello::Watch { key } => {
            let game = sessions.watch(&key).await.map_err(turn_away)?;
            let place =
                shared.watchers.try_acquire().map_err(|_| Closing::Busy(t!(locale, "web-full")))?;
            let mut welcome = welcome_in(locale);
            welcome.game = Some(game.into());
            return Ok((Visitor::Watcher { game, _place: place }, welcome, locale));
        }
        Hello::Session { token } => {
            let session = sessions.resume(&token).await.map_err(turn_away)?;
            ((token, session), None)
        }
        Hello::Link { key } => (sessions.open_link(&key).await.map_err(turn_away)?, None),
        Hello::Activity { code, instance } => {
            let (entered, access_token) = enter_activity(shared, &code, instance, locale).await?;
            (entered, Some(access_token))
        }
    };
    // A link or a code has been spent by now, so this must not fail the sign-in.
    let wanted = shared.locale(&session).await.unwrap_or_else(|_| session.language.into());
    let mut welcome = welcome_in(wanted);
    if is_new {
        (welcome.token, welcome.game) = (Some(token.clone()), session.game.map(Into::into));
        welcome.access_token = access_token;
    }
    Ok((Visitor::Member { token, session: Box::new(session) }, welcome, wanted))
}

/// Also returns Discord's access token, which the SDK needs and the bot does not keep. A code works
/// once, so a failure is never one that the page could simply try again.
async fn enter_activity(
    shared: &Shared,
    code: &Secret,
    instance: InstanceId,
    locale: Locale,
) -> Result<((Secret, Session), Secret), Closing> {
    let (unknown, unavailable) = (
        || Closing::Denied(t!(locale, "web-not-identified")),
        || Closing::Denied(t!(locale, "web-discord-unavailable")),
    );
    let activity =
        shared.setup.activity.as_ref().filter(|_| instance.is_well_formed()).ok_or_else(unknown)?;
    shared.activity_sign_ins.check().map_err(|_| unavailable())?;
    let answer = timeout(DISCORD_WAIT, activity.discord.identify(code, &instance)).await;
    let answer = answer.unwrap_or_else(|late| Err(late.into())).map_err(|failure| {
        tracing::warn!("a sign-in to the Activity failed: {failure}");
        unavailable()
    });
    let (session, access_token) = answer?.ok_or_else(unknown)?;
    let entered = shared.service.sessions.enter_activity(session).await;
    Ok((entered.map_err(|error| turn_away(error, locale))?, access_token))
}

/// Waits for the first frame, and answers it with a welcome.
pub async fn greet<'a>(
    shared: &'a Shared,
    socket: &mut Socket,
    locale: Locale,
) -> Result<(Visitor<'a>, Locale), Closing> {
    let hello = timeout(HELLO_WAIT, socket.receive()).await.map_err(|_| Closing::Lost)??;
    let (visitor, welcome, locale) = sign_in(shared, hello, locale).await?;
    socket.send(Frame::Welcome(welcome)).await?;
    Ok((visitor, locale))
}
