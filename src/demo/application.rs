//! The application: its settings in the developer portal, and its commands.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{
    BOT_ID, Id,
    limits::{self, ApiError, Checked, items, require},
    snowflake,
};

const ENTRY_POINT: u8 = 4;
const EMBEDDED: u64 = 1 << 17;

pub struct Application {
    /// By the server in which they are registered; the global ones are under `None`.
    pub commands: BTreeMap<Option<Id>, Vec<Value>>,
    /// While it is set, no interaction comes over the gateway.
    pub endpoint_url: Option<String>,
    /// 0 for Guild Install, and 1 for User Install.
    pub installs: Vec<u8>,
}

impl Default for Application {
    fn default() -> Self {
        Self { commands: BTreeMap::new(), endpoint_url: None, installs: vec![0, 1] }
    }
}

fn is_entry_point(command: &Value) -> bool {
    command["type"] == ENTRY_POINT
}

impl Application {
    /// Discord then makes a command that launches the Activity.
    pub fn enable_activities(&mut self) {
        let id = snowflake().to_string();
        let launch = json!({ "id": id, "type": ENTRY_POINT, "name": "launch", "description": "", "handler": 2 });
        self.commands.entry(None).or_default().push(launch);
    }

    pub fn has_activities(&self) -> bool {
        self.commands.values().flatten().any(is_entry_point)
    }

    /// Each slash command, with the server in which it is registered.
    pub fn slash_commands(&self) -> impl Iterator<Item = (Option<Id>, &Value)> {
        let all =
            self.commands.iter().flat_map(|(&guild, list)| list.iter().map(move |it| (guild, it)));
        all.filter(|(_, command)| !is_entry_point(command))
    }

    pub(super) fn json(&self) -> Value {
        let installs: serde_json::Map<_, _> =
            self.installs.iter().map(|kind| (kind.to_string(), json!({}))).collect();
        json!({
            "id": BOT_ID.to_string(),
            "integration_types_config": installs,
            "interactions_endpoint_url": self.endpoint_url,
            "flags": if self.has_activities() { EMBEDDED } else { 0 },
        })
    }

    /// Reads the commands of a server, or the global ones, after replacing them if it is a `PUT`.
    pub(super) fn commands_route(
        &mut self,
        method: &str,
        guild: Option<Id>,
        body: &Value,
    ) -> Checked<Value> {
        let Self { commands, installs, .. } = self;
        let registered = commands.entry(guild).or_default();
        if method == "PUT" {
            let mut new = items(body).to_vec();
            require(new.iter().all(Value::is_object), "a command is an object")?;
            let slash: Vec<_> = new.iter().filter(|it| !is_entry_point(it)).cloned().collect();
            limits::commands(&slash)?;
            let mut kinds = slash.iter().flat_map(|command| items(&command["integration_types"]));
            require(
                kinds.all(|kind| installs.iter().any(|allowed| kind == allowed)),
                "a kind of install that is off",
            )?;
            let is_kept =
                |old: &Value| new.iter().any(|it| is_entry_point(it) && it["id"] == old["id"]);
            if !registered.iter().filter(|old| is_entry_point(old)).all(is_kept) {
                return Err(ApiError::new(
                    400,
                    50240,
                    "A bulk update cannot remove the Entry Point command",
                ));
            }
            for command in new.iter_mut().filter(|command| command["id"].is_null()) {
                command["id"] = snowflake().to_string().into();
            }
            *registered = new;
        }
        Ok(registered.clone().into())
    }
}
