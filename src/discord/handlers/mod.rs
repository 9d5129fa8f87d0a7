//! From an interaction to the use case that it asks for.

mod admin;
mod assistance;
mod history;
mod invitations;
mod moves;
mod offers;
mod pairing;
mod picking;
mod puzzles;
mod records;
mod resigning;
mod reviews;
mod settings;
mod starts;
mod terms;

use std::{panic::AssertUnwindSafe, sync::Arc, time::Instant};

use futures_util::FutureExt;
use serenity::all::{ComponentInteractionData, ComponentInteractionDataKind, Interaction};

use super::{
    Bot, Problem, Result,
    action::{Action, Extent},
    advice,
    call::Call,
    command::Options,
    registry::ADMIN,
    view::View,
    views::{self, Bookmark, Page, Setting, Topic},
};
use crate::{
    engine::Level,
    game::{Assistance, GameId, Opponent, PuzzleKind, Shard},
    referee::RematchClick,
};

const UNKNOWN_CONTROL: &str = "I don't recognise that button. `/reversi board` brings back a game; `/reversi play` starts one.";

impl Bot {
    /// Answers an interaction, whatever goes wrong in handling it.
    pub(super) async fn handle(self: &Arc<Self>, shard: Shard, interaction: Interaction) {
        let call = match &interaction {
            Interaction::Command(command) | Interaction::Autocomplete(command) => {
                Call::command(&self.messages, command)
            }
            Interaction::Component(click) => Call::click(&self.messages, click),
            _ => return,
        };
        let start = Instant::now();
        let work = async {
            if is_rationed(&interaction) && !self.doorman.admits(call.member(), start) {
                return Err(advice(
                    "That's a little too fast for me. Wait a few seconds; your moves still work.",
                ));
            }
            self.referee.attend(shard).await?;
            match &interaction {
                Interaction::Command(command) if command.data.name == ADMIN => {
                    self.admin(&call, &Options::of(&command.data)).await
                }
                Interaction::Command(command) => {
                    self.command(&call, &Options::of(&command.data)).await
                }
                Interaction::Autocomplete(typing) => {
                    self.complete(&call, &Options::of(&typing.data)).await
                }
                Interaction::Component(click) => self.click(&call, &click.data).await,
                _ => Ok(()),
            }
        };
        let handled = AssertUnwindSafe(work).catch_unwind().await;
        let outcome = match &handled {
            Ok(Ok(())) => "done",
            Ok(Err(Problem::Advice(_))) => "refused",
            Ok(Err(Problem::Discord(_))) => "discord_failed",
            Ok(Err(Problem::Store(_))) => "database_failed",
            Err(_) => "panicked",
        };
        metrics::histogram!("reversi_interaction_seconds", "outcome" => outcome)
            .record(start.elapsed());
        let apology = match handled {
            Ok(Ok(())) => return,
            Ok(Err(Problem::Advice(advice))) => advice,
            Ok(Err(Problem::Discord(failure))) => {
                return tracing::warn!("an answer was not delivered: {failure}");
            }
            Ok(Err(Problem::Store(error))) => {
                tracing::error!("the database failed: {error}");
                if call.has_shown() {
                    return;
                }
                "I couldn't reach my records just now. Please try again in a moment.".to_owned()
            }
            Err(_) => "Something went wrong on my side. Please try again.".to_owned(),
        };
        let answered = match interaction {
            Interaction::Autocomplete(_) => call.suggest(Vec::new()).await,
            _ => call.whisper(View::text(apology)).await,
        };
        if let Err(failure) = answered {
            tracing::warn!("an answer was not delivered: {failure}");
        }
    }

    async fn command(self: &Arc<Self>, call: &Call, options: &Options<'_>) -> Result {
        match options.name {
            "play" => self.play(call, options).await,
            "challenge" => self.challenge(call, options).await,
            "move" => self.typed_move(call, options).await,
            "board" => self.bring_board(call, options).await,
            "resign" => self.typed_resign(call, options).await,
            "stats" => self.stats(call, options).await,
            "leaderboard" => self.leaderboard(call, options).await,
            "match" => self.quick_match(call).await,
            "room" => self.room(call, options).await,
            "join" => self.join(call, options).await,
            "history" => self.history(call, options).await,
            "review" => self.review(call, options).await,
            "puzzle" => {
                self.puzzle(
                    call,
                    options
                        .choice("difficulty", PuzzleKind::from_key)?
                        .unwrap_or(PuzzleKind::Daily),
                )
                .await
            }
            "settings" => Ok(call.whisper(self.settings(call, None).await?).await?),
            "forget" => Ok(call.whisper(views::confirm_forget()).await?),
            "help" => Ok(call.whisper(self.help(Topic::Playing)).await?),
            _ => Err(advice("I don't know that command. `/reversi help` lists them.")),
        }
    }

    async fn click(self: &Arc<Self>, call: &Call, data: &ComponentInteractionData) -> Result {
        let (referee, member) = (&self.referee, call.member());
        // No input is known to cause a panic, so the test of one needs this. No button has this id.
        if cfg!(debug_assertions) && data.custom_id == "fault:panic" {
            let _writer = self.store().begin().await?;
            panic!("an injected fault");
        }
        match Action::parse(&data.custom_id).ok_or_else(|| advice(UNKNOWN_CONTROL))? {
            Action::Move { game, serial, square } => {
                self.clicked_move(call, game, serial, square).await
            }
            Action::MoveMenu { game, serial } => {
                self.clicked_move(call, game, serial, picked(data, |key| key.parse().ok())?).await
            }
            Action::LevelMenu { game } => {
                self.pick_level(call, game, picked(data, Level::from_key)?).await
            }
            Action::NewGame { game } => self.play_again(call, game, None).await,
            Action::AskResign { game } => self.clicked_resign(call, game).await,
            Action::Resign { game } => self.resign(call, game).await,
            Action::Abort { game } => self.abort(call, game).await,
            Action::ResignAndRestart { game } => self.resign_and_restart(call, game).await,
            Action::Dismiss {} => Ok(call.update(View::text("Nothing has changed.")).await?),
            Action::Accept { invitation } => self.accept(call, invitation).await,
            Action::Decline { invitation } => self.decline(call, invitation).await,
            Action::Cancel { invitation } => self.cancel(call, invitation).await,
            Action::Leaderboard { asker, extent, opponent, page } => {
                self.turn_leaderboard(call, asker, extent, opponent, page).await
            }
            Action::LeaderboardMenu { asker, extent } => {
                self.turn_leaderboard(call, asker, extent, picked(data, Opponent::from_key)?, 0)
                    .await
            }
            Action::SeasonMenu { asker, opponent } => {
                self.turn_leaderboard(call, asker, picked(data, Extent::from_key)?, opponent, 0)
                    .await
            }
            Action::KeepWaiting { game } => self.keep_waiting(call, game).await,
            Action::OfferDraw { game } => {
                self.in_game(call, game, referee.offer_draw(game, member)).await
            }
            Action::AcceptDraw { game, serial } => {
                self.in_game(call, game, referee.accept_draw(game, member, serial)).await
            }
            Action::DeclineDraw { game, serial } => {
                self.in_game(call, game, referee.decline_draw(game, member, serial)).await
            }
            Action::OfferRematch { game } => self.rematch(call, game, RematchClick::Offer).await,
            Action::AcceptRematch { game } => self.rematch(call, game, RematchClick::Accept).await,
            Action::Share { game } => self.share(call, game).await,
            Action::History { member, page } => {
                Ok(call.update(self.history_page(call, Bookmark { member, page }).await?).await?)
            }
            Action::HistoryMenu { member, page } => {
                let game = picked(data, |id| id.parse().ok().map(GameId))?;
                self.replay(call, game, u32::MAX, Bookmark { member, page }).await
            }
            Action::Replay { game, moves, member, page, .. } => {
                self.replay(call, game, moves, Bookmark { member, page }).await
            }
            Action::SettingMenu { .. } => Ok(call
                .update(self.settings(call, Some(picked(data, Setting::from_key)?)).await?)
                .await?),
            Action::Forget {} => self.forget(call).await,
            Action::EndSeason { number } => self.end_season(call, number).await,
            Action::AskHint { game, serial } => {
                self.ask_for_help(call, game, serial, Assistance::Hint).await
            }
            Action::AskUndo { game, serial } => {
                self.ask_for_help(call, game, serial, Assistance::Undo).await
            }
            Action::Hint { game, serial } => self.hint(call, game, serial).await,
            Action::Undo { game, serial } => self.confirmed_undo(call, game, serial).await,
            Action::Review { game } => self.review_game(call, game).await,
            Action::ReviewSummary { review, game } => {
                self.turn_review(call, review, game, Page::Summary).await
            }
            Action::ReviewStep { review, game, moves, .. } => {
                self.turn_review(call, review, game, Page::Position(moves as usize)).await
            }
            Action::Puzzle { kind } => self.puzzle(call, kind).await,
            Action::PuzzleMove { kind, attempt, seen, square } => {
                self.puzzle_move(call, kind, attempt, seen, square).await
            }
            Action::HelpMenu {} => {
                Ok(call.update(self.help(picked(data, Topic::from_key)?)).await?)
            }
        }
    }

    fn help(&self, topic: Topic) -> View {
        views::help(topic, self.referee.usual_terms().control, self.contact.as_deref())
    }
}

/// Commands count towards a flood, but for moves; of the buttons, only the one that draws a whole game.
fn is_rationed(interaction: &Interaction) -> bool {
    match interaction {
        Interaction::Command(command) => Options::of(&command.data).name != "move",
        Interaction::Component(click) => {
            matches!(Action::parse(&click.data.custom_id), Some(Action::Share { .. }))
        }
        _ => false,
    }
}

/// The entry chosen in a menu.
fn picked<T>(data: &ComponentInteractionData, parse: impl Fn(&str) -> Option<T>) -> Result<T> {
    let value = match &data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first(),
        _ => None,
    };
    value.and_then(|value| parse(value)).ok_or_else(|| advice(UNKNOWN_CONTROL))
}
