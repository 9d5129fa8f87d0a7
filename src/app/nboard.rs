//! `reversi-bot nboard`: the protocol of the NBoard interface, version 2.

mod answers;
mod game;

use std::{
    io,
    sync::{Arc, mpsc},
    thread,
};

pub use self::answers::Arguments;
use self::{
    answers::{Answers, say},
    game::Game,
};
use super::Error;
use crate::{
    engine::Watch,
    notation::text::{LineError, check_encoding, lines},
    rules::{Colour, Position},
};

/// A line of input, and what stops the search that it starts.
type Command = (Result<String, LineError>, Arc<Watch>);

/// Reads ahead, since a `ping` must stop whatever was asked before it.
fn read_commands() -> io::Result<mpsc::Receiver<Command>> {
    let (sender, commands) = mpsc::sync_channel(256);
    thread::Builder::new().spawn(move || {
        let mut watch = Arc::<Watch>::default();
        for line in lines(io::stdin().lock()) {
            let word = line.as_deref().ok().and_then(|line| line.split_whitespace().next());
            if matches!(word, Some("ping" | "quit")) {
                std::mem::take(&mut watch).stop();
            }
            if sender.send((line, Arc::clone(&watch))).is_err() {
                break;
            }
        }
    })?;
    Ok(commands)
}

fn number(words: &[&str]) -> Result<u32, String> {
    let number = words.join(" ").parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| "a whole number from 1 must follow".to_owned())
}

pub fn main(arguments: &Arguments) -> Result<(), Error> {
    let (mut answers, mut game) =
        (Answers::new(arguments), Game::new(Position::START, Colour::Dark));
    for (line_number, (line, watch)) in (1..).zip(read_commands()?) {
        let line = line.map_err(|error| format!("line {line_number}: {error}"))?;
        let words: Vec<_> = line.split_whitespace().collect();
        let understood = match words[..] {
            ["quit"] => break,
            ["nboard", ..] => Ok(say("set myname reversi-bot")),
            ["ping", ..] => Ok(say(&format!("pong {}", words[1..].join(" ")))),
            ["learn"] => Ok(say("learned")),
            ["set", "depth", ..] => {
                number(&words[2..]).map(|new| answers.depth = new.min(60)).map(Ok)
            }
            ["set", "game", ..] => Game::read(&words[2..].join(" ")).map(|new| game = new).map(Ok),
            ["move", ..] => game.play(words.get(1).unwrap_or(&"")).map(Ok),
            ["go"] => Ok(answers.go(game.now, &watch)),
            ["hint", ..] => {
                number(&words[1..]).map(|count| answers.hint(game.now, count as usize, &watch))
            }
            ["analyze"] => Ok(answers.analyse(&game, &watch)),
            // The protocol has engines ignore what they do not know.
            _ => check_encoding(&line).map(Ok).map_err(|error| error.to_string()),
        };
        understood.unwrap_or_else(|cause| {
            eprintln!("line {line_number}: {cause}");
            say(&format!("status Line {line_number} was refused: {cause}"))
        })?;
    }
    Ok(())
}
