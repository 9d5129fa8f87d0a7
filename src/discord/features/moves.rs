//! Moves by button and by keyboard.

use std::{sync::Arc, time::Duration};

use tokio::time::sleep;

use super::{
    board::{controls::sorted_moves, last_moves},
    bring_board::{first_board, open_channels},
    running_games::{PickFor, RunningGame, is_own_turn, pick},
};
use crate::{
    discord::{
        action,
        api::{Interaction, Suggestion, View, markup::link},
        bot::{Bot, Handler, picked},
        command::command,
        delivery::{ClickedBoard, OwnBoard},
        error::{Result, refused},
        options::{Given, OptionValue, Suggest, Typing},
    },
    domain::Refusal,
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
    let game = pick(bot, interaction, typing.others.get("game")?, PickFor::Look).await?;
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
        let before = pick(bot, interaction, self.game, PickFor::Move).await?;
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
