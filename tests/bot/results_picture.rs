//! The picture of a finished tournament.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng};
use reversi_bot::{
    domain::{
        Channel, ChannelId, GameId, GuildId, MemberId, Player, Timestamp, TournamentId,
        tournament::{Decision, Format, GameResult, Pairing, Rules, Score, Tournament},
    },
    locale::Locale,
    present::{results_alt, results_picture},
    render::{
        ResultsPicture,
        results::{Cell, Detail, Outcome, Table, Tile},
    },
    rules::{ByColour, Colour},
    service::TournamentView,
};
use strum::VariantArray;

use crate::support::{change_end, decode};

/// 21 September 2026, 14:13 UTC.
const START: Timestamp = Timestamp(1_790_000_000_000);
const DRAW: ByColour<u32> = ByColour { dark: 32, light: 32 };

/// Its players are P1, P2 and so on, seeded in that order.
fn begun(rules: Rules, players: usize) -> Tournament {
    let channel = Channel { guild: Some(GuildId(1)), id: ChannelId(1), parent: None };
    let mut tournament = Tournament::new(TournamentId(1), "Friday Cup".to_owned(), channel, rules);
    for number in 1..=players as i64 {
        let (name, username) = (format!("P{number}"), format!("user{number}"));
        let player = Player { id: MemberId(number), guild: channel.guild, name, username };
        tournament.join(&player, START).unwrap();
    }
    tournament.start(START).unwrap();
    tournament.begin(|_| 0, START);
    tournament
}

/// Each game takes five minutes.
fn finished(
    mut tournament: Tournament,
    mut discs: impl FnMut(&Pairing) -> ByColour<u32>,
) -> Tournament {
    let mut at = START;
    while !tournament.is_finished() {
        tournament.advance(at);
        for index in Vec::from_iter(tournament.playable()) {
            let pairing = &mut tournament.pairings[index];
            let score = Score(discs(pairing));
            pairing.game = Some(GameId(index as i64));
            pairing.result = Some(GameResult { score, decision: Decision::Played, at });
        }
        at = at + Duration::from_secs(300);
    }
    tournament
}

fn better_seed_wins(pairing: &Pairing) -> ByColour<u32> {
    ByColour::from_fn(|own| if pairing.players[own] < pairing.players[!own] { 40 } else { 24 })
}

fn by_seed(format: Format, players: usize) -> Tournament {
    finished(begun(Rules::usual(format), players), better_seed_wins)
}

fn picture(tournament: &Tournament) -> ResultsPicture {
    results_picture(&TournamentView::from(tournament.clone()), Locale::default())
}

fn alt(tournament: &Tournament) -> String {
    results_alt(&TournamentView::from(tournament.clone()), Locale::default())
}

fn table(picture: &ResultsPicture) -> &Table {
    let Detail::Table(table) = &picture.detail else { panic!("{picture:?} has no table") };
    table
}

/// A corrected win with 40 discs is `+40*`.
fn tile_text(tile: &Tile) -> String {
    let sign = match tile.outcome {
        Outcome::Win => '+',
        Outcome::Draw => '=',
        Outcome::Loss => '-',
    };
    format!("{sign}{}{}", tile.text, if tile.is_corrected { "*" } else { "" })
}

fn rows(picture: &ResultsPicture) -> Vec<String> {
    let text = |cell: &Cell| match cell {
        Cell::Played(tile) => tile_text(tile),
        Cell::NoGame => ".".to_owned(),
    };
    let rows = table(picture).rows.iter().map(|row| {
        let cells = Vec::from_iter(row.cells.iter().map(text)).join(" ");
        format!("{} {} | {cells} | {}", row.rank, row.name, row.totals.join(" "))
    });
    rows.collect()
}

/// Each round's heading and seats, with `>` for those who go through.
fn rounds(picture: &ResultsPicture) -> Vec<String> {
    let Detail::Bracket(bracket) = &picture.detail else { panic!("{picture:?} has no bracket") };
    let rounds = bracket.rounds.iter().map(|round| {
        let seats = round.matches.iter().flatten().map(|seat| {
            let games: String = seat.games.iter().map(tile_text).collect();
            format!(" {}{}{games}", if seat.goes_through { ">" } else { "" }, seat.name)
        });
        format!("{}:{}", round.heading, String::from_iter(seats))
    });
    rounds.collect()
}

fn steps(picture: &ResultsPicture) -> Vec<String> {
    picture.podium.iter().map(|step| format!("{} {}", step.rank, step.names.join(", "))).collect()
}

fn key_has(picture: &ResultsPicture, word: &str) -> bool {
    let samples = picture.key.samples.iter().map(|(_, words)| words);
    samples.chain(&picture.key.notes).any(|words| words.contains(word))
}

#[test]
fn a_cross_table_is_in_the_order_of_the_standings_and_marks_a_correction() {
    let mut tournament = by_seed(Format::RoundRobin, 3);
    assert!(!key_has(&picture(&tournament), "Corrected"));
    let index = tournament.pairings.iter().position(|it| it.colour_of(0).is_none()).unwrap();
    let third = tournament.pairings[index].colour_of(2).unwrap();
    tournament.correct(index, Score(ByColour::seen_by(third, 50, 14)), START).unwrap();

    let picture = picture(&tournament);
    assert_eq!(picture.title, "Friday Cup");
    assert_eq!(picture.subtitle, "Round robin · 3 players · 3 rounds · 21 Sep 2026");
    assert_eq!(
        rows(&picture),
        [
            "1 P1 | . +40 +40 | 2 101.3",
            "2 P3 | -24 . +50* | 1 116.7",
            "3 P2 | -24 -14* . | 0 102.0"
        ]
    );
    assert_eq!(steps(&picture), ["1 P1", "2 P3"]);
    let captions = Vec::from_iter(picture.podium.iter().map(|step| step.caption.as_deref()));
    assert_eq!(captions, [Some("2 pts"), Some("1 pt")]);
    assert!(key_has(&picture, "Corrected") && picture.more.is_none());
    assert_eq!(
        alt(&tournament),
        "Results of Friday Cup. Round robin · 3 players · 3 rounds · 21 Sep 2026. \
         First: P1. Second: P3. A cross table shows every game."
    );
}

#[test]
fn a_swiss_shows_opponents_ranks_colours_byes_and_missed_rounds() {
    let mut tournament = begun(Rules { rounds: Some(1), ..Rules::usual(Format::Swiss) }, 4);
    tournament.leave(MemberId(1)).unwrap();
    let tournament = finished(tournament, |_| ByColour { dark: 44, light: 20 });
    let picture = picture(&tournament);
    let cells =
        Vec::from_iter(rows(&picture).iter().map(|row| row.split_once('|').unwrap().1.to_owned()));
    assert_eq!(cells, [" +bye | 1 96.0", " +3 | 1 44.0", " -2 | 0 84.0", " . | 0 32.0"]);
    let colours = Vec::from_iter(picture.detail.tiles().iter().map(|tile| tile.colour));
    assert_eq!(colours, [None, Some(Colour::Dark), Some(Colour::Light)]);
    assert!(key_has(&picture, "Missed"));
}

#[test]
fn a_bracket_shows_byes_replays_and_who_went_through() {
    let tournament = finished(begun(Rules::usual(Format::Knockout), 3), |pairing| {
        if pairing.round == 1 { DRAW } else { better_seed_wins(pairing) }
    });
    let picture = picture(&tournament);
    assert_eq!(
        rounds(&picture),
        ["Semi-finals: >P1 bye >P2=32=32 P3=32=32", "Final: >P1+40 P2-24"]
    );
    assert!(key_has(&picture, "higher seed"));
}

#[test]
fn a_large_field_is_cut_and_the_rest_are_counted() {
    let knockout = picture(&by_seed(Format::Knockout, 128));
    assert_eq!(steps(&knockout), ["1 P1", "2 P2", "3 P3, P4"]);
    assert!(rounds(&knockout)[0].starts_with("Last 16: >P1+40 P16-24"));
    assert_eq!(knockout.more.as_deref(), Some("and 112 more players"));
    assert!(!key_has(&knockout, "higher seed"));
    let swiss = picture(&by_seed(Format::Swiss, 17));
    assert_eq!((rows(&swiss).len(), swiss.more.as_deref()), (16, Some("and 1 more player")));
    let round_robin = picture(&by_seed(Format::RoundRobin, 20));
    assert_eq!((rows(&round_robin).len(), round_robin.more), (20, None));
}

#[test]
fn a_long_arena_shows_the_latest_games() {
    let rules = Rules { length: Duration::from_secs(100 * 60), ..Rules::usual(Format::Arena) };
    let tournament =
        finished(begun(rules, 2), |it| if it.board == 20 { DRAW } else { better_seed_wins(it) });
    let picture = picture(&tournament);
    assert_eq!(picture.subtitle, "Arena · 2 players · 100 minutes · 21 Sep 2026");
    assert_eq!(rows(&picture)[0], format!("1 P1 | {}=32 | 74 20", "+40 ".repeat(15)));
    assert!(key_has(&picture, "last 16 games"));
}

#[test]
fn a_podium_counts_a_large_tie_and_is_empty_when_nobody_scored() {
    let all_scoring =
        |discs| picture(&finished(begun(Rules::usual(Format::RoundRobin), 6), |_| discs));
    assert_eq!(steps(&all_scoring(DRAW)), ["1 P1, P2, and 4 more"]);
    let forfeited = all_scoring(ByColour::default());
    assert!(forfeited.podium.is_empty());
    assert_eq!(rows(&forfeited)[0], "1 P1 | . -0 -0 -0 -0 -0 | 0 0.0");
}

#[test]
fn what_the_font_lacks_is_left_to_the_alt_text() {
    let mut tournament = by_seed(Format::RoundRobin, 3);
    for (name, title) in [
        ("🏆 Coupe  d’été 🏆", "Coupe d’été"),
        ("第3回大会", "第3回大会"),
        ("بطولة 3", "Round robin tournament"),
        ("🏆", "Round robin tournament"),
    ] {
        tournament.name = name.to_owned();
        assert_eq!(picture(&tournament).title, title);
    }
    tournament.entrants[0].player.as_mut().unwrap().name = "محمد".to_owned();
    tournament.forget(MemberId(2));
    assert_eq!(steps(&picture(&tournament)), ["1 user1", "2 a former player"]);
    assert!(alt(&tournament).contains("First: محمد. Second: a former player."));
}

#[test]
fn win_draw_loss_and_a_correction_differ_in_grey() {
    let plain = picture(&by_seed(Format::RoundRobin, 2));
    let grey = |outcome, is_corrected| {
        let mut changed = table(&plain).clone();
        changed.rows[0].cells[1] = Cell::Played(Tile { is_corrected, ..Tile::blank(outcome) });
        let png = ResultsPicture { detail: Detail::Table(changed), ..plain.clone() }.draw().png();
        image::imageops::grayscale(&decode(&png)).into_raw()
    };
    let (win, draw, loss) =
        (grey(Outcome::Win, false), grey(Outcome::Draw, false), grey(Outcome::Loss, false));
    let corrected = grey(Outcome::Win, true);
    for (one, other, least) in
        [(&win, &loss, 4000), (&win, &draw, 4000), (&draw, &loss, 800), (&win, &corrected, 200)]
    {
        let unlike = one.iter().zip(other).filter(|(one, other)| one.abs_diff(**other) > 50);
        assert!(unlike.count() > least);
    }
}

#[test]
fn extreme_tournaments_make_whole_pictures_of_a_bounded_size() {
    let mut rng = StdRng::seed_from_u64(1);
    for &format in Format::VARIANTS {
        for players in [2, 5, format.capacity()] {
            let rules = Rules { rounds: Some(15), ..Rules::usual(format) };
            let mut tournament =
                finished(begun(rules, players), |_| match rng.random_range(0..80) {
                    dark @ ..=64 => ByColour { dark, light: 64 - dark },
                    65..72 => DRAW,
                    _ => ByColour::default(),
                });
            tournament.name = "WWWWW ".repeat(10);
            for player in tournament.entrants.iter_mut().flat_map(|it| &mut it.player) {
                player.name =
                    ["W".repeat(64), "a long name ".repeat(5)][player.id.0 as usize % 2].clone();
            }
            let png = picture(&tournament).draw().png();
            let image = decode(&png);
            let (width, height) = image.dimensions();
            assert!(width == 1080 && height < 2000, "{format} of {players}: {width} by {height}");
            assert!(png.len() < 150_000, "{format} of {players}: {} bytes", png.len());
            let margins = (0..height).flat_map(|y| [(24, y), (width - 24, y)]);
            let mut edge = margins.chain((0..width).map(|x| (x, height - 24)));
            assert!(edge.all(|at| image[at] == image[(0, 0)]), "{format} of {players} overflows");

            tournament.name = "W".repeat(2000);
            assert!(alt(&tournament).chars().count() <= 1024);
        }
    }
}

#[test]
fn in_no_language_is_a_line_cut_short_or_in_the_margin() {
    for &format in Format::VARIANTS {
        let mut tournament = by_seed(format, 13);
        tournament.pairings[0].result.as_mut().unwrap().decision = Decision::Corrected;
        for locale in Locale::all() {
            let mut whole = results_picture(&TournamentView::from(tournament.clone()), locale);
            let missed = (Cell::NoGame, locale.format("drawn-missed", []));
            whole.key.samples.push(missed);
            let (png, what) = (whole.draw().png(), format!("{format} in {locale:?}"));
            let image = decode(&png);
            let mut margins = (0..image.height()).flat_map(|y| (0..28).map(move |x| (x, y)));
            assert!(
                margins.all(|(x, y)| [x, 1079 - x].iter().all(|&x| image[(x, y)] == image[(0, 0)])),
                "{what}"
            );

            let mut changes = vec![whole.clone(); 2 + whole.key.notes.len()];
            change_end(&mut changes[0].subtitle);
            change_end(changes[1].podium[0].caption.get_or_insert_default());
            for (index, changed) in changes[2..].iter_mut().enumerate() {
                change_end(&mut changed.key.notes[index]);
            }
            assert!(changes.iter().all(|changed| changed.draw().png() != png), "{what}");
        }
    }
}
