use std::time::Instant;

use crate::{
    report::{Report, Samples, block_on},
    support::Rig,
};

/// From the command to the finished message, for games of Expert against itself.
pub fn coach(report: &mut Report) {
    block_on(async {
        let rig = Rig::open().await;
        let ada = rig.member("Ada");
        let seconds = async |member, command: &str| {
            let start = Instant::now();
            assert!(!rig.run(member, command).await.files.is_empty());
            start.elapsed().as_secs_f64()
        };
        let (mut first, mut second, mut puzzles) = (Vec::new(), Vec::new(), Vec::new());
        let members: Vec<_> = (0..10).map(|_| rig.member("M")).collect();
        for (seed, member) in (0..).zip(&members) {
            let game = crate::engine::expert_game(seed).to_string();
            let command = &format!("review transcript:{game}");
            first.push(seconds(&ada, command).await);
            second.push(seconds(&ada, command).await);
            puzzles.push(seconds(member, "puzzle difficulty:Hard").await);
        }
        let first = Samples::from_iter(first);
        report.at_most("review of a whole game, median of 10", first.percentile(50), "s", 3.0);
        report.figure("review of a whole game, slowest", first.percentile(100), "s");
        report.figure(
            "the same review again, median",
            Samples::from_iter(second).percentile(50),
            "s",
        );
        report.figure(
            "a new Hard puzzle, slowest of 10",
            Samples::from_iter(puzzles).percentile(100),
            "s",
        );
    });
}
