//! Which handler each command and each button goes to.

use std::sync::Arc;

use serenity::all::{ComponentInteractionData, ComponentInteractionDataKind};

use crate::{
    discord::{
        Bot, Result,
        action::{Action, Extent},
        advice,
        call::Call,
        command::Options,
        view::View,
        views::{self, Bookmark, Page, Setting, Topic},
    },
    engine::Level,
    game::{Assistance, GameId, Opponent, PuzzleKind},
    referee::RematchClick,
};

const UNKNOWN_CONTROL: &str = "I don't recognise that button. `/reversi board` brings back a game; `/reversi play` starts one.";

impl Bot {
    pub(super) async fn command(self: &Arc<Self>, call: &Call, options: &Options<'_>) -> Result {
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

    pub(super) async fn click(
        self: &Arc<Self>,
        call: &Call,
        data: &ComponentInteractionData,
    ) -> Result {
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

/// The entry chosen in a menu.
fn picked<T>(data: &ComponentInteractionData, parse: impl Fn(&str) -> Option<T>) -> Result<T> {
    let value = match &data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first(),
        _ => None,
    };
    value.and_then(|value| parse(value)).ok_or_else(|| advice(UNKNOWN_CONTROL))
}
