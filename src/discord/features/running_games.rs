//! Which of a member's running games a command is about.

use crate::{
    discord::{
        api::{Interaction, Suggestion},
        bot::Bot,
        delivery::OwnBoard,
        error::{Result, refused},
        options::{Given, OptionValue, Suggest, Typing},
    },
    domain::Game,
    locale::{t, text},
    present::plain_name,
    rules::Colour,
    service::GameView,
};

/// The option `game`: a game's id, or its label, which is what phones send once a suggestion has been edited.
pub struct RunningGame(String);

impl OptionValue for RunningGame {
    const SUGGEST: Option<Suggest> =
        Some(|bot, interaction, typing| Box::pin(suggest(bot, interaction, typing)));

    fn read(given: &Given<'_>) -> Result<Self> {
        String::read(given).map(Self)
    }
}

async fn suggest(
    bot: &Bot,
    interaction: &Interaction,
    typing: Typing<'_>,
) -> Result<Vec<Suggestion>> {
    let games = bot.service.games.running_games(&interaction.actor).await?;
    Ok(games
        .iter()
        .map(|game| suggestion(game, interaction))
        .filter(|entry| typing.fits(entry))
        .collect())
}

fn suggestion(game: &GameView, interaction: &Interaction) -> Suggestion {
    let (locale, colour) =
        (interaction.locale(), game.colour_of(interaction.member()).unwrap_or(Colour::Dark));
    let (opponent, counts) = (plain_name(game.name(!colour), locale), game.position().counts());
    let (own, other) = (counts[colour], counts[!colour]);
    let label = if game.turn() == Some(colour) {
        t!(locale, "game-label-your-move", colour, opponent, own, other)
    } else {
        t!(locale, "game-label-their-move", colour, opponent, own, other)
    };
    Suggestion { label, value: game.id.to_string() }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PickFor {
    /// A move cannot be taken back, so it is never played in a game that was only guessed.
    Move,
    /// Nor can a resignation, and whose turn it is says nothing of which game is meant.
    Resign,
    Look,
}

/// Keeps the games that `keep` allows, unless that is none of them.
fn prefer(games: &mut Vec<GameView>, keep: impl Fn(&GameView) -> bool) {
    if games.iter().any(&keep) {
        games.retain(keep);
    }
}

pub fn is_own_turn(game: &Game, interaction: &Interaction) -> bool {
    game.is_turn_of(interaction.member())
}

/// The game that is named; or else the one in this channel that waits for the member.
pub async fn pick(
    bot: &Bot,
    interaction: &Interaction,
    named: Option<RunningGame>,
    purpose: PickFor,
) -> Result<GameView> {
    let mut games = bot.service.games.running_games(&interaction.actor).await?;
    if games.is_empty() {
        return Err(refused(text!("pick-no-games")));
    }
    if let Some(RunningGame(named)) = named {
        games.retain(|game| suggestion(game, interaction).is(&named));
    } else if games.len() > 1 {
        let mut here = Vec::new();
        for game in &games {
            let board = OwnBoard::find(&bot.boards, interaction, game.id).await?;
            here.extend(board.filter(OwnBoard::is_here).map(|_| game.id));
        }
        prefer(&mut games, |game| here.contains(&game.id));
        if purpose == PickFor::Resign && games.len() > 1 {
            return Err(refused(text!("pick-several-games")));
        }
        prefer(&mut games, |game| is_own_turn(game, interaction));
    }
    if purpose == PickFor::Move && games.len() > 1 && is_own_turn(&games[0], interaction) {
        return Err(refused(text!("pick-several-turns")));
    }
    games.into_iter().next().ok_or_else(|| refused(text!("pick-unknown")))
}
