//! PGN: tags, and then moves with comments and variations.

use super::{
    ImportError, board_string,
    characters::{folded, half_width, is_digit, is_line_break, may_be_half_a_character},
    fen, link, plain,
    record::player_name,
    runs::{Comments, braces_length},
    variant,
    written::WrittenGame,
};
use crate::rules::{ByColour, narrow};

const QUOTES: [char; 4] = ['"', '“', '”', '＂'];
const OPENING: [char; 2] = ['[', '［'];
const CLOSING: [char; 2] = [']', '］'];

/// The name of the tag that `text` begins with, and what follows its opening quote.
fn tag_name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix(OPENING)?.trim_start();
    let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || "_-".contains(c));
    let name = &text[..text.len() - rest.len()];
    Some((name, rest.trim_start().strip_prefix(QUOTES).filter(|_| !name.is_empty())?))
}

pub(super) fn begins(text: &str) -> bool {
    tag_name(text).is_some()
}

/// A value and what follows its tag. It may hold anything, so it ends only at a quote before a
/// bracket. `None` if the next tag or the text's end comes first.
fn tag_value(text: &str) -> Option<(&str, &str)> {
    for (at, c) in text.char_indices() {
        let rest = || text[at + c.len_utf8()..].trim_start();
        if QUOTES.contains(&c)
            && let Some(rest) = rest().strip_prefix(CLOSING)
        {
            return Some((&text[..at], rest));
        } else if OPENING.contains(&c) && begins(&text[at..]) {
            return None;
        }
    }
    None
}

fn is_named(name: &str, wanted: &str) -> bool {
    name.chars().map(narrow).eq(wanted.chars())
}

/// The tags of a text, each with the text before it.
struct Tags<'a> {
    rest: &'a str,
}

struct Tag<'a> {
    before: &'a str,
    name: &'a str,
    /// `None` if it is not closed.
    value: Option<&'a str>,
}

impl<'a> Iterator for Tags<'a> {
    type Item = Tag<'a>;

    fn next(&mut self) -> Option<Tag<'a>> {
        let (text, mut in_comment) = (self.rest, false);
        let (at, (name, rest)) = text.char_indices().find_map(|(at, c)| {
            in_comment = c == '{' || in_comment && c != '}';
            let tag = tag_name(&text[at..])?;
            // A comment that is never closed must not take the next games with it.
            (!in_comment || text[..at].ends_with(is_line_break)).then_some((at, tag))
        })?;
        let value = tag_value(rest);
        self.rest = value.map_or(rest, |(_, rest)| rest);
        Some(Tag { before: &text[..at], name, value: value.map(|(value, _)| value) })
    }
}

/// Whether the text between two tags is more than comments and punctuation.
fn is_movetext(text: &str) -> bool {
    let mut closer = None;
    text.chars().any(|c| {
        match (closer, c) {
            (None, '{') => closer = Some('}'),
            (None, ';' | '%') => closer = Some('\n'),
            (None, _) => return c.is_numeric(),
            (Some(end), _) if c == end || end == '\n' && c == '\r' => closer = None,
            _ => {}
        }
        false
    })
}

/// Where each game begins: at a tag after moves, or at one that a game has only once. Edax writes
/// two dates.
pub(super) fn starts(text: &str) -> Vec<usize> {
    let (mut starts, mut tags) = (vec![0], Tags { rest: text });
    let (mut seen, mut follows_tag, mut end) = ([false; 3], false, 0);
    while let Some(tag) = tags.next() {
        let single = ["event", "black", "white"].iter().position(|it| is_named(tag.name, it));
        if follows_tag && is_movetext(tag.before) || single.is_some_and(|index| seen[index]) {
            starts.push(end + tag.before.len());
            seen = [false; 3];
        }
        if let Some(index) = single {
            seen[index] = true;
        }
        (follows_tag, end) = (tag.value.is_some(), text.len() - tags.rest.len());
    }
    starts
}

pub(super) fn names(text: &str) -> ByColour<Option<String>> {
    ByColour::from_fn(|colour| {
        let wanted = ByColour { dark: ["black", "p1"], light: ["white", "p2"] }[colour];
        let is_wanted = |tag: &Tag| wanted.iter().any(|name| is_named(tag.name, name));
        let value = Tags { rest: text }.find(is_wanted)?.value?;
        player_name(&value.replace("\\\"", "\"").replace("\\\\", "\\"))
    })
}

/// Reads the tags, and gives the text before the first and after the last.
fn read_tags<'a>(text: &'a str, game: &mut WrittenGame) -> Result<[&'a str; 2], ImportError> {
    let (mut tags, mut heading) = (Tags { rest: text }, None);
    let (mut event, mut has_rules, mut has_own_start) = (String::new(), false, false);
    let mut was_played_out = true;
    for tag in tags.by_ref() {
        heading.get_or_insert(tag.before);
        let written = tag.value.ok_or(ImportError::Damaged)?.trim();
        let value = folded(written);
        match folded(tag.name).as_str() {
            "size" | "boardsize" => variant::check_size(&value)?,
            // A tournament's boards have numbers.
            "board" if value.len() < 16 => {}
            "setup" | "handicap" if value.len() < 16 => {
                has_own_start |= !matches!(value.as_str(), "" | "0" | "-" | "?" | "no" | "none")
            }
            "fen" | "position" if value.is_empty() => {}
            "fen" | "board" | "position" | "setup" => game.set_up = Some(fen::read_value(written)?),
            "variant" | "rules" => {
                variant::read_rules(&value, game)?;
                has_rules |= !variant::names_xot(&value);
            }
            name @ ("game" | "gametype" | "type" | "mode" | "anti" | "xot") => {
                variant::read_note(&format!("{name}: {value}"), game)?
            }
            name if value.len() >= 16
                && (name.starts_with("start") || name.starts_with("init")) =>
            {
                let board = board_string::find(&half_width(written)).transpose()?;
                game.set_up = board.map(|(set_up, _)| set_up).or(game.set_up);
            }
            "event" => event = value,
            "opening" => game.is_xot |= variant::names_xot(&value),
            "givenmoves" => game.given = value.parse().ok(),
            "result" => game.result = value.parse().ok(),
            "termination" => {
                was_played_out = !["resign", "time", "forfeit", "abandon", "agree", "adjudic"]
                    .iter()
                    .any(|word| value.contains(word))
            }
            _ => {}
        }
    }
    // The rules say more than an event's name does.
    variant::read_title(&event, game)
        .or_else(|error| if has_rules { Ok(()) } else { Err(error) })?;
    if has_own_start && game.set_up.is_none() {
        return Err(ImportError::OtherStart);
    }
    let last_word = tags.rest.split_whitespace().next_back().filter(|word| word.contains('-'));
    game.result = game.result.or_else(|| last_word?.parse().ok()).filter(|_| was_played_out);
    Ok([heading.unwrap_or_default(), tags.rest])
}

/// A comment before the first move is about the whole game.
fn opening_comment(movetext: &str) -> &str {
    let text = movetext.trim_start();
    &text[..text.starts_with('{').then(|| braces_length(text)).flatten().unwrap_or(0)]
}

fn is_chess(movetext: &str) -> bool {
    let words = movetext.split(|c: char| c.is_whitespace() || c == '.');
    words.take(40).any(|word| matches!(word, "nf3" | "nc3" | "nf6" | "nc6" | "o-o"))
}

pub(super) fn read(text: &str) -> Result<WrittenGame, ImportError> {
    let mut game = WrittenGame { names: names(text), ..WrittenGame::default() };
    let [heading, movetext] = read_tags(text, &mut game)?.map(half_width);
    let closes_too_often = movetext.matches('}').count() > movetext.matches('{').count();
    if may_be_half_a_character(&movetext, "{")
        || closes_too_often && may_be_half_a_character(&movetext, "}")
    {
        return Err(ImportError::NOT_UTF8);
    }
    let heading = link::without_links(&heading);
    variant::read_title(&folded(&heading), &mut game)?;
    // A board may stand outside the tags, though one in a comment may be only a picture.
    let uncommented = movetext.split(['{', ';']).next().unwrap_or_default();
    let board = board_string::find(uncommented).and_then(Result::ok);
    let board = board.filter(|(_, span)| !movetext[..span.start].contains(is_digit));
    let after_board = board.as_ref().map_or(0, |(_, span)| span.end);
    let board = board.or(board_string::find(&heading).transpose()?);
    game.set_up = game.set_up.or(board.map(|(set_up, _)| set_up));
    let movetext = movetext[after_board..].trim_start_matches(|c| after_board > 0 && c == ';');
    let note = link::without_links(opening_comment(movetext));
    variant::read_note(&folded(&note), &mut game)?;
    let movetext = movetext.to_ascii_lowercase();
    if is_chess(&movetext) {
        return Err(ImportError::OtherGame);
    }
    let mut found = plain::find_moves(&movetext, game.set_up, Comments::Pgn);
    if game.set_up.is_none() {
        let moves = found.as_ref().map_or(&[][..], |(moves, _)| moves);
        if let Some(start) = board_string::start_in(&note, moves)? {
            game.set_up = Some(start);
            found = plain::find_moves(&movetext, game.set_up, Comments::Pgn);
        }
    }
    game.moves = match (found, plain::holds_a_game(&heading)) {
        (Err(ImportError::NoMoves), true) => plain::read("", game.set_up, &heading)?.moves,
        (Err(ImportError::NoMoves), false) => Vec::new(),
        (_, true) => return Err(ImportError::SeveralGames),
        (found, false) => found?.0,
    };
    Ok(game)
}
