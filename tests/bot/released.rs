//! What members already have from a release, its commands and its messages' controls, still works.
//! The binary of commit f19047f made both fixtures, running against the stand-in. Descriptions,
//! choices' names and empty fields are left out of the commands.

use reversi_bot::discord::Action;
use serde_json::Value;

use crate::support::Rig;

const COMMANDS: &str = include_str!("fixtures/released_commands.json");
const CUSTOM_IDS: &str = include_str!("fixtures/released_custom_ids.txt");

/// The fields of a command or option that decide who may use it, and what it accepts.
const FIXED: [&str; 11] = [
    "type",
    "required",
    "autocomplete",
    "min_value",
    "max_value",
    "min_length",
    "max_length",
    "channel_types",
    "default_member_permissions",
    "contexts",
    "integration_types",
];

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// `None` for each way of writing that a field is not set.
fn field<'a>(object: &'a Value, name: &str) -> Option<&'a Value> {
    object.get(name).filter(|it| !it.is_null() && **it != false && **it != Value::Array(vec![]))
}

/// Compares commands, or the options of one.
fn assert_kept(parent: &str, released: &[Value], current: &[Value]) {
    for old in released {
        let path = format!("{parent} {}", old["name"].as_str().unwrap());
        let new = current.iter().find(|new| new["name"] == old["name"]);
        let new = new.unwrap_or_else(|| panic!("{path} is gone"));
        for name in FIXED {
            assert_eq!(field(new, name), field(old, name), "{name} of {path}");
        }
        let (old_choices, new_choices) = (items(&old["choices"]), items(&new["choices"]));
        assert_eq!(new_choices.is_empty(), old_choices.is_empty(), "whether {path} has choices");
        for value in old_choices.iter().map(|choice| &choice["value"]) {
            assert!(new_choices.iter().any(|it| it["value"] == *value), "{path} has lost {value}");
        }
        assert_kept(&path, items(&old["options"]), items(&new["options"]));
    }
}

#[tokio::test]
async fn every_released_command_is_still_registered_as_it_was() {
    let rig = Rig::open().await;
    let current = rig.discord.world().application.commands[&None].clone();
    assert_kept("/", &serde_json::from_str::<Vec<_>>(COMMANDS).unwrap(), &current);
}

#[test]
fn every_released_custom_id_is_read_and_written_back_unchanged() {
    for id in CUSTOM_IDS.lines() {
        assert_eq!(Action::parse(id).map(|action| action.to_string()).as_deref(), Some(id));
    }
}
