use serenity::all::{ChannelType, Permissions};

use super::Place;
use crate::{
    discord::{
        api::{
            Interaction, View,
            markup::{link, mention},
        },
        bot::Bot,
        delivery::NewBoard,
        error::Result,
        features::permissions,
    },
    domain::PingSetting,
    locale::{Locale, t},
    service::{BoardView, GameState},
    store::chat::{Reach, Visibility},
};

/// Answers with the first showing of a game or invitation, and returns who turns out to see it.
pub async fn post(
    bot: &Bot,
    interaction: &Interaction,
    new: NewBoard<'_>,
    board: &BoardView,
    place: Place,
) -> Result<Visibility> {
    let (locale, mut view) = (new.locale(board), new.view(board));
    let may_ping = |member| {
        bot.service.members.may_ping(member, interaction.channel.guild, PingSetting::InServers)
    };
    if let Some(&invitee) = view.pings.first()
        && !may_ping(invitee).await?
    {
        view.pings.clear();
    }
    if place != Place::Thread {
        return Ok(new.post(board, view, place.visibility()).await?.visibility);
    }
    if let Some(obstacle) = thread_obstacle(interaction, locale) {
        return Ok(new
            .post(board, view.with_small_print(obstacle), Visibility::Public)
            .await?
            .visibility);
    }
    // A ping is also what adds a member to the thread.
    let (invitee, own) = (
        view.pings.first().copied(),
        may_ping(interaction.member()).await?.then_some(interaction.member()),
    );
    let fallback = view.clone().with_small_print(t!(locale, "no-thread-refused"));
    let address = new
        .post_in_thread(board, View { pings: Vec::from_iter(invitee.or(own)), ..view }, fallback)
        .await?;
    // Without a thread the board came as an edit, which notifies nobody.
    if let Some(invitee) = invitee
        && address.channel == interaction.channel
        && address.visibility == Visibility::Public
    {
        let text = t!(locale, "no-thread-ping", invitee = mention(invitee), link = link(&address));
        interaction
            .reply(View { pings: vec![invitee], ..View::text(text) }, Visibility::Public)
            .await?;
    }
    Ok(address.visibility)
}

/// The same for a game.
pub async fn post_game(
    bot: &Bot,
    interaction: &Interaction,
    new: NewBoard<'_>,
    game: GameState,
    place: Place,
) -> Result {
    let board = new.board_view(game).await?;
    post(bot, interaction, new, &board, place).await.map(drop)
}

/// Why the interaction's channel cannot have a thread for a game.
fn thread_obstacle(interaction: &Interaction, locale: Locale) -> Option<String> {
    let Interaction { channel, access, .. } = interaction;
    let needed = Permissions::VIEW_CHANNEL
        | Permissions::CREATE_PUBLIC_THREADS
        | Permissions::SEND_MESSAGES_IN_THREADS
        | Permissions::ATTACH_FILES;
    let missing = needed - access.permissions;
    match access.kind {
        _ if channel.guild.is_none() => Some(t!(locale, "no-thread-in-dm")),
        _ if access.reach != Reach::Channel => Some(t!(locale, "no-thread-not-a-member")),
        Some(ChannelType::Text | ChannelType::News) | None if missing.is_empty() => None,
        Some(ChannelType::Text | ChannelType::News) | None => Some(t!(
            locale,
            "no-thread-permission",
            permissions = permissions::names(missing, locale)
        )),
        Some(_) => Some(t!(locale, "no-thread-in-this-channel")),
    }
}
