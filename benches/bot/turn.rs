//! The parts of one turn, each beside the plain way of doing it.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use reversi_bot::{
    domain::{Lesson, Theme},
    engine::{Level, choose_move},
    locale::Locale,
    render::{self, BoardPicture},
    rules::{Colour, Line, Position},
};

use crate::{
    report::{Report, Samples, block_on, timed},
    support::{self, Reading, Rig, decode, random_game},
};

/// Every position of some random games, which have more moves and more ragged shapes than real ones.
fn lines(games: u64) -> Vec<Line> {
    let prefix = |game: &Line, moves| {
        let mut line = game.clone();
        line.truncate(moves);
        line
    };
    let prefixes = |game: Line| (0..game.plies().len()).map(move |moves| prefix(&game, moves));
    (0..games).map(random_game).flat_map(prefixes).collect()
}

pub fn picture(report: &mut Report) {
    render::prepare(Theme::Classic);
    let pictures: Vec<_> = lines(20)
        .iter()
        .map(|line| support::picture(line, Theme::Classic, "Ada Lovelace"))
        .collect();
    let (mut pngs, mut plain_sizes) = (Vec::new(), Vec::new());
    let times: Samples =
        pictures.iter().map(|picture| timed(|| pngs.push(picture.draw().png()))).collect();
    let sizes: Samples = pngs.iter().map(|png| png.len() as f64 / 1000.0).collect();
    let encode_plainly = |png: &Vec<u8>| {
        let (rgba, mut out) =
            (DynamicImage::from(decode(png)).into_rgba8(), Cursor::new(Vec::new()));
        let time = timed(|| rgba.write_to(&mut out, ImageFormat::Png).unwrap());
        plain_sizes.push(out.into_inner().len() as f64 / 1000.0);
        time
    };
    let plain: Samples = pngs.iter().map(encode_plainly).collect();
    report.at_most("draw and encode, median", times.percentile(50), "ms", 1.0);
    report.figure("baseline: only encoding it as RGBA, median", plain.percentile(50), "ms");
    report.figure("size, median", sizes.percentile(50), "KB");
    report.at_most("size, largest", sizes.percentile(100), "KB", 30.0);
    report.figure(
        "baseline: size as RGBA, median",
        Samples::from_iter(plain_sizes).percentile(50),
        "KB",
    );
}

/// Boards with Japanese names and captions.
pub fn picture_cjk(report: &mut Report) {
    render::prepare(Theme::Classic);
    let (japanese, mut rng, lines) = (Locale::accepted("ja"), StdRng::seed_from_u64(1), lines(20));
    let kanji = ('一'..='龥').filter(|it| render::drawable_part(&it.to_string()).is_some());
    let kanji = Vec::from_iter(kanji);
    let mut name = || String::from_iter(kanji.sample(&mut rng, 4));
    let board = |line, names: [String; 2]| {
        let mut picture = support::picture(line, Theme::Classic, "");
        for (colour, name) in Colour::BOTH.into_iter().zip(names) {
            picture.plates[colour].name = name;
            picture.plates[colour].caption = japanese.format("caption-to-move", []);
        }
        picture
    };
    let regulars = || ["高梨 悠介", "김민수"].map(str::to_owned);
    let tasks =
        Vec::from_iter(Lesson::all().map(|it| japanese.format(&format!("lesson-{it}-1"), [])));
    let with_banner = |(line, task): (_, &String)| BoardPicture {
        banner: task.clone(),
        ..board(line, regulars())
    };
    let kinds: [(&str, Vec<_>); 3] = [
        ("the same names", lines.iter().map(|line| board(line, regulars())).collect()),
        ("eight new kanji each", lines.iter().map(|line| board(line, [name(), name()])).collect()),
        (
            "a lesson's text under it",
            lines.iter().zip(tasks.iter().cycle()).map(with_banner).collect(),
        ),
    ];
    for (kind, pictures) in kinds {
        let mut sizes = Vec::new();
        let draw = |it: &BoardPicture| timed(|| sizes.push(it.draw().png().len() as f64 / 1000.0));
        let times: Samples = pictures.iter().map(draw).collect();
        report.at_most(&format!("{kind}: median"), times.percentile(50), "ms", 1.0);
        report.at_most(
            &format!("{kind}: largest"),
            Samples::from_iter(sizes).percentile(100),
            "KB",
            30.0,
        );
    }
}

fn minimax(position: Position, depth: u32) -> i32 {
    let after = position
        .moves()
        .into_iter()
        .map(|square| minimax(position.play(square).unwrap(), depth - 1));
    match position.turn().filter(|_| depth > 0) {
        Some(Colour::Dark) => after.max().unwrap(),
        Some(Colour::Light) => after.min().unwrap(),
        None => position.counts().dark as i32 - position.counts().light as i32,
    }
}

pub fn hard(report: &mut Report) {
    let positions: Vec<_> = lines(20).iter().map(Line::position).collect();
    let mut rng = StdRng::seed_from_u64(1);
    let times: Samples = positions
        .iter()
        .map(|&position| timed(|| choose_move(Level::Hard, position, &mut rng)))
        .collect();
    let plain: Samples = positions.iter().map(|&position| timed(|| minimax(position, 5))).collect();
    report.figure("Hard's move, median", times.percentile(50), "ms");
    report.at_most("Hard's move, slowest", times.percentile(100), "ms", 10.0);
    report.figure("baseline: minimax on discs to depth 5, median", plain.percentile(50), "ms");
    report.figure("baseline: minimax on discs to depth 5, slowest", plain.percentile(100), "ms");
}

pub fn click(report: &mut Report) {
    block_on(async {
        let rig = Rig::open().await;
        let ada = rig.member("Ada");
        let (mut moves, mut idle, mut requests) = (Vec::new(), Vec::new(), 0);
        let help = rig.run(&ada, "help").await;
        for _ in 0..30 {
            let mut board = rig.run(&ada, "play level:Hard").await;
            while let Some(square) = board.moves().first() {
                // No member clicks within the millisecond in which the last move is being noted.
                tokio::time::sleep(std::time::Duration::from_millis(2)).await;
                let before = rig.discord.world().request_count;
                let answer = rig.click(&ada, board.id, &board.control(&square.to_string())).await;
                moves.push(answer.latency.as_secs_f64() * 1000.0);
                board = rig.when(board.id, |now| now.edits > board.edits).await;
                tokio::time::sleep(std::time::Duration::from_millis(2)).await;
                requests += rig.discord.world().request_count - before;
                idle.push(
                    rig.click(&ada, help.id, &help.control("The rules"))
                        .await
                        .latency
                        .as_secs_f64()
                        * 1000.0,
                );
            }
        }
        let per_move = requests as f64 / moves.len() as f64;
        let (moves, idle) = (Samples::from_iter(moves), Samples::from_iter(idle));
        report.at_most("click to response against Hard, median", moves.percentile(50), "ms", 5.0);
        report.figure("click to response against Hard, p99", moves.percentile(99), "ms");
        report.figure(
            "baseline: a picture with nothing to save, median",
            idle.percentile(50),
            "ms",
        );
        report.at_most("HTTP requests a move", per_move, "", 1.0);
    });
}
