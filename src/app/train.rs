//! `reversi-bot train FOLDER`. Everything that it finishes is a file there, so it can be stopped
//! at any time and goes on where it was.

use std::{
    fs,
    path::{Path, PathBuf},
};

use indicatif::{ProgressBar, ProgressStyle};

use super::Error;
use crate::engine::training::{self, LabelledGame, PHASES, RoundPlan, Weights, in_parallel};

/// A stop loses at most this many games.
const BATCH: usize = 10_000;
/// A round fits to the games of this many rounds; older ones were labelled by weaker weights.
const MEMORY: u32 = 5;

/// Two standard errors above even, in the 8,000 games between two rounds.
const CLEAR_WIN: f64 = 0.511;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where games and weights are kept; the result is weights.bin in it
    folder: PathBuf,
    /// Stop after this round, even if it still beats the one before
    #[arg(long, default_value_t = 100)]
    rounds: u32,
    /// Play this share of the usual number of games
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    percent: u32,
    /// Where the random openings of self-play start from
    #[arg(long, default_value_t = 1)]
    seed: u32,
    #[command(flatten)]
    threads: super::threads::Threads,
}

/// Reads a file, or else makes it. It appears whole or not at all.
fn cached(file: &Path, make: impl FnOnce() -> Result<Vec<u8>, Error>) -> Result<Vec<u8>, Error> {
    let named = |error| format!("{}: {error}", file.display());
    if !file.exists() {
        let partial = file.with_extension("partial");
        fs::write(&partial, make()?).and_then(|()| fs::rename(&partial, file)).map_err(named)?;
    }
    Ok(fs::read(file).map_err(named)?)
}

fn damaged(file: &Path) -> String {
    format!("{} is damaged: delete it, and it will be made again", file.display())
}

fn progress(what: String, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:24} {wide_bar} {pos}/{len}, {eta} left");
    ProgressBar::new(length as u64)
        .with_message(what)
        .with_style(style.unwrap_or(ProgressStyle::default_bar()))
}

impl Arguments {
    fn seed(&self, round: u32, job: usize) -> u64 {
        u64::from(self.seed) << 40 ^ u64::from(round) << 32 ^ job as u64
    }

    fn share_of(&self, usual: usize) -> usize {
        usual * self.percent as usize / 100
    }

    fn labelled_games(&self, round: u32, weights: &Weights) -> Result<Vec<LabelledGame>, Error> {
        let (plan, mut labelled) = (RoundPlan::of_round(round), Vec::new());
        let games = self.share_of(plan.games);
        let bar = progress(format!("round {round}: playing"), games);
        for first in (0..games).step_by(BATCH) {
            let file = self.folder.join(format!("round-{round:02}-games-{first:06}.bin"));
            let bytes = cached(&file, || {
                let play =
                    |game| (plan.play(weights, self.seed(round, first + game)), bar.inc(1)).0;
                let mut bytes = Vec::new();
                in_parallel(BATCH.min(games - first), self.threads.count(), play)
                    .iter()
                    .for_each(|game| game.write(&mut bytes));
                Ok(bytes)
            })?;
            labelled.extend(LabelledGame::read_all(&bytes).ok_or_else(|| damaged(&file))?);
            bar.set_position(labelled.len() as u64);
        }
        bar.finish_and_clear();
        Ok(labelled)
    }

    fn fitted(
        &self,
        round: u32,
        old: &Weights,
        labelled: &[LabelledGame],
    ) -> Result<Weights, Error> {
        let file = self.folder.join(format!("round-{round:02}-weights.bin"));
        let bytes = cached(&file, || {
            let bar = progress(format!("round {round}: fitting"), PHASES);
            let fit = |phase| {
                (training::fit(old, labelled, phase, self.seed(round, phase)), bar.inc(1)).0
            };
            Ok((in_parallel(PHASES, self.threads.count(), fit).concat(), bar.finish_and_clear()).0)
        })?;
        Ok(Weights::from_bytes(bytes).ok_or_else(|| damaged(&file))?)
    }
}

pub fn main(arguments: &Arguments) -> Result<(), Error> {
    let folder = &arguments.folder;
    fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let (mut weights, mut labelled, mut counts) =
        (Weights::untrained(), Vec::<LabelledGame>::new(), Vec::new());
    for round in 1..=arguments.rounds {
        let fresh = arguments.labelled_games(round, &weights)?;
        if round > MEMORY {
            let oldest: usize = counts.remove(0);
            labelled.drain(..oldest);
        }
        counts.push(fresh.len());
        labelled.extend(fresh);
        let new = arguments.fitted(round, &weights, &labelled)?;

        let openings = arguments.share_of(4000);
        let play =
            |opening| training::match_points(&new, &weights, !arguments.seed(round, opening));
        let share = in_parallel(openings, arguments.threads.count(), play).iter().sum::<f64>()
            / (2 * openings) as f64;
        let latest = &labelled[labelled.len() - counts[counts.len() - 1]..];
        let errors = [1..=12, 13..=24, 25..=36, 37..=48]
            .map(|empties| training::held_out_error(&new, latest, empties));
        println!(
            "round {round}: scores {:.1}% against the one before; held-out error in discs at 1-12, 13-24, 25-36 \
             and 37-48 empty squares: {errors:.2?}",
            100.0 * share
        );
        if share <= CLEAR_WIN {
            break;
        }
        weights = new;
        fs::write(folder.join("weights.bin"), weights.bytes())?;
    }
    println!("The best weights are in {}", folder.join("weights.bin").display());
    Ok(())
}
