use crate::{
    domain::tournament::Decision,
    locale::Locale,
    present::plain_name,
    rules::{ByColour, fold_typed},
    service::{TournamentExport, TournamentView},
};

const COLUMNS: [&str; 6] = ["rank", "player_id", "player", "points", "quotient", "discs"];
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// Whether a spreadsheet might read a cell as a formula, a number, a date or a truth value.
fn could_be_a_value(cell: &str) -> bool {
    let cell = fold_typed(cell);
    let (word, rest) = cell.split_at(cell.find(|c: char| !c.is_alphabetic()).unwrap_or(cell.len()));
    let is_month = word.len() >= 3 && MONTHS.iter().any(|month| month.starts_with(word));
    match word {
        "" => !rest.is_empty(),
        "true" | "false" => rest.is_empty(),
        _ => is_month && rest.contains(|c: char| c.is_ascii_digit()),
    }
}

/// An apostrophe keeps a cell text. Where the decimal mark is a comma, a semicolon begins a cell too.
fn as_text(name: &str) -> String {
    let guard =
        |cell| if could_be_a_value(cell) { format!("'{cell}") } else { str::to_owned(cell) };
    name.split(';').map(guard).collect::<Vec<_>>().join(";")
}

pub fn csv(view: &TournamentView, locale: Locale) -> String {
    let rows = view.standings.iter().map(|line| {
        [
            line.rank.to_string(),
            view.entrants[line.seed]
                .member()
                .map(|id| (id.0 as u64).to_string())
                .unwrap_or_default(),
            as_text(&plain_name(&view.entrant_name(line.seed), locale)),
            line.points.as_decimal().to_string(),
            line.quotient.map(|it| ((it * 100.0).round() / 100.0).to_string()).unwrap_or_default(),
            line.discs.to_string(),
        ]
    });
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in [COLUMNS.map(str::to_owned)].into_iter().chain(rows) {
        writer.write_record(row).expect("rows of one length, written to memory");
    }
    let bytes = writer.into_inner().expect("memory takes any write");
    let text = String::from_utf8(bytes).expect("the cells are text");
    // Excel reads UTF-8 only after a byte order mark, which a plain file is better without.
    if text.is_ascii() { text } else { format!("\u{FEFF}{text}") }
}

/// Each game as it was played. Where the tournament scored it otherwise, the tag `Scored` says how.
pub fn pgn(TournamentExport { tournament, games }: &TournamentExport, locale: Locale) -> String {
    let paired = tournament.pairings.iter().filter_map(|pairing| {
        let game = games.iter().find(|game| pairing.game == Some(game.id))?;
        let names = ByColour::from_fn(|colour| plain_name(game.name(colour), locale));
        let mut pgn = game.pgn(&tournament.name, names);
        pgn.more_tags.push(("Round", format!("{}.{}", pairing.round, pairing.board)));
        if let Some(result) = pairing.result.filter(|result| result.decision != Decision::Played) {
            let ByColour { dark, light } = result.score.0;
            pgn.more_tags.push(("Scored", format!("{dark}-{light} ({})", result.decision)));
        }
        Some(pgn.to_string())
    });
    paired.collect()
}
