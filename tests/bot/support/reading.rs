//! Messages as a member reads them.

use reversi_bot::{
    demo::Message,
    rules::{Bitboard, ByColour, Position, Square},
};
use serde_json::Value;

/// A button, or an entry of a menu.
#[derive(Clone, Debug)]
pub struct Control {
    pub label: String,
    pub custom_id: String,
    pub value: Option<String>,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

pub trait Reading {
    fn text(&self) -> String;
    /// The enabled controls, row by row.
    fn rows(&self) -> Vec<Vec<Control>>;
    fn discs(&self) -> Option<ByColour<Bitboard>>;

    fn labels(&self) -> Vec<String> {
        self.rows().concat().into_iter().map(|control| control.label).collect()
    }

    fn offers(&self, label: &str) -> bool {
        self.labels().iter().any(|known| known == label)
    }

    #[track_caller]
    fn control(&self, label: &str) -> Control {
        let found = self.rows().concat().into_iter().find(|control| control.label == label);
        found.unwrap_or_else(|| {
            panic!("no {label:?} among {:?} in {:?}", self.labels(), self.text())
        })
    }

    fn moves(&self) -> Vec<Square> {
        self.labels().iter().filter_map(|label| label.parse().ok()).collect()
    }

    /// Whether it has this position's discs, and a control for each of its moves.
    fn shows(&self, position: Position) -> bool {
        self.discs() == Some(position.discs())
            && self.moves().into_iter().collect::<Bitboard>() == position.moves()
    }

    fn says(&self, words: &str) -> bool {
        self.text().contains(words)
    }

    #[track_caller]
    fn must_say(&self, words: &str) {
        assert!(self.says(words), "expected {words:?} in:\n{}", self.text());
    }

    /// The first time in it, in seconds since 1970.
    fn deadline(&self) -> i64 {
        self.text().split("<t:").nth(1).unwrap().split(':').next().unwrap().parse().unwrap()
    }
}

impl Reading for Message {
    fn text(&self) -> String {
        let mut parts = vec![self.content.clone()];
        for embed in self.embeds.iter() {
            parts.extend([text(&embed["title"]), text(&embed["description"])]);
            parts.extend(
                items(&embed["fields"])
                    .flat_map(|field| [text(&field["name"]), text(&field["value"])]),
            );
            parts.push(text(&embed["footer"]["text"]));
        }
        parts.join("\n")
    }

    fn rows(&self) -> Vec<Vec<Control>> {
        let controls = |component: &Value| -> Vec<Control> {
            let control = |entry: &Value, value| Control {
                label: text(&entry["label"]),
                custom_id: text(component.get("custom_id").unwrap_or(&component["url"])),
                value,
            };
            if component["type"] == 2 {
                return vec![control(component, None)];
            }
            items(&component["options"])
                .map(|entry| control(entry, Some(text(&entry["value"]))))
                .collect()
        };
        let row = |row: &Value| {
            items(&row["components"])
                .filter(|component| component["disabled"] != true)
                .flat_map(controls)
                .collect()
        };
        self.components.iter().map(row).collect()
    }

    fn discs(&self) -> Option<ByColour<Bitboard>> {
        let alt = self.files.first()?.description.as_deref()?;
        let side = |name| {
            let list = alt.split_once(name)?.1.split_once('.')?.0;
            Some(list.split(' ').filter_map(|square| square.parse().ok()).collect())
        };
        Some(ByColour { dark: side("Dark: ")?, light: side("Light: ")? })
    }
}
