//! What Discord refuses, from its documented limits.

use std::{collections::HashSet, ops::RangeInclusive};

use serde_json::Value;

pub const REQUEST_BYTES: usize = 25 << 20;
pub const FILE_BYTES: usize = 10 << 20;
/// A member who pays Discord can send more than a bot.
pub const MEMBER_FILE_BYTES: usize = 20 << 20;
const LOCALES: &str = "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl \
    pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW";

/// An error as Discord answers it.
#[derive(Clone, Debug)]
pub struct ApiError {
    pub status: u16,
    pub code: u32,
    pub message: String,
}

impl ApiError {
    pub fn new(status: u16, code: u32, message: &str) -> Self {
        Self { status, code, message: message.to_owned() }
    }

    pub fn invalid(what: &str) -> Self {
        Self::new(400, 50035, &format!("Invalid Form Body: {what}"))
    }

    pub fn unknown_message() -> Self {
        Self::new(404, 10008, "Unknown Message")
    }

    pub fn missing_access() -> Self {
        Self::new(403, 50001, "Missing Access")
    }

    pub fn missing_permissions() -> Self {
        Self::new(403, 50013, "Missing Permissions")
    }

    pub fn thread_archived() -> Self {
        Self::new(400, 50083, "Thread is archived")
    }

    pub fn unauthorised() -> Self {
        Self::new(401, 0, "401: Unauthorized")
    }

    /// Whether only a wrong request can cause it, rather than something that happened meanwhile.
    pub fn is_bots_fault(&self) -> bool {
        matches!((self.status, self.code), (404, 0) | (_, 50035 | 50006 | 40005))
    }
}

pub type Checked<T = ()> = Result<T, ApiError>;

pub fn require(holds: bool, what: &str) -> Checked {
    if holds { Ok(()) } else { Err(ApiError::invalid(what)) }
}

/// The elements of an array; nothing for anything else.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The length of a text field, which may be absent only if it may be empty.
fn length(object: &Value, field: &str, allowed: RangeInclusive<usize>) -> Checked<usize> {
    let value = &object[field];
    let length = value.as_str().map_or(0, |text| text.chars().count());
    let fits = (value.is_string() || value.is_null()) && allowed.contains(&length);
    if fits {
        Ok(length)
    } else {
        Err(ApiError::invalid(&format!("{field} must have {allowed:?} characters")))
    }
}

/// The same for a field of a command, which counts as long as its longest translation.
fn translated_length(
    object: &Value,
    field: &str,
    allowed: RangeInclusive<usize>,
) -> Checked<usize> {
    let translations = &object[format!("{field}_localizations")];
    let mut longest = length(object, field, allowed.clone())?;
    for locale in translations.as_object().into_iter().flat_map(|all| all.keys()) {
        require(LOCALES.split(' ').any(|known| known == locale), "an unknown locale")?;
        longest = longest.max(length(translations, locale, allowed.clone())?);
    }
    Ok(longest)
}

fn unique<'a>(values: impl Iterator<Item = &'a Value>, what: &str) -> Checked {
    let mut seen = HashSet::new();
    require(values.filter_map(Value::as_str).all(|value| seen.insert(value)), what)
}

pub fn message(body: &Value) -> Checked {
    length(body, "content", 0..=2000)?;
    length(body, "nonce", 0..=25)?;
    embeds(items(&body["embeds"]))?;
    components(items(&body["components"]))?;
    require(items(&body["attachments"]).len() <= 10, "more than 10 attachments")?;
    for attachment in items(&body["attachments"]) {
        length(attachment, "description", 0..=1024)?;
    }
    let mentions = &body["allowed_mentions"];
    require(items(&mentions["users"]).len() <= 100, "more than 100 users may be mentioned")?;
    let both = items(&mentions["parse"]).contains(&"users".into())
        && !items(&mentions["users"]).is_empty();
    require(!both, "parse and users exclude each other")
}

fn embeds(embeds: &[Value]) -> Checked {
    require(embeds.len() <= 10, "more than 10 embeds")?;
    let mut total = 0;
    for embed in embeds {
        total += length(embed, "title", 0..=256)? + length(embed, "description", 0..=4096)?;
        total += length(&embed["footer"], "text", 0..=2048)?
            + length(&embed["author"], "name", 0..=256)?;
        require(items(&embed["fields"]).len() <= 25, "more than 25 fields")?;
        for field in items(&embed["fields"]) {
            total += length(field, "name", 1..=256)? + length(field, "value", 1..=1024)?;
        }
    }
    require(total <= 6000, "embeds over 6000 characters")
}

fn components(rows: &[Value]) -> Checked {
    require(rows.len() <= 5, "more than 5 rows")?;
    for row in rows {
        let row = items(&row["components"]);
        require((1..=5).contains(&row.len()), "a row holds 1 to 5 components")?;
        for component in row {
            match component["type"].as_u64() {
                Some(2) => button(component)?,
                Some(3 | 8) => {
                    require(row.len() == 1, "a menu shares its row")?;
                    menu(component)?;
                }
                _ => require(false, "a component that this stand-in does not know")?,
            }
        }
    }
    let all = rows.iter().flat_map(|row| items(&row["components"]));
    unique(all.map(|component| &component["custom_id"]), "a custom_id is used twice")
}

fn button(button: &Value) -> Checked {
    length(button, "label", usize::from(button["emoji"].is_null())..=80)?;
    let (has, lacks, longest) = match button["style"].as_u64() {
        Some(1..=4) => ("custom_id", "url", 100),
        Some(5) => ("url", "custom_id", 512),
        _ => return require(false, "a button's style"),
    };
    length(button, has, 1..=longest)?;
    require(button[lacks].is_null(), "a button has either a custom_id or a url")
}

fn menu(menu: &Value) -> Checked {
    length(menu, "custom_id", 1..=100)?;
    length(menu, "placeholder", 0..=150)?;
    let options = items(&menu["options"]);
    require(menu["type"] != 3 || (1..=25).contains(&options.len()), "a menu has 1 to 25 options")?;
    for option in options {
        length(option, "label", 1..=100)?;
        length(option, "value", 1..=100)?;
        length(option, "description", 0..=100)?;
    }
    unique(options.iter().map(|option| &option["value"]), "a menu's value is used twice")
}

/// Returns the length of their names and values.
pub fn choices(choices: &[Value]) -> Checked<usize> {
    require(choices.len() <= 25, "more than 25 choices")?;
    let mut total = 0;
    for choice in choices {
        total += translated_length(choice, "name", 1..=100)?;
        if choice["value"].is_string() {
            total += length(choice, "value", 0..=100)?;
        }
    }
    Ok(total)
}

/// Commands, or the options of one. Returns the length of all their words.
pub fn commands(siblings: &[Value]) -> Checked<usize> {
    unique(siblings.iter().map(|sibling| &sibling["name"]), "a name is used twice")?;
    let required = siblings.iter().map(|sibling| sibling["required"] != true);
    require(required.is_sorted(), "required options must come first")?;
    siblings.iter().map(command).sum()
}

fn command(command: &Value) -> Checked<usize> {
    let mut name = command["name"].as_str().unwrap_or_default().chars();
    require(
        name.all(|c| c.is_lowercase() || c.is_numeric() || "-_'".contains(c)),
        "a name's letters",
    )?;
    let (options, offered) = (items(&command["options"]), items(&command["choices"]));
    require(options.len() <= 25, "more than 25 options")?;
    require(command["autocomplete"] != true || offered.is_empty(), "choices with autocomplete")?;
    let total = translated_length(command, "name", 1..=32)?
        + translated_length(command, "description", 1..=100)?
        + choices(offered)?
        + commands(options)?;
    require(total <= 8000, "a command has over 8000 characters").map(|()| total)
}
