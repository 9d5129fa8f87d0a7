//! The Fluent files and the code that uses them agree, message by message.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};
use reversi_bot::{
    domain::Lesson,
    locale::{Argument, Locale, OneDecimal},
};
use syn::{Expr, ExprLit, Lit, Token, parse::Parser, punctuated::Punctuated};

use crate::sources::{self, Source, assert_no_faults, in_memory};

/// A message, a term or an attribute.
#[derive(Default)]
pub struct Definition<'a> {
    pub file: &'a str,
    pub variables: BTreeSet<String>,
    pub references: BTreeSet<String>,
    /// The names of its variants, such as `one` and `reader`.
    pub variants: BTreeSet<String>,
    pub has_choice: bool,
}

impl Definition<'_> {
    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.read_inline(inline),
            Expression::Select { selector, variants } => {
                self.has_choice = true;
                self.read_inline(selector);
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key {
                        self.variants.insert(name.to_owned());
                    }
                    self.read_pattern(&variant.value);
                }
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        use InlineExpression::*;
        match inline {
            VariableReference { id } => self.variables.extend([id.name.to_owned()]),
            MessageReference { id, attribute } | TermReference { id, attribute, .. } => {
                let dash = if matches!(inline, TermReference { .. }) { "-" } else { "" };
                let attribute = attribute.as_ref().map(|it| format!(".{}", it.name));
                self.references.insert(format!(
                    "{dash}{}{}",
                    id.name,
                    attribute.unwrap_or_default()
                ));
            }
            FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.read_inline(argument));
            }
            Placeable { expression } => self.read_expression(expression),
            StringLiteral { .. } | NumberLiteral { .. } => {}
        }
    }
}

/// By id as Fluent refers to it: `message`, `-term` or `message.attribute`.
pub type Definitions<'a> = BTreeMap<String, Definition<'a>>;

pub fn definitions<'a>(files: &'a [Source], faults: &mut Vec<String>) -> Definitions<'a> {
    let (mut definitions, mut homes) = (Definitions::new(), BTreeMap::new());
    for (file, text) in files {
        let (resource, errors) = match fluent_syntax::parser::parse(text.as_str()) {
            Ok(resource) => (resource, Vec::new()),
            Err(partly_read) => partly_read,
        };
        for error in errors {
            let line = 1 + text.bytes().take(error.pos.start).filter(|&it| it == b'\n').count();
            faults.push(format!("{file}:{line}: syntax error: {error}"));
        }
        for entry in resource.body {
            let (id, value, attributes) = match entry {
                Entry::Message(it) => (it.id.name.to_owned(), it.value, it.attributes),
                Entry::Term(it) => (format!("-{}", it.id.name), Some(it.value), it.attributes),
                _ => continue,
            };
            if let Some(first) = homes.insert(id.clone(), file) {
                faults.push(format!("{file}: {id} is already defined in {first}"));
            }
            let attributes =
                attributes.into_iter().map(|it| (format!("{id}.{}", it.id.name), it.value));
            for (id, pattern) in attributes.chain(value.map(|value| (id.clone(), value))) {
                let mut definition = Definition { file, ..Definition::default() };
                definition.read_pattern(&pattern);
                definitions.insert(id, definition);
            }
        }
    }
    definitions
}

/// `id`, and all that it refers to directly or not, as far as `follows` allows.
pub fn reached<'a>(
    definitions: &'a Definitions,
    id: &'a str,
    follows: fn(&str) -> bool,
) -> BTreeSet<&'a str> {
    let (mut reached, mut waiting) = (BTreeSet::new(), vec![id]);
    while let Some(id) = waiting.pop() {
        if let Some(definition) = definitions.get(id)
            && follows(id)
            && reached.insert(id)
        {
            waiting.extend(definition.references.iter().map(String::as_str));
        }
    }
    reached
}

/// The name and the input of each `t!` and `text!`, however deep in other macros.
fn invocations(tokens: TokenStream) -> Vec<(String, TokenStream)> {
    use TokenTree::{Group, Ident, Punct};
    let (tokens, mut found) = (Vec::from_iter(tokens), Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        let Group(group) = token else { continue };
        match &tokens[..index] {
            [.., Ident(keyword), Punct(_), Ident(_)] if keyword == "macro_rules" => continue,
            [.., Ident(name), Punct(mark)]
                if mark.as_char() == '!' && (name == "t" || name == "text") =>
            {
                found.push((name.to_string(), group.stream()));
            }
            _ => {}
        }
        found.extend(invocations(group.stream()));
    }
    found
}

/// The id and the arguments' names of an invocation that has the right form.
fn parse_invocation(name: &str, input: TokenStream) -> Option<(String, Vec<String>)> {
    let parts = Punctuated::<Expr, Token![,]>::parse_terminated.parse2(input).ok()?;
    let mut parts = parts.iter().skip(if name == "t" { 1 } else { 0 });
    let Expr::Lit(ExprLit { lit: Lit::Str(id), .. }) = parts.next()? else { return None };
    let argument_name = |argument: &Expr| {
        let left =
            if let Expr::Assign(assignment) = argument { &assignment.left } else { argument };
        let Expr::Path(left) = left else { return None };
        left.path.get_ident().map(ToString::to_string)
    };
    Some((id.value(), parts.map(argument_name).collect::<Option<_>>()?))
}

/// The ids in one of the page's files: `"page-…"` in a script, and `{{page-…}}` in markup.
fn page_ids(text: &str) -> impl Iterator<Item = &str> {
    let starts = ["\"page-", "{{page-"].into_iter().flat_map(|mark| text.match_indices(mark));
    starts.filter_map(|(at, _)| text[at..].trim_start_matches(['"', '{']).split(['"', '}']).next())
}

/// The ids that are put together from the lessons' data.
fn lesson_ids() -> Vec<String> {
    let mut ids = Vec::new();
    for lesson in Lesson::all() {
        ids.push(format!("lesson-{lesson}"));
        for (number, task) in (1..).zip(lesson.tasks()) {
            let wrong = (task.accepted != task.position.moves()).then_some("-wrong");
            let parts = ["", "-right"].into_iter().chain(wrong);
            ids.extend(parts.map(|part| format!("lesson-{lesson}-{number}{part}")));
        }
    }
    ids
}

fn faults(fluent: &[Source], rust: &[Source], page: &[Source], data: &[String]) -> Vec<String> {
    let mut faults = Vec::new();
    let definitions = definitions(fluent, &mut faults);
    let mut used = BTreeSet::new();
    for (file, text) in rust {
        for (name, input) in invocations(text.parse().unwrap()) {
            let Some((id, mut arguments)) = parse_invocation(&name, input.clone()) else {
                faults.push(format!(
                    "{file}: {name}!({input}) needs a literal id and named arguments"
                ));
                continue;
            };
            let is_message = !id.starts_with('-') && !id.contains('.');
            let Some((id, _)) = definitions.get_key_value(&id).filter(|_| is_message) else {
                faults.push(format!("{file}: {id} is not defined"));
                continue;
            };
            used.extend(reached(&definitions, id, |_| true));
            // A term sees only the arguments that it is called with.
            let messages = reached(&definitions, id, |id| !id.starts_with('-'));
            let variables: BTreeSet<_> =
                messages.into_iter().flat_map(|id| &definitions[id].variables).collect();
            arguments.sort();
            if !arguments.iter().eq(variables.iter().copied()) {
                let variables = Vec::from_iter(variables);
                faults
                    .push(format!("{file}: {id} takes {variables:?}, but is given {arguments:?}"));
            }
        }
    }
    for (file, text) in page {
        for id in page_ids(text) {
            let messages = reached(&definitions, id, |_| true);
            if !definitions.get(id).is_some_and(|it| it.file.ends_with("page.ftl")) {
                faults.push(format!("{file}: {id} is not in page.ftl"));
            } else if messages.iter().any(|&id| definitions[id].has_choice) {
                faults.push(format!("{file}: {id} has a selector, which the page cannot work out"));
            }
            used.extend(messages);
        }
    }
    for id in data {
        if !definitions.get(id).is_some_and(|it| it.variables.is_empty()) {
            faults.push(format!("{id} is not defined, or has a variable"));
        }
        used.extend(reached(&definitions, id, |_| true));
    }
    for (id, Definition { file, references, .. }) in &definitions {
        if !used.contains(id.as_str()) {
            faults.push(format!("{file}: {id} is never used"));
        }
        for missing in references.iter().filter(|&id| !definitions.contains_key(id)) {
            faults.push(format!("{file}: {id} refers to {missing}, which is not defined"));
        }
    }
    faults
}

#[test]
fn the_words_and_the_source_agree() {
    let (fluent, rust) = (sources::read("assets/locales/en", "ftl"), sources::read("src", "rs"));
    let page = ["js", "html"].map(|extension| sources::read("assets/board", extension)).concat();
    assert_no_faults(&faults(&fluent, &rust, &page, &lesson_ids()));
}

#[test]
fn a_number_is_shown_to_its_nearest_tenth() {
    for (number, shown) in [(2.0, "2.0"), (1.05, "1.1"), (0.15, "0.1"), (9.96, "10.0")] {
        let number = OneDecimal(number);
        let text = Locale::default()
            .format("drawn-quotient", [("quotient", number.argument(Locale::default()))]);
        assert!(text.split(' ').any(|word| word == shown), "{shown}: {text}");
    }
    assert_eq!(OneDecimal(2.5).argument(Locale::accepted("de")), "2,5".into());
}

const SOUND_FLUENT: &str = "
-bot = { $case ->
   *[plain] Reversi
}
title = Play { -bot(case: \"plain\") }
winner = { $name } wins
result = { winner } by { $discs ->
    [one] a disc
   *[other] { NUMBER($margin) } discs
}
";

const SOUND_RUST: &str = r#"
    macro_rules! text { ($id:literal) => { t!(ENGLISH, $id) } }
    fn f() { vec![format!("{}", t!(pick::<A, B>(), "result", name = text!("title"), discs, margin = |a, b| 1,))]; }
"#;

#[test]
fn each_kind_of_fault_is_found() {
    let faults_with = |fluent, rust| {
        let fluent = in_memory(&[("a.ftl", SOUND_FLUENT), ("b.ftl", fluent)]);
        faults(&fluent, &in_memory(&[("a.rs", SOUND_RUST), ("b.rs", rust)]), &[], &[])
    };
    assert_no_faults(&faults_with("", ""));
    for (fluent, rust, words) in [
        ("\nbroken = { $", "", "b.ftl:2: syntax error"),
        ("winner = { $name } won", "", "b.ftl: winner is already defined in a.ftl"),
        ("", r#"text!("absent")"#, "b.rs: absent is not defined"),
        ("", r#"text!("-bot")"#, "b.rs: -bot is not defined"),
        ("spare = Spare", "", "b.ftl: spare is never used"),
        ("-spare = Spare", "", "b.ftl: -spare is never used"),
        ("spare = { spare }", "", "b.ftl: spare is never used"),
        ("a = A\n  .spare = Spare", r#"text!("a")"#, "b.ftl: a.spare is never used"),
        ("a = { absent }", r#"text!("a")"#, "b.ftl: a refers to absent"),
        ("a = { -absent }", r#"text!("a")"#, "b.ftl: a refers to -absent"),
        ("", "t!(locale, id)", "needs a literal id"),
        ("", r#"text!(concat!("a", "b"))"#, "needs a literal id"),
        ("", r#"t!(locale, "winner", self.name)"#, "named arguments"),
        ("", r#"text!("winner")"#, r#"winner takes ["name"], but is given []"#),
        ("", r#"t!(locale, "title", case)"#, r#"title takes [], but is given ["case"]"#),
        ("", r#"t!(locale, "result", name, margin)"#, "result takes"),
        ("", r#"t!(locale, "result", discs, margin)"#, "result takes"),
        ("", r#"t!(locale, "result", name, discs)"#, "result takes"),
    ] {
        let faults = faults_with(fluent, rust);
        assert!(matches!(&faults[..], [fault] if fault.contains(words)), "{words}: {faults:?}");
    }
}

#[test]
fn each_kind_of_fault_in_the_pages_words_is_found() {
    let faults_with = |fluent, script| {
        let fluent = in_memory(&[("page.ftl", "page-title = Reversi"), ("more/page.ftl", fluent)]);
        faults(
            &fluent,
            &[],
            &in_memory(&[("a.html", "<a title=\"{{page-title}}\">"), ("a.js", script)]),
            &[],
        )
    };
    assert_no_faults(&faults_with("page-a = { $name }", r#"t("page-a", { name })"#));
    for (fluent, script, words) in [
        ("page-a = A", "", "page-a is never used"),
        ("", r#"t("page-a")"#, "a.js: page-a is not in page.ftl"),
        ("page-a = { $n ->\n *[other] A\n}", r#"t("page-a", { n })"#, "has a selector"),
    ] {
        let faults = faults_with(fluent, script);
        assert!(matches!(&faults[..], [fault] if fault.contains(words)), "{words}: {faults:?}");
    }
}
