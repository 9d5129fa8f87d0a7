//! The two ways in which code names a message.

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
