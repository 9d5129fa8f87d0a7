//! `reversi-bot gtp`: the Go Text Protocol, in the Othello dialect of `gtp-rhino`. Black is dark,
//! and passes are automatic.

use std::{
    io::{self, Write},
    time::Duration,
};

use rand::rngs::StdRng;

use super::{
    Error,
    engine_input::{colour, read_position, report_line},
};
use crate::{
    engine::{Analyst, Budget, Level, MASTER_TIME, choose_move},
    notation::text::lines,
    rules::{Bitboard, Colour, Position, Square},
};

const COMMANDS: &str = "boardsize clear_board final_score genmove grhino-setup_board known_command komi \
                        list_commands name play protocol_version quit reg_genmove showboard time_left \
                        time_settings undo version";

#[derive(clap::Args)]
pub struct Arguments {
    /// easy, medium, hard, expert, master, or adaptive at a newcomer's step
    #[arg(long, value_parser = |key: &str| key.to_lowercase().parse::<Level>().or(Err("there is no such level")))]
    level: Level,
    /// How long Master thinks about a move
    #[arg(long, default_value_t = MASTER_TIME.as_millis() as u64)]
    move_ms: u64,
    /// Make Master search in the opening too
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    threads: super::threads::Threads,
}

/// The protocol fixes these words.
#[derive(Debug, thiserror::Error)]
enum GtpError {
    #[error("unknown command")]
    Unknown,
    #[error("syntax error")]
    Syntax,
    #[error("illegal move")]
    Illegal,
    #[error("unacceptable size")]
    Size,
    #[error("cannot undo")]
    Undo,
    #[error("cannot score")]
    Score,
}

struct GtpSession<'a> {
    arguments: &'a Arguments,
    analyst: Analyst,
    rng: StdRng,
    position: Position,
    earlier: Vec<Position>,
}

impl GtpSession<'_> {
    fn set_up(&mut self, position: Position) {
        (self.position, self.earlier) = (position, Vec::new());
    }

    fn play(&mut self, side: Colour, square: Square) -> Result<(), GtpError> {
        let next = self.position.play(square).ok().filter(|_| self.position.turn() == Some(side));
        self.earlier.push(std::mem::replace(&mut self.position, next.ok_or(GtpError::Illegal)?));
        Ok(())
    }

    fn choose(&mut self, side: Colour) -> Option<Square> {
        let Arguments { level, move_ms, no_book, threads } = self.arguments;
        self.position.turn().filter(|&turn| turn == side)?;
        if *level != Level::Master {
            return choose_move(*level, self.position, &mut self.rng);
        }
        let budget = Budget::of(Duration::from_millis(*move_ms), threads.count());
        match no_book {
            true => self.analyst.searched_move(self.position, budget),
            false => self.analyst.master_move(self.position, budget, &mut self.rng),
        }
    }

    fn diagram(&self) -> String {
        let (discs, mut diagram) = (self.position.discs(), "\n  A B C D E F G H".to_owned());
        for square in Bitboard::FULL {
            if square.column() == 0 {
                diagram += &format!("\n{}", square.row() + 1);
            }
            diagram += if discs.dark.contains(square) {
                " X"
            } else if discs.light.contains(square) {
                " O"
            } else {
                " -"
            };
        }
        diagram
    }

    fn answer(&mut self, words: &[&str]) -> Result<String, GtpError> {
        let side = |word| colour(word).ok_or(GtpError::Syntax);
        let is_known = |name: &str| COMMANDS.split(' ').any(|known| known == name);
        match *words {
            ["protocol_version"] => return Ok("2".to_owned()),
            ["name"] => return Ok(env!("CARGO_PKG_NAME").to_owned()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ["list_commands"] => return Ok(COMMANDS.replace(' ', "\n")),
            ["known_command", name] => return Ok(is_known(name).to_string()),
            ["showboard"] => return Ok(self.diagram()),
            ["final_score"] if self.position.turn().is_some() => return Err(GtpError::Score),
            ["final_score"] => {
                let score = self.position.tournament_score();
                return Ok(match self.position.leader() {
                    Some(Colour::Dark) => format!("B+{}", score.dark - score.light),
                    Some(Colour::Light) => format!("W+{}", score.light - score.dark),
                    None => "0".to_owned(),
                });
            }
            [verb @ ("genmove" | "reg_genmove"), who] => {
                let Some(square) = self.choose(side(who)?) else { return Ok("pass".to_owned()) };
                if verb == "genmove" {
                    self.play(side(who)?, square)?;
                }
                return Ok(square.to_string().to_uppercase());
            }
            // Some programs send the pass that has already been made for them.
            ["play", who, pass] if pass.eq_ignore_ascii_case("pass") => {
                if self.position.turn() == Some(side(who)?) {
                    return Err(GtpError::Illegal);
                }
            }
            ["play", who, square] => {
                self.play(side(who)?, square.parse().map_err(|_| GtpError::Syntax)?)?
            }
            ["undo"] => self.position = self.earlier.pop().ok_or(GtpError::Undo)?,
            ["clear_board"] | ["boardsize", "8"] => self.set_up(Position::START),
            ["boardsize", _] => return Err(GtpError::Size),
            ["grhino-setup_board", ..] => {
                self.set_up(read_position(&words.join(" ")).map_err(|_| GtpError::Syntax)?.0)
            }
            ["quit"] | ["komi", _] | ["time_settings" | "time_left", _, _, _] => {}
            [name, ..] if is_known(name) => return Err(GtpError::Syntax),
            _ => return Err(GtpError::Unknown),
        }
        Ok(String::new())
    }
}

pub fn main(arguments: &Arguments) -> Result<(), Error> {
    let analyst = Analyst::new(16 << 10);
    let mut session = GtpSession {
        arguments,
        analyst,
        rng: rand::make_rng(),
        position: Position::START,
        earlier: Vec::new(),
    };
    for (number, line) in (1..).zip(lines(io::stdin().lock())) {
        let line = line.map_err(|error| format!("line {number}: {error}"))?;
        let words: Vec<_> = line.split('#').next().unwrap_or_default().split_whitespace().collect();
        let (id, words) = match &words[..] {
            [] => continue,
            [id, words @ ..] if id.parse::<u64>().is_ok() => (*id, words),
            words => ("", words),
        };
        match session.answer(words) {
            Ok(answer) => write!(io::stdout(), "={id} {answer}\n\n")?,
            Err(refusal) => {
                report_line(number, &line, &refusal);
                write!(io::stdout(), "?{id} {refusal}\n\n")?;
            }
        }
        if words == ["quit"] {
            break;
        }
    }
    Ok(())
}
