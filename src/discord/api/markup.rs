//! Members, places and times in Discord's markup.

use std::time::Duration;

use crate::{
    domain::{ChannelId, MemberId, RoleId, Timestamp},
    locale::{Locale, Localise, Text, t},
    store::chat::Address,
};

pub fn mention(member: MemberId) -> String {
    format!("<@{}>", member.0 as u64)
}

pub fn role_mention(role: RoleId) -> String {
    format!("<@&{}>", role.0 as u64)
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
    let guild = address.channel.guild.map_or("@me".to_owned(), |guild| guild.to_string());
    let message = address.message.map(|message| format!("/{message}")).unwrap_or_default();
    format!("https://discord.com/channels/{guild}/{}{message}", address.channel.id)
}

/// It takes only our own words, since Discord shows the backslashes of escaped text in a link.
pub fn masked_link(label: Text, url: &str, locale: Locale) -> String {
    format!("[{}]({url})", label.localise(locale))
}

/// The time, with the date if it is far off, and then a countdown, which alone would not do: it freezes on phones.
pub fn deadline(at: Timestamp, now: Timestamp) -> String {
    let style = if at.since(now) > Duration::from_secs(3600) { 'f' } else { 'T' };
    format!("<t:{0}:{style}> (<t:{0}:R>)", at.seconds())
}

/// A time in the reader's own zone. `style` is Discord's letter: `t` the time, `d` the date, `R` from now.
pub fn time(at: Timestamp, style: char) -> String {
    format!("<t:{}:{style}>", at.seconds())
}

/// A line in small grey letters, with dots between its parts.
pub fn small_print(parts: &[String]) -> String {
    format!("-# {}", parts.join(" · "))
}

/// Channels in the form that Discord shows as links.
pub fn channel_list(channels: &[ChannelId], locale: Locale) -> String {
    let links: Vec<_> = channels.iter().map(|channel| format!("<#{channel}>")).collect();
    links.join(&t!(locale, "list-separator"))
}
