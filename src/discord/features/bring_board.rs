//! `/reversi board`: posting a board again.

use super::{
    running_games::{PickFor, RunningGame, pick},
    start::{self, Place},
};
use crate::{
    discord::{
        api::{
            Interaction,
            markup::{channel_list, link},
        },
        bot::{Bot, Handler},
        command::command,
        delivery::{NewBoard, OwnBoard},
        error::{Result, refused},
    },
    domain::{ChannelId, Game, Refusal},
    locale::{Locale, Localise, t, text},
    service,
};

command! {
    pub struct BoardCommand("board", text!("board-description")) {
        game: Option<RunningGame> = text!("option-game"),
    }
}

enum BoardStays {
    ChannelClosed { channels: Vec<ChannelId>, link: String },
    Shared { link: String },
}

impl Localise for BoardStays {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::ChannelClosed { channels, link } => {
                t!(locale, "board-channel-closed", channels = channel_list(channels, locale), link)
            }
            Self::Shared { link } => t!(locale, "board-stays-shared", link),
        }
    }
}

impl Handler for BoardCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let game = pick(bot, interaction, self.game, PickFor::Look).await?;
        let Some(mut board) = OwnBoard::find(&bot.boards, interaction, game.id).await? else {
            bot.service.lobby.check_channel(&interaction.actor).await?;
            return first_board(bot, interaction, &game).await;
        };
        board.wait_until_posted().await?;
        if let Some(channels) = open_channels(bot, interaction, &board).await? {
            return Err(refused(BoardStays::ChannelClosed {
                channels,
                link: link(board.address()),
            }));
        }
        if !board.can_be_brought(&game) {
            board.probe().await?;
        }
        if !board.can_be_brought(&game) {
            return Err(refused(BoardStays::Shared { link: link(board.address()) }));
        }
        board.repost(bot.service.games.state(game.id).await?).await
    }
}

/// The channels in which the server allows games, if that keeps a board from being brought here.
pub async fn open_channels(
    bot: &Bot,
    interaction: &Interaction,
    board: &OwnBoard<'_>,
) -> Result<Option<Vec<ChannelId>>> {
    match bot.service.lobby.check_channel(&interaction.actor).await {
        Err(service::Error::Refused(Refusal::ChannelClosed(channels))) => {
            Ok((!board.is_here()).then_some(channels))
        }
        checked => Ok(checked.map(|()| None)?),
    }
}

/// Gives the member a board of a game that has had none in chat.
pub async fn first_board(bot: &Bot, interaction: &Interaction, game: &Game) -> Result {
    let place = Place::like(game);
    let mut new = NewBoard::in_reply(&bot.boards, interaction, place.visibility());
    bot.service.games.touch(game.id, &mut new).await?;
    start::post_game(bot, interaction, new, bot.service.games.state(game.id).await?, place).await
}
