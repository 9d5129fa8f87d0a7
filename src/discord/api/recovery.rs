//! Interactions that serenity cannot read. It is stricter than Discord about how a member has
//! decorated their profile, and drops the whole event.

use serde_json::Value;
use serenity::all::Interaction;

/// Fields of users and members that the bot has no use for.
const DECORATIONS: [&str; 6] = [
    "avatar",
    "avatar_decoration_data",
    "banner",
    "collectibles",
    "display_name_styles",
    "primary_guild",
];

fn strip_decorations(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !DECORATIONS.contains(&name.as_str()));
            fields.values_mut().for_each(strip_decorations);
        }
        Value::Array(items) => items.iter_mut().for_each(strip_decorations),
        _ => {}
    }
}

pub fn recover(mut event: Value) -> Option<Interaction> {
    strip_decorations(&mut event);
    // The error can quote the event, names and token included.
    serde_json::from_value(event).ok()
}
