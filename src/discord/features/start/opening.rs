//! The option `opening`: Balanced, a name, or moves.

use serenity::all::CreateCommandOption;

use crate::{
    discord::{
        api::Suggestion,
        error::{Result, refused},
        options::{Given, OptionValue, Suggest},
    },
    domain::Opening,
    locale::{Locale, Localise, t},
    notation::openings::{self, NamedOpening},
    rules::{IllegalMove, Line, TranscriptError, fold_typed},
};

const BALANCED: &str = "Balanced";
/// The published list of even openings that players know. Ours are like them, but are not them.
const XOT: &str = "xot";

struct UnreadableOpening(TranscriptError);

impl Localise for UnreadableOpening {
    fn localise(&self, locale: Locale) -> String {
        match self.0 {
            TranscriptError::NotASquare { number } => t!(locale, "opening-not-a-square", number),
            TranscriptError::Illegal { number, reason } => match reason {
                IllegalMove::GameOver => t!(locale, "opening-after-the-end", number),
                IllegalMove::Taken(square) => t!(locale, "opening-square-taken", number, square),
                IllegalMove::FlipsNothing(square) => t!(locale, "opening-no-flips", number, square),
            },
        }
    }
}

pub fn named_openings(typed: &str) -> impl Iterator<Item = Suggestion> + use<> {
    let suggestion = |it: &NamedOpening| Suggestion { label: it.label(), value: it.label() };
    openings::search(typed).into_iter().map(suggestion)
}

fn balanced(typed: &str, locale: Locale) -> Option<Suggestion> {
    let label = match t!(locale, "opening-balanced") {
        label if [&label, BALANCED].iter().any(|it| it.to_lowercase().starts_with(typed)) => label,
        _ if XOT.starts_with(typed) => t!(locale, "opening-xot"),
        _ => return None,
    };
    Some(Suggestion { label, value: BALANCED.to_owned() })
}

impl OptionValue for Opening {
    const SUGGEST: Option<Suggest> = Some(|_, interaction, typing| {
        let balanced = balanced(&typing.text, interaction.locale());
        let suggestions = balanced.into_iter().chain(named_openings(&typing.text)).collect();
        Box::pin(async move { Ok(suggestions) })
    });

    fn restrict(option: CreateCommandOption, _: Locale) -> CreateCommandOption {
        option.max_length(400)
    }

    fn read(given: &Given<'_>) -> Result<Self> {
        let text = given.text()?.trim_matches(['`', ' ']);
        // Phones may send the suggestion's label instead of its value.
        let labels =
            Locale::all().flat_map(|it| [t!(it, "opening-balanced"), t!(it, "opening-xot")]);
        if labels
            .chain([BALANCED, XOT].map(str::to_owned))
            .any(|it| fold_typed(&it) == fold_typed(text))
        {
            return Ok(Self::Balanced);
        }
        let line = match openings::named(text) {
            Some(opening) => Ok(opening.line.clone()),
            None => text.parse(),
        };
        // A set-up position is played from the analysis board, and only against the AI.
        let from_start = |line: Line| match line.is_set_up() {
            true => Err(TranscriptError::NotASquare { number: 1 }),
            false => Ok(Self::Moves(line)),
        };
        line.and_then(from_start).map_err(|error| refused(UnreadableOpening(error)))
    }
}
