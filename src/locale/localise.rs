use super::Locale;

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
