//! Members, places and times in Discord's markup.

use std::time::Duration;

use crate::{
    game::{Game, GuildId, MemberId, Player, Seat, Timestamp},
    referee::now,
    render::drawable_name,
    rules::{ByColour, Colour},
    store::{Address, BoardMessage, Preferences},
};

pub const ANONYMOUS: &str = "Anonymous";

/// Who reads a board.
#[derive(Clone, Copy, Debug)]
pub struct Audience {
    pub guild: Option<GuildId>,
    /// Whose board it is, when each player has their own.
    pub owner: Option<MemberId>,
}

impl Audience {
    pub fn of(board: &BoardMessage) -> Self {
        Self { guild: board.address.guild, owner: board.owner }
    }

    /// Discord shows a mention of someone from elsewhere as an unknown user.
    fn knows(self, player: &Player) -> bool {
        match self.owner {
            Some(owner) if owner == player.id => true,
            Some(_) => self.guild.is_some() && self.guild == player.guild,
            None => true,
        }
    }

    /// Takes out the names of players from elsewhere who hide them.
    pub fn veil(self, game: &mut Game, preferences: ByColour<Preferences>) {
        for colour in Colour::BOTH {
            if let Seat::Member(player) = &mut game.seats[colour]
                && !preferences[colour].shares_name
                && !self.knows(player)
            {
                (player.name, player.username) = (ANONYMOUS.to_owned(), ANONYMOUS.to_owned());
            }
        }
    }

    /// A seat's name in a message.
    pub fn name(self, seat: &Seat) -> String {
        match seat {
            Seat::Member(player) if self.knows(player) => mention(player.id),
            _ => format!("**{}**", escape(&plain_name(seat))),
        }
    }

    /// A seat's name in a picture.
    pub fn drawn_name(seat: &Seat) -> String {
        match seat {
            Seat::Member(player) => drawable_name(&player.name, &player.username).to_owned(),
            _ => plain_name(seat),
        }
    }
}

/// A seat's name where there is no markup, such as a menu.
pub fn plain_name(seat: &Seat) -> String {
    match seat {
        Seat::Member(player) => player.name.clone(),
        Seat::Ai(level) => format!("{level} AI"),
        Seat::Former => "a former player".to_owned(),
    }
}

pub fn mention(member: MemberId) -> String {
    format!("<@{}>", member.0 as u64)
}

/// A member's text as text: no markup, link or mention, and no change of writing direction.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}' => {}
            _ if c.is_control() => {}
            // A backslash does not stop `@everyone`; a zero-width space does.
            '@' => escaped.push_str("@\u{200B}"),
            _ if c.is_ascii_punctuation() => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped.trim().to_owned()
}

/// A link that jumps to a message, or to its channel while it has no id.
pub fn link(address: &Address) -> String {
    let guild = address.guild.map_or("@me".to_owned(), |guild| guild.to_string());
    let message = address.message.map(|message| format!("/{message}")).unwrap_or_default();
    format!("https://discord.com/channels/{guild}/{}{message}", address.channel)
}

/// The time, with the date if it is far off, and then a countdown, which alone would not do: it freezes on phones.
pub fn deadline(at: Timestamp) -> String {
    let style = if at.since(now()) > Duration::from_secs(3600) { 'f' } else { 'T' };
    format!("<t:{0}:{style}> (<t:{0}:R>)", at.seconds())
}

/// `1 game`, `2 games`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
