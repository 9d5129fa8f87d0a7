//! Moves by button and by keyboard, and bringing a board back.

use std::{sync::Arc, time::Duration};

use tokio::time::sleep;

use super::{
    board::{controls::sorted_moves, last_moves},
    running_games::{Purpose, RunningGame, is_own_turn, pick},
    start::{self, Place},
};
use crate::{
    discord::{
        action,
        api::{
            Interaction, Suggestion, View,
            markup::{channel_list, link},
        },
        bot::{Bot, Handler, picked},
        command::command,
        delivery::{ClickedBoard, NewBoard, OwnBoard},
        error::{Result, refused},
        options::{Given, OptionValue, Suggest, Typing},
    },
    domain::{ChannelId, Game, Refusal},
    locale::{Locale, Localise, t, text},
    rules::Square,
    service,
    store::chat::Visibility,
};

/// How long the receipt for a typed move stays, so that receipts do not bury the board.
const RECEIPT_LIFE: Duration = Duration::from_secs(8);

impl Handler for action::Move {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let played =
            bot.service.games.play(&interaction.actor, self.game, self.square, Some(self.turn_id));
        ClickedBoard::change_game(&bot.boards, interaction, self.game, played).await
    }
}

impl Handler for action::MoveMenu {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let Self { game, turn_id } = self;
        action::Move { game, turn_id, square: picked(interaction)? }.handle(bot, interaction).await
    }
}

command! {
    pub struct MoveCommand("move", text!("move-description")) {
        square: TypedSquare = text!("move-square"),
        game: Option<RunningGame> = text!("option-game"),
    }
}

/// None if the text names no square; the answer to that needs the game's legal moves.
struct TypedSquare(Option<Square>);

impl OptionValue for TypedSquare {
    const SUGGEST: Option<Suggest> =
        Some(|bot, interaction, typing| Box::pin(suggest(bot, interaction, typing)));

    fn read(given: &Given<'_>) -> Result<Self> {
        Ok(Self(given.text()?.parse().ok()))
    }
}

async fn suggest(
    bot: &Bot,
    interaction: &Interaction,
    typing: Typing<'_>,
) -> Result<Vec<Suggestion>> {
    let game = pick(bot, interaction, typing.others.get("game")?, Purpose::Look).await?;
    let fits = |square: &Square| {
        typing.text.parse() == Ok(*square) || square.to_string().contains(&typing.text)
    };
    let squares =
        sorted_moves(&game).into_iter().filter(fits).filter(|_| is_own_turn(&game, interaction));
    Ok(squares
        .map(|square| Suggestion { label: square.to_string(), value: square.to_string() })
        .collect())
}

struct BadMove {
    /// None if it was not a square at all.
    refusal: Option<Refusal>,
    legal: Vec<Square>,
}

impl Localise for BadMove {
    fn localise(&self, locale: Locale) -> String {
        let cause = self
            .refusal
            .as_ref()
            .map_or_else(|| t!(locale, "move-not-a-square"), |refusal| refusal.localise(locale));
        let squares: Vec<_> = self.legal.iter().map(|square| format!("`{square}`")).collect();
        t!(locale, "move-refused", cause, squares = squares.join(" "))
    }
}

impl Handler for MoveCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let before = pick(bot, interaction, self.game, Purpose::Move).await?;
        let bad_move = |refusal| refused(BadMove { refusal, legal: sorted_moves(&before) });
        let square = self.square.0.ok_or_else(|| bad_move(None))?;
        let board = OwnBoard::find(&bot.boards, interaction, before.id).await?;
        // They may be typing because their board has not come.
        bot.service.lost_time.credit_late_turn(&before).await?;
        let game = match bot.service.games.play(&interaction.actor, before.id, square, None).await {
            Err(service::Error::Refused(illegal @ Refusal::Illegal(_))) => {
                return Err(bad_move(Some(illegal)));
            }
            played => played?,
        };
        let Some(board) = board else {
            return match bot.service.lobby.check_channel(&interaction.actor).await {
                Ok(()) => first_board(bot, interaction, &game).await,
                Err(service::Error::Refused(_)) => {
                    confirm(bot, interaction, last_moves(&game, interaction.locale())).await
                }
                Err(fault) => Err(fault.into()),
            };
        };
        if !board.can_be_edited()
            && board.can_be_brought(&game)
            && open_channels(bot, interaction, &board).await?.is_none()
        {
            return board.repost(game).await;
        }
        let receipt =
            format!("{} {}", last_moves(&game, interaction.locale()), link(board.address()));
        confirm(bot, interaction, receipt).await
    }
}

/// Answers a typed move with a receipt that soon removes itself.
async fn confirm(bot: &Bot, interaction: &Interaction, text: String) -> Result {
    let receipt = interaction.reply(View::text(text), Visibility::Private).await?;
    let messages = Arc::clone(&bot.boards.messages);
    tokio::spawn(async move {
        sleep(RECEIPT_LIFE).await;
        // Its owner can dismiss it, if this fails.
        let _ = messages.delete(&receipt).await;
    });
    Ok(())
}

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
        let game = pick(bot, interaction, self.game, Purpose::Look).await?;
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
async fn open_channels(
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
async fn first_board(bot: &Bot, interaction: &Interaction, game: &Game) -> Result {
    let place = Place::like(game);
    let mut new = NewBoard::in_reply(&bot.boards, interaction, place.visibility());
    bot.service.games.touch(game.id, &mut new).await?;
    start::post_game(bot, interaction, new, bot.service.games.state(game.id).await?, place).await
}
