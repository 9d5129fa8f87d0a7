//! The names of openings, from `assets/opening-names.txt`.

use std::{cmp::Reverse, collections::HashMap, sync::LazyLock};

use crate::rules::{Board, Line, Position, narrow};

/// In bytes, with room for a label.
pub const LONGEST_NAME: usize = 200;

/// Japanese players have names of their own, which are no translations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tradition {
    English,
    Japanese,
}

#[derive(Debug)]
pub struct NamedOpening {
    pub line: Line,
    /// The usual one first.
    pub english: Vec<&'static str>,
    pub japanese: Option<&'static str>,
}

struct Catalogue {
    openings: Vec<NamedOpening>,
    by_board: HashMap<Board, usize>,
    fewest_empty: u32,
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let openings = read(include_str!("../../assets/opening-names.txt"));
    let openings = openings.expect("the bundled openings are legal");
    let boards = || openings.iter().map(|opening| opening.line.position().board());
    Catalogue {
        by_board: boards().map(Board::canonical).zip(0..).collect(),
        fewest_empty: boards().map(|board| board.empty().count()).min().unwrap_or_default(),
        openings,
    }
});

fn read(tree: &'static str) -> Option<Vec<NamedOpening>> {
    let (mut openings, mut branch) = (Vec::new(), Vec::new());
    for entry in tree.lines().filter(|entry| !entry.is_empty() && !entry.starts_with('#')) {
        let mut fields = entry.split('|').map(str::trim);
        branch.truncate((entry.len() - entry.trim_start().len()) / 2);
        branch.push(fields.next()?);
        openings.push(NamedOpening {
            line: branch.concat().parse().ok()?,
            english: fields.next()?.split("; ").filter(|name| !name.is_empty()).collect(),
            japanese: fields.next().filter(|name| !name.is_empty()),
        });
    }
    Some(openings)
}

/// What is left of a name without its case, width, punctuation, kind of kana and word for "opening".
fn key(name: &str) -> String {
    const KANA_GAP: u32 = 'ア' as u32 - 'あ' as u32;
    let katakana = |c| match c {
        'ぁ'..='ゖ' => char::from_u32(c as u32 + KANA_GAP).unwrap_or(c),
        _ => c,
    };
    let letters = name.chars().map(narrow).map(katakana).filter(|c| c.is_alphanumeric());
    letters.collect::<String>().replace("定石", "").replace("opening", "")
}

impl NamedOpening {
    /// Japanese players also use the English names, but not the other way round.
    pub fn name(&self, tradition: Tradition) -> Option<&'static str> {
        let english = self.english.first().copied();
        match tradition {
            Tradition::English => english,
            Tradition::Japanese => self.japanese.or(english),
        }
    }

    /// Its name in both traditions, such as `Tiger · 虎定石`.
    pub fn label(&self) -> String {
        Vec::from_iter(self.english.first().copied().into_iter().chain(self.japanese)).join(" · ")
    }

    fn variations(&self) -> usize {
        all().iter().filter(|other| other.line.plies().starts_with(self.line.plies())).count()
    }

    fn keys(&self) -> impl Iterator<Item = String> {
        self.english.iter().copied().chain(self.japanese).map(key)
    }
}

pub fn all() -> &'static [NamedOpening] {
    &CATALOGUE.openings
}

/// The opening that is exactly this position, however it is turned or mirrored.
pub fn at(position: Position) -> Option<&'static NamedOpening> {
    let is_early = position.empty().count() >= CATALOGUE.fewest_empty;
    let board = is_early.then(|| position.board().canonical())?;
    all().get(*CATALOGUE.by_board.get(&board)?)
}

/// The last name that a line has passed.
pub fn name_of(line: &Line, tradition: Tradition) -> Option<&'static str> {
    line.positions().rev().find_map(|position| at(position)?.name(tradition))
}

/// The opening of this name or label.
pub fn named(name: &str) -> Option<&'static NamedOpening> {
    let wanted = (name.len() <= LONGEST_NAME).then(|| key(name))?;
    all().iter().find(|it| it.keys().any(|key| key == wanted) || key(&it.label()) == wanted)
}

/// The openings with `typed` in a name: first those that begin with it, and then those with the most
/// named variations, which are the best known.
pub fn search(typed: &str) -> Vec<&'static NamedOpening> {
    let wanted = key(typed);
    let mut found: Vec<_> =
        all().iter().filter(|it| it.keys().any(|key| key.contains(&wanted))).collect();
    found.sort_by_cached_key(|it| {
        (!it.keys().any(|key| key.starts_with(&wanted)), Reverse(it.variations()))
    });
    found
}
