use std::{borrow::Cow, collections::BTreeMap, sync::LazyLock};

use fluent_bundle::{
    FluentArgs, FluentResource, FluentValue,
    concurrent::FluentBundle,
    types::{FluentNumber, FluentNumberOptions},
};
use fluent_syntax::ast::Entry;
use include_dir::{Dir, include_dir};

use crate::{
    domain::{
        Rating,
        tournament::{Points, Score},
    },
    rules::{Line, Square},
};

static ENGLISH_FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/locales/en");

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language's code")]);
    // Its invisible marks around each argument would end up inside links and transcripts.
    bundle.set_use_isolating(false);
    for file in ENGLISH_FILES.files() {
        let source = file.contents_utf8().expect("the bundled words are UTF-8").to_owned();
        let resource = FluentResource::try_new(source).expect("the bundled words are valid Fluent");
        bundle.add_resource(resource).expect("no bundled message is defined twice");
    }
    bundle
});

/// The language that something is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locale {
    #[default]
    English,
}

impl Locale {
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        match self {
            Self::English => &ENGLISH,
        }
    }

    /// The messages that the web board's page puts together itself, by id. A variable is left in
    /// them as `{$name}`, which is how Fluent writes one that it has no value for.
    pub fn page_words(self) -> BTreeMap<&'static str, String> {
        let source = ENGLISH_FILES
            .get_file("page.ftl")
            .and_then(|file| file.contents_utf8())
            .unwrap_or_default();
        let (entries, bundle) = (
            fluent_syntax::parser::parse(source).map(|it| it.body).unwrap_or_default(),
            self.bundle(),
        );
        let word = |entry| {
            let Entry::Message::<&str>(message) = entry else { return None };
            let pattern = bundle.get_message(message.id.name)?.value()?;
            Some((
                message.id.name,
                bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned(),
            ))
        };
        entries.into_iter().filter_map(word).collect()
    }

    /// Use [`t!`] instead. A fault in a message is logged, and costs only that message.
    pub fn format<'a>(
        self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            tracing::error!("there is no message {id}");
            return id.to_owned();
        };
        let (mut values, mut errors) = (FluentArgs::new(), Vec::new());
        arguments.into_iter().for_each(|(name, value)| values.set(name, value));
        let text = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        if !errors.is_empty() {
            tracing::error!("the message {id} is faulty: {errors:?}");
        }
        text
    }
}

/// A message in a locale. An argument without a value is the variable of that name.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($locale:expr, $id:literal $(,)?) => { $crate::locale::Locale::format($locale, $id, []) };
    ($locale:expr, $id:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {{
        use $crate::locale::Argument as _;
        let locale: $crate::locale::Locale = $locale;
        let text = locale.format($id, [$((stringify!($name), $crate::locale::t!(@value $name $($value)?).argument(locale))),+]);
        text
    }};
}

/// A message without arguments, as a [`Text`].
macro_rules! text {
    ($id:literal) => {
        $crate::locale::Text($id)
    };
}

pub(crate) use t;
pub(crate) use text;

/// A value that has words of its own.
pub trait Localise {
    fn localise(&self, locale: Locale) -> String;
}

/// A message whose locale is not known yet.
#[derive(Clone, Copy, Debug)]
pub struct Text(pub &'static str);

impl Localise for Text {
    fn localise(&self, locale: Locale) -> String {
        locale.format(self.0, [])
    }
}

/// What may stand in a message. A value's key is deliberately not enough.
pub trait Argument {
    fn argument(&self, locale: Locale) -> FluentValue<'_>;
}

impl<T: Localise> Argument for T {
    fn argument(&self, locale: Locale) -> FluentValue<'_> {
        self.localise(locale).into()
    }
}

impl Argument for str {
    fn argument(&self, _: Locale) -> FluentValue<'_> {
        FluentValue::String(Cow::Borrowed(self))
    }
}

/// A number that is shown to a tenth.
pub struct OneDecimal(pub f64);

impl Argument for OneDecimal {
    fn argument(&self, _: Locale) -> FluentValue<'_> {
        let options =
            FluentNumberOptions { minimum_fraction_digits: Some(1), ..Default::default() };
        // Fluent pads a number but does not round it, and multiplying by ten first would round twice.
        let rounded = format!("{:.1}", self.0).parse().unwrap_or(self.0);
        FluentNumber::new(rounded, options).into()
    }
}

macro_rules! arguments {
    ($convert:expr => $($type:ty),*) => {$(
        impl Argument for $type {
            fn argument(&self, _: Locale) -> FluentValue<'_> {
                $convert(self).into()
            }
        }
    )*};
}

// Numbers stay numbers, so that a message can choose its plural.
arguments!(Clone::clone => u32, u64, usize);
// These read the same in any language.
arguments!(ToString::to_string => Square, Line, Rating, Points, Score);
