//! Othello Quest's JSON, with or without the message that the game comes in.

use serde_json::{Deserializer, Value};

use super::{
    ImportError,
    characters::{folded, is_digit},
    fen, plain,
    record::player_name,
    variant,
    written::{WrittenGame, square_at},
};
use crate::rules::ByColour;

/// A game is under 4 KB, and parsed JSON can take a hundred times its size.
const LONGEST: usize = 128 << 10;

/// Whether `text` begins with a JSON object, and not with a comment in braces.
pub(super) fn begins(text: &str) -> bool {
    let Some(key) = text.strip_prefix('{').and_then(|it| it.trim_start().strip_prefix('"')) else {
        return false;
    };
    let rest = key.trim_start_matches(|c: char| c.is_alphanumeric() || "_-$".contains(c));
    rest.strip_prefix('"').is_some_and(|rest| rest.trim_start().starts_with(':'))
}

/// The objects that have moves, at any depth.
fn games(values: &[Value]) -> Vec<&Value> {
    let (mut games, mut waiting) = (Vec::new(), Vec::from_iter(values));
    while let Some(value) = waiting.pop() {
        match value {
            _ if value["position"]["moves"].is_array() => games.push(value),
            Value::Array(items) => waiting.extend(items),
            Value::Object(fields) => waiting.extend(fields.values()),
            _ => {}
        }
    }
    games
}

/// The objects of a text, which may be in a list or a code block.
fn objects(mut text: &str) -> Result<Vec<Value>, ImportError> {
    let mut objects = Vec::new();
    while let Some((at, _)) = text.match_indices('{').find(|&(at, _)| begins(&text[at..])) {
        let mut stream = Deserializer::from_str(&text[at..]).into_iter();
        objects.push(stream.next().and_then(Result::ok).ok_or(ImportError::Damaged)?);
        text = &text[at + stream.byte_offset()..];
    }
    Ok(objects)
}

/// A start of its own is given as the moves that lead to it, or as a board.
fn read_start(start: &Value, game: &mut WrittenGame) -> Result<(), ImportError> {
    match start {
        Value::Null => {}
        Value::String(start) if start.is_empty() => {}
        Value::String(moves) if square_at(moves).is_some() => {
            game.moves = plain::read("", None, moves)?.moves;
            game.given = Some(game.moves.len());
        }
        Value::String(board) => game.set_up = Some(fen::read_value(board)?),
        _ => return Err(ImportError::BadBoard),
    }
    Ok(())
}

pub(super) fn read(text: &str) -> Result<WrittenGame, ImportError> {
    if text.len() > LONGEST {
        return Err(ImportError::OtherFormat);
    }
    let objects = objects(text)?;
    let json = match games(&objects)[..] {
        [] => return Err(ImportError::OtherFormat),
        [json] => json,
        _ => return Err(ImportError::SeveralGames),
    };
    let mut game = WrittenGame::default();
    let kind = folded(json["gtype"].as_str().unwrap_or("reversi"));
    if !kind.starts_with("reversi") && !kind.starts_with("othello") {
        return Err(ImportError::OtherGame);
    } else if matches!(kind.trim_matches(|c| !is_digit(c)), "6" | "10") {
        return Err(ImportError::OtherSize);
    } else if let Some(size) = json["position"]["size"].as_u64() {
        variant::check_size(&size.to_string())?;
    }
    // Its digits are the minutes on the clock.
    variant::read_rules(&kind.replace(is_digit, ""), &mut game)?;
    game.is_xot |= kind.starts_with("reversix")
        || kind.contains("xot")
        || variant::names_xot(&folded(&json["attrs"].to_string()));
    read_start(&json["position"]["startPos"], &mut game)?;
    let is_set = |value: &Value| {
        !matches!(&*value.to_string(), "null" | "0" | "false" | "\"\"" | "[]" | "{}")
    };
    let has_handicap = is_set(&json["handicap"]) || is_set(&json["position"]["handicap"]);
    if has_handicap && game.set_up.is_none() {
        return Err(ImportError::OtherStart);
    }
    for entry in json["position"]["moves"].as_array().into_iter().flatten() {
        // An entry without a move tells how the game ended.
        match if entry.is_object() { &entry["m"] } else { entry } {
            Value::Null => {}
            Value::String(name) => game.push_named(None, &folded(name))?,
            _ => return Err(ImportError::OtherFormat),
        }
    }
    let name = |index: usize| json["players"][index]["name"].as_str().and_then(player_name);
    Ok(WrittenGame { names: ByColour { dark: name(0), light: name(1) }, ..game })
}
