//! What chat does about each commit, whichever front end asked for it.

use std::sync::Arc;

use tokio::sync::broadcast::error::RecvError;

use super::{Boards, Pings, pings::PingReason};
use crate::domain::{Change, Event};

pub async fn follow_events(boards: &Arc<Boards>, pings: &Pings) {
    let mut events = boards.service.subscribe();
    loop {
        match events.recv().await {
            Ok(event) => act_on(event, boards, pings.clone()),
            Err(RecvError::Lagged(missed)) => tracing::warn!(
                "{missed} events were missed: their boards are left to the sweep, and their pings are lost"
            ),
            Err(RecvError::Closed) => return,
        }
    }
}

fn act_on(event: Event, boards: &Arc<Boards>, pings: Pings) {
    match event {
        Event::InvitationClosed(invitation) => boards.refresh_soon(invitation.game()),
        Event::Game(game, Change::Started) => boards.refresh_soon(game),
        Event::Game(game, change) => {
            boards.spawn(game, async move { pings.remove_after_answers(game).await });
            if change != Change::Moved || !boards.locks.is_only_board_claimed(game) {
                boards.refresh_soon(game);
            }
        }
        Event::OpponentFound { game, host } => boards.spawn(game, async move {
            pings.send_after_answers(game, host, PingReason::Begun).await
        }),
        Event::RematchOffered { game, to } => boards.spawn(game, async move {
            pings.send_after_answers(game, to, PingReason::Rematch).await
        }),
        Event::ReminderDue(game) => boards.spawn(game, async move { pings.remind(game).await }),
        // The answer to its command shows a new invitation, and the sweep takes on an outage's many boards.
        Event::Invited(_) | Event::OutageCredited => {}
        Event::Tournament(_) | Event::Member(_) | Event::BoardOpened { .. } => {}
    }
}
