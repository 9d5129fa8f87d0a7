use std::{
    collections::BTreeMap,
    fmt, ptr,
    sync::{Arc, LazyLock},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_langneg::{NegotiationStrategy, accepted_languages, negotiate_languages};
use fluent_syntax::ast::Entry;
use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

use crate::domain::Language;

static FOLDERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

static ENGLISH: LazyLock<Vec<Arc<FluentResource>>> = LazyLock::new(|| {
    let folder = FOLDERS.get_dir(Language::default().as_str());
    folder.into_iter().flat_map(sources).map(parse).collect()
});

/// One for each folder, English first.
static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let catalogue = |folder: &'static Dir<'_>| {
        let language = folder.path().to_str()?.parse().ok()?;
        let translations = sources(folder).filter(|_| language != Language::default());
        Catalogue::new(language, translations)
    };
    let mut all: Vec<_> = FOLDERS.dirs().filter_map(catalogue).collect();
    all.sort_by_key(|it| it.language != Language::default());
    all
});

fn sources(folder: &'static Dir<'_>) -> impl Iterator<Item = &'static str> {
    folder.files().filter_map(|file| file.contents_utf8())
}

/// A message that cannot be read is left out.
fn parse(source: &str) -> Arc<FluentResource> {
    Arc::new(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable))
}

/// One language's messages, and the English of any that it lacks.
pub struct Catalogue {
    language: Language,
    id: LanguageIdentifier,
    bundle: FluentBundle<Arc<FluentResource>>,
}

impl Catalogue {
    /// `None` if the language's tag is malformed.
    pub fn new<'a>(language: Language, files: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let id: LanguageIdentifier = language.as_str().parse().ok()?;
        let mut bundle = FluentBundle::new_concurrent(vec![id.clone()]);
        // Its invisible marks around each argument would end up inside links and transcripts.
        bundle.set_use_isolating(false);
        for resource in ENGLISH.iter().cloned().chain(files.into_iter().map(parse)) {
            bundle.add_resource_overriding(resource);
        }
        Some(Self { language, id, bundle })
    }
}

impl AsRef<LanguageIdentifier> for Catalogue {
    fn as_ref(&self) -> &LanguageIdentifier {
        &self.id
    }
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

/// A language that the bot has words in. The default is English.
#[derive(Clone, Copy, PartialEq)]
pub struct Locale(pub &'static Catalogue);

impl Default for Locale {
    fn default() -> Self {
        Self(&CATALOGUES[0])
    }
}

impl fmt::Debug for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.language.as_str())
    }
}

/// The nearest, such as `es` for `es-419`, or else English.
impl From<Language> for Locale {
    fn from(language: Language) -> Self {
        Self::accepted(language.as_str())
    }
}

impl Locale {
    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUES.iter().map(Self)
    }

    /// The best for a browser's `Accept-Language`, or else English.
    pub fn accepted(header: &str) -> Self {
        let wanted = accepted_languages::parse(header);
        let found = negotiate_languages(&wanted, &CATALOGUES, None, NegotiationStrategy::Matching);
        found.first().map_or_else(Self::default, |&catalogue| Self(catalogue))
    }

    pub fn language(self) -> Language {
        self.0.language
    }

    /// The messages that the web board's page puts together itself, by id. A variable is left in
    /// them as `{$name}`, which is how Fluent writes one that it has no value for.
    pub fn page_words(self) -> BTreeMap<&'static str, String> {
        let bundle = &self.0.bundle;
        let word = |entry: &Entry<&'static str>| {
            let Entry::Message(message) = entry else { return None };
            let id = Some(message.id.name).filter(|id| id.starts_with("page-"))?;
            let pattern = bundle.get_message(id)?.value()?;
            Some((id, bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned()))
        };
        ENGLISH.iter().flat_map(|resource| resource.entries()).filter_map(word).collect()
    }

    /// Use [`t!`](super::t) instead. A faulty message is logged, and given in English if it is a translation.
    pub fn format<'a>(
        self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let mut values = FluentArgs::new();
        arguments.into_iter().for_each(|(name, value)| values.set(name, value));
        self.format_with(id, &values)
    }

    fn format_with(self, id: &str, values: &FluentArgs<'_>) -> String {
        let bundle = &self.0.bundle;
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            tracing::error!("there is no message {id}");
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(values), &mut errors).into_owned();
        if !errors.is_empty() {
            tracing::error!("the message {id} is faulty in {self:?}: {errors:?}");
            if self != Self::default() {
                return Self::default().format_with(id, values);
            }
        }
        text
    }
}
