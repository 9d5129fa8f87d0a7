use std::{str::FromStr, sync::Arc};

use super::{
    api::Interaction,
    delivery::{Boards, Cards},
    error::{Result, refused},
};
use crate::{
    domain::MemberId,
    locale::{Locale, Localise, t},
    present::PublicUrl,
    service::Service,
};

/// What every handler is given.
pub struct Bot {
    pub id: MemberId,
    /// How members reach the operator.
    pub contact: Option<String>,
    pub page: Option<PageOffer>,
    pub service: Arc<Service>,
    pub boards: Arc<Boards>,
    pub cards: Arc<Cards>,
}

/// How members can get to the web board.
pub struct PageOffer {
    pub url: PublicUrl,
    pub has_activity: bool,
}

/// What a command or a click does. It answers the interaction, or returns why it cannot.
pub trait Handler {
    fn handle(self, bot: &Bot, interaction: &Interaction) -> impl Future<Output = Result> + Send;
}

/// A request that this release does not offer, as from an outdated client.
#[derive(Clone, Debug)]
pub enum Unrecognised {
    Command,
    Control,
    Choice { option: String },
    Member,
}

impl Localise for Unrecognised {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::Command => t!(locale, "unknown-command"),
            Self::Control => t!(locale, "unknown-control"),
            Self::Choice { option } => t!(locale, "unknown-choice", option),
            Self::Member => t!(locale, "unknown-member"),
        }
    }
}

/// The entry that was chosen in the clicked menu.
pub fn picked<T: FromStr>(interaction: &Interaction) -> Result<T> {
    let entry = interaction.picked.as_ref().and_then(|key| key.parse().ok());
    entry.ok_or_else(|| refused(Unrecognised::Control))
}
