//! `reversi-bot train FOLDER`. Everything that it finishes is a file there, so it can be stopped
//! at any time and goes on where it was.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    Error,
    long_jobs::{damaged, named, progress, write_whole},
};
use crate::engine::{
    in_parallel,
    training::{self, LabelledGame, RoundPlan, Weights},
};

/// A stop loses at most this many games.
const BATCH: usize = 10_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where games and weights are kept; the result is weights.bin in it
    folder: PathBuf,
    /// Stop after this round
    #[arg(long, default_value_t = RoundPlan::LAST_ROUND)]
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

/// Reads a file, or else makes it.
fn cached(file: &Path, make: impl FnOnce() -> Result<Vec<u8>, Error>) -> Result<Vec<u8>, Error> {
    if !file.exists() {
        write_whole(file, &make()?)?;
    }
    Ok(fs::read(file).map_err(named(file))?)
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
        let file = self.folder.join(format!("round-{round:02}-network.bin"));
        let bytes = cached(&file, || {
            let (plan, seed) = (RoundPlan::of_round(round), self.seed(round, 0));
            let count = self.share_of(plan.fitted_games);
            let bar = progress(format!("round {round}: fitting"), count);
            let new =
                training::fit(old, labelled, count, plan.pace, seed, |games| bar.inc(games as u64));
            bar.finish_and_clear();
            Ok(new.bytes().to_vec())
        })?;
        Ok(Weights::from_bytes(bytes).ok_or_else(|| damaged(&file))?)
    }
}

pub fn main(arguments: &Arguments) -> Result<(), Error> {
    let folder = &arguments.folder;
    fs::create_dir_all(folder).map_err(named(folder))?;
    let (mut weights, mut labelled, mut counts) =
        (training::untrained(arguments.seed(0, 0)), Vec::<LabelledGame>::new(), Vec::new());
    for round in 1..=arguments.rounds {
        let fresh = arguments.labelled_games(round, &weights)?;
        let kept = (round - RoundPlan::of_round(round).earliest_round) as usize;
        labelled.drain(..counts.drain(..counts.len() - kept).sum::<usize>());
        counts.push(fresh.len());
        labelled.extend(fresh);
        let new = arguments.fitted(round, &weights, &labelled)?;

        let openings = arguments.share_of(2000);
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
        weights = new;
        write_whole(&folder.join("weights.bin"), weights.bytes())?;
    }
    println!("The weights are in {}", folder.join("weights.bin").display());
    Ok(())
}
