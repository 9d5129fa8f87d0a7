//! From a socket's first frame to who is there.

use std::time::Duration;

use tokio::{sync::SemaphorePermit, time::timeout};

use super::{
    closing::Closing,
    protocol::{Hello, Welcome},
    shared::Shared,
};
use crate::{
    domain::{GameId, InstanceId, Secret, Session},
    locale::{Locale, Localise, t},
    service::Error,
};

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

pub async fn sign_in(
    shared: &Shared,
    hello: Hello,
    locale: Locale,
) -> Result<(Visitor<'_>, Welcome), Closing> {
    let (sessions, turn_away) = (&shared.service.sessions, |error| turn_away(error, locale));
    let mut welcome = Welcome::new(shared.build.clone(), shared.now(), locale);
    let (token, session) = match hello {
        Hello::Watch { key } => {
            let game = sessions.watch(&key).await.map_err(turn_away)?;
            let place =
                shared.watchers.try_acquire().map_err(|_| Closing::Busy(t!(locale, "web-full")))?;
            welcome.game = Some(game.into());
            return Ok((Visitor::Watcher { game, _place: place }, welcome));
        }
        Hello::Session { token } => {
            let session = Box::new(sessions.resume(&token).await.map_err(turn_away)?);
            return Ok((Visitor::Member { token, session }, welcome));
        }
        Hello::Link { key } => sessions.open_link(&key).await.map_err(turn_away)?,
        Hello::Activity { code, instance } => {
            let (token, session, access_token) =
                enter_activity(shared, &code, instance, locale).await?;
            welcome.access_token = Some(access_token);
            (token, session)
        }
    };
    (welcome.token, welcome.game) = (Some(token.clone()), session.game.map(Into::into));
    Ok((Visitor::Member { token, session: Box::new(session) }, welcome))
}

/// Also returns Discord's access token, which the SDK needs and the bot does not keep. A code works
/// once, so a failure is never one that the page could simply try again.
async fn enter_activity(
    shared: &Shared,
    code: &Secret,
    instance: InstanceId,
    locale: Locale,
) -> Result<(Secret, Session, Secret), Closing> {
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
    let (player, channel, access_token) = answer?.ok_or_else(unknown)?;
    let entered = shared.service.sessions.enter_activity(player, channel, instance).await;
    let (token, session) = entered.map_err(|error| turn_away(error, locale))?;
    Ok((token, session, access_token))
}
