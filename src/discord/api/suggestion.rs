/// An entry that is offered while a member types an option.
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

impl Suggestion {
    /// Whether this is what a member has sent. Phones send the label once a suggestion has been edited.
    pub fn is(&self, sent: &str) -> bool {
        sent == self.value || sent == self.shown_label()
    }

    pub(super) fn shown_label(&self) -> String {
        self.label.chars().take(100).collect()
    }
}
