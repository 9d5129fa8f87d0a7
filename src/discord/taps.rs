//! Double taps. A board is redrawn between the two, so the second lands on another button, and
//! only its place and time give it away.

use std::{collections::HashMap, time::Duration};

use parking_lot::Mutex;
use serenity::all::{ActionRowComponent, ButtonKind, ComponentInteraction, MessageId, UserId};

use super::{Action, api::made_at};
use crate::domain::Timestamp;

/// Two taps on the same place within this time are one.
const SAME_PLACE_WITHIN: Duration = Duration::from_millis(500);
/// Events can come a little out of order, so a tap is remembered for longer.
const MEMORY: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, Eq)]
struct ButtonPlace {
    row: usize,
    column: usize,
}

#[derive(Clone, Copy)]
struct Tap {
    user: UserId,
    place: ButtonPlace,
    at: Timestamp,
    changes_position: bool,
}

/// The last tap that counted on each message. Nobody else gets a tap in between the two of a double tap.
#[derive(Default)]
pub struct Taps(Mutex<HashMap<MessageId, Tap>>);

fn place(click: &ComponentInteraction) -> Option<ButtonPlace> {
    let is_tapped = |component: &ActionRowComponent| {
        let ActionRowComponent::Button(button) = component else { return false };
        matches!(&button.data, ButtonKind::NonLink { custom_id, .. } if *custom_id == click.data.custom_id)
    };
    click.message.components.iter().enumerate().find_map(|(row, controls)| {
        let column = controls.components.iter().position(is_tapped)?;
        Some(ButtonPlace { row, column })
    })
}

impl Taps {
    /// Notes a tap, unless it is the second of a double tap of which either would change a position.
    pub fn record_unless_double(&self, click: &ComponentInteraction) -> bool {
        let Some(place) = place(click) else { return true };
        let changes_position = match Action::parse(&click.data.custom_id) {
            Some(
                Action::Move(_)
                | Action::PuzzleMove(_)
                | Action::AnalysisMove(_)
                | Action::AskUndo(_),
            ) => true,
            Some(Action::Study(study)) => study.link.is_move(),
            _ => false,
        };
        let (tap, mut taps) = (
            Tap { user: click.user.id, place, at: made_at(click.id), changes_position },
            self.0.lock(),
        );
        let is_second = taps.get(&click.message.id).is_some_and(|last| {
            let gap = tap.at.since(last.at).max(last.at.since(tap.at));
            (last.user, last.place) == (tap.user, place)
                && gap < SAME_PLACE_WITHIN
                && (last.changes_position || changes_position)
        });
        if !is_second {
            // Just before the table would grow, which keeps the cost of this small on average.
            if taps.len() == taps.capacity() {
                taps.retain(|_, other| tap.at.since(other.at) < MEMORY);
            }
            taps.insert(click.message.id, tap);
        }
        !is_second
    }
}
