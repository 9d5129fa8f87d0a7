//! Which of a member's games a command is about, and the suggestions while they type it.

use super::terms::BALANCED;
use crate::{
    discord::{Bot, Result, advice, call::Call, command::Options, painter::board_of, views},
    game::Game,
    rules::{Square, narrow},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// A move cannot be taken back, so it is never played in a game that was only guessed.
    Move,
    /// Nor can a resignation, and whose turn it is says nothing of which game is meant.
    Resign,
    Look,
}

/// Keeps the games that `keep` allows, unless that is none of them.
fn prefer(games: &mut Vec<Game>, keep: impl Fn(&Game) -> bool) {
    if games.iter().any(&keep) {
        games.retain(keep);
    }
}

fn is_turn_of(call: &Call, game: &Game) -> bool {
    game.mover().is_some_and(|mover| mover.id == call.member())
}

impl Bot {
    async fn running_games(&self, call: &Call) -> Result<Vec<Game>> {
        let mut games = self.store().read().await?.live_games(call.member()).await?;
        for game in &mut games {
            self.veil(call, game, call.member()).await?;
        }
        Ok(games)
    }

    /// The game named in `game`; or else the one in this channel that waits for the caller.
    pub(super) async fn pick_game(
        &self,
        call: &Call,
        options: &Options<'_>,
        purpose: Purpose,
    ) -> Result<Game> {
        let mut games = self.running_games(call).await?;
        if games.is_empty() {
            return Err(advice("You have no game going. `/reversi play` starts one."));
        }
        if let Some(named) = options.text("game") {
            // Phones send a suggestion's label instead of its value once it has been edited.
            games.retain(|game| {
                game.id.to_string() == named || views::game_label(game, call.member()) == named
            });
        } else if games.len() > 1 {
            let (mut db, mut here) = (self.store().read().await?, Vec::new());
            for game in &games {
                let boards = db.boards(game.id).await?;
                if board_of(&boards, call.member())
                    .is_some_and(|own| own.address.channel == call.channel)
                {
                    here.push(game.id);
                }
            }
            prefer(&mut games, |game| here.contains(&game.id));
            if purpose == Purpose::Resign && games.len() > 1 {
                return Err(advice(
                    "You have several games going. Choose one with the `game` option.",
                ));
            }
            prefer(&mut games, |game| is_turn_of(call, game));
        }
        if purpose == Purpose::Move && games.len() > 1 && is_turn_of(call, &games[0]) {
            return Err(advice(
                "It's your move in several games. Choose one with the `game` option.",
            ));
        }
        let unknown =
            || advice("That isn't one of your running games. Choose `game` from the list.");
        games.into_iter().next().ok_or_else(unknown)
    }

    pub(super) async fn complete(&self, call: &Call, options: &Options<'_>) -> Result {
        let (name, typed) = options.focused().unwrap_or_default();
        let typed: String = typed.trim().chars().map(narrow).collect();
        let choices = match name {
            "square" => {
                let game = self.pick_game(call, options, Purpose::Look).await?;
                let fits = |square: &Square| {
                    typed.parse() == Ok(*square) || square.to_string().contains(&typed)
                };
                let squares = views::sorted_moves(&game).into_iter().filter(fits);
                let squares = squares.filter(|_| is_turn_of(call, &game));
                squares.map(|square| (square.to_string(), square.to_string())).collect()
            }
            "opening" if BALANCED.to_lowercase().starts_with(&typed) => {
                vec![(BALANCED.to_owned(), BALANCED.to_owned())]
            }
            "game" if options.name == "review" => {
                let games = self.finished_games(call).await?.into_iter();
                games
                    .filter(|(label, _)| label.to_lowercase().contains(&typed))
                    .map(|(label, id)| (label, id.to_string()))
                    .collect()
            }
            "game" => {
                let games = self.running_games(call).await?;
                let choice =
                    |game: &Game| (views::game_label(game, call.member()), game.id.to_string());
                let choices = games.iter().map(choice);
                choices
                    .filter(|(label, _)| label.to_lowercase().contains(&typed.to_lowercase()))
                    .collect()
            }
            _ => Vec::new(),
        };
        Ok(call.suggest(choices).await?)
    }
}
