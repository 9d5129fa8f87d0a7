//! Modules import only from those before them, and no files import each other in a circle.

mod imports;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use imports::{Import, imports};

use crate::sources::{self, Source, assert_no_faults, in_memory};

const ORDER: [&str; 13] = [
    "rules", "engine", "notation", "domain", "locale", "render", "store", "service", "present",
    "discord", "web", "demo", "app",
];
const DISCORD_ORDER: [&str; 3] = ["api", "delivery", "features"];
/// The modules that know nothing of chat.
const CORE: [&str; 5] = ["notation", "domain", "locale", "service", "present"];

/// The modules that hold a file, outermost first: `src/store/chat/pings.rs` is in `store`, `chat`.
fn modules(file: &str) -> [&str; 2] {
    let mut parts = file.trim_end_matches(".rs").split('/').skip(1);
    [(); 2].map(|()| parts.next().unwrap_or_default())
}

fn is_before(order: &[&str], first: &str, second: &str) -> bool {
    order.iter().skip_while(|&&name| name != first).skip(1).any(|&name| name == second)
}

/// The rule, if any, that keeps one top-level module from importing another.
fn module_rule(from: &str, to: &str) -> Option<&'static str> {
    match (from, to) {
        ("discord", "web") | ("web", "discord") => Some("the front ends do not know each other"),
        ("demo", _) if to != from && ORDER.contains(&to) => Some("demo knows nothing of the bot"),
        _ => is_before(&ORDER, from, to).then_some("a module imports only from those before it"),
    }
}

fn broken_rule(import: &Import) -> Option<&'static str> {
    let [top, inner] = modules(import.file);
    // A path may not pass through a later module, even to an item that is defined in an earlier one.
    let as_written = match (import.path[0].as_str(), import.path.get(1)) {
        ("sqlx", _) if top != "store" => Some("only store names sqlx"),
        ("serenity", _) if CORE.contains(&top) => Some("the core does not name serenity"),
        ("crate", Some(module)) => module_rule(top, module),
        _ => None,
    };
    let Some(item) = &import.item else { return as_written };
    let as_defined = match ([top, inner], modules(item.file)) {
        (["discord", _], ["discord", to]) if is_before(&DISCORD_ORDER, inner, to) => {
            Some("discord's order is api, delivery, features")
        }
        (_, ["store", "chat"]) if CORE.contains(&top) => {
            Some("the core does not import the types of chat's tables")
        }
        (["discord" | "web", _], ["store", _]) if item.name == "Store" => {
            Some("a front end does not hold the Store")
        }
        (["discord", "features"], ["store", to]) if to != "chat" => {
            Some("a feature uses nothing of store but chat's tables")
        }
        (_, [to, _]) => module_rule(top, to),
    };
    as_written.or(as_defined)
}

/// For each file, the files that it imports from, each with one of the items.
type Graph<'a> = BTreeMap<&'a str, BTreeMap<&'a str, &'a str>>;

/// The files on the shortest way from `start` back to it, beginning with the first by name.
fn shortest_circle<'a>(graph: &Graph<'a>, start: &'a str) -> Option<Vec<&'a str>> {
    let (mut ways, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(mut way) = ways.pop_front() {
        for &next in graph.get(way.last()?).into_iter().flat_map(BTreeMap::keys) {
            if next == start {
                let first = (0..way.len()).min_by_key(|&index| way[index])?;
                way.rotate_left(first);
                return Some(way);
            } else if seen.insert(next) {
                ways.push_back([&way[..], &[next]].concat());
            }
        }
    }
    None
}

fn circles(imports: &[Import]) -> Vec<String> {
    let mut graph = Graph::new();
    for import in imports.iter().filter(|import| !import.is_reexport) {
        if let Some(item) = import.item.as_ref().filter(|item| item.file != import.file) {
            graph.entry(import.file).or_default().entry(item.file).or_insert(&item.name);
        }
    }
    let describe = |files: Vec<&str>| {
        let steps = files.iter().zip(files.iter().cycle().skip(1));
        let steps: String =
            steps.map(|(from, to)| format!(" -> {to} ({})", graph[from][to])).collect();
        format!("a circle: {}{steps}", files[0])
    };
    graph.keys().filter_map(|file| shortest_circle(&graph, file)).map(describe).collect()
}

fn faults(sources: &[Source]) -> Vec<String> {
    let imports = imports(sources);
    let mut faults = BTreeSet::from_iter(circles(&imports));
    for [top, _] in sources.iter().map(|(file, _)| modules(file)) {
        if !ORDER.contains(&top) && !matches!(top, "lib" | "main") {
            faults.insert(format!("the module {top} has no place in the order"));
        }
    }
    for import in &imports {
        let Some(rule) = broken_rule(import) else { continue };
        let what = match &import.item {
            Some(item) => format!("{} from {}", item.name, item.file),
            None => import.path.join("::"),
        };
        faults.insert(format!("{} imports {what}, but {rule}", import.file));
    }
    faults.into_iter().collect()
}

#[test]
fn the_source_keeps_to_the_layout() {
    assert_no_faults(&faults(&sources::read("src", "rs")));
}

/// A sound tree, for the cases below to add to.
const TREE: &[(&str, &str)] = &[
    ("src/lib.rs", "pub mod rules;"),
    ("src/rules/mod.rs", "mod perft; pub use perft::perft; pub use square::*;"),
    ("src/rules/perft.rs", "use super::Square; pub fn perft() {}"),
    ("src/rules/square.rs", "pub struct Square; macro_rules! at { () => {} } pub(crate) use at;"),
    ("src/store/mod.rs", "pub use self::{chat::Board, games::Row, pool::Store};"),
    ("src/store/pool.rs", "pub struct Store(sqlx::AnyPool);"),
    ("src/store/games.rs", "pub struct Row;"),
    ("src/store/chat/mod.rs", "pub struct Board;"),
    ("src/service/mod.rs", "pub use crate::{rules::Square, store::{Row, Store as Database}};"),
    ("src/discord/api/rest.rs", "use serenity::all::*; pub struct Rest;"),
    ("src/discord/delivery/mod.rs", "use super::api::rest::Rest; pub fn redraw() {}"),
    ("src/discord/features/play.rs", "use crate::store::Board; pub fn play() {}"),
    ("src/web/mod.rs", "use crate::rules::{at, perft}; pub struct Page;"),
];

fn faults_with(files: &[(&str, &str)]) -> Vec<String> {
    faults(&in_memory(&[TREE, files].concat()))
}

#[test]
fn each_forbidden_import_is_found() {
    assert_no_faults(&faults_with(&[]));
    for (file, text, words) in [
        ("src/referee/mod.rs", "", "referee has no place"),
        ("src/engine/a.rs", "use crate::store::Row;", "Row from src/store/games.rs, but a module"),
        ("src/engine/a.rs", "pub use crate::store::Row;", "those before it"),
        ("src/engine/a.rs", "use crate::service::Square;", "those before it"),
        ("src/engine/a.rs", "fn f(_: Vec<super::super::web::Page>) {}", "those before it"),
        ("src/engine/a.rs", "fn f() { vec![(1, crate::web::Page)]; }", "those before it"),
        ("src/discord/a.rs", "use crate::web::Page;", "front ends"),
        ("src/web/a.rs", "fn f() { use crate::discord::api::rest::Rest; }", "front ends"),
        ("src/demo/a.rs", "use crate::rules::Square;", "demo knows nothing"),
        ("src/discord/api/a.rs", "use crate::discord::delivery::redraw;", "discord's order"),
        ("src/discord/api/a.rs", "use crate::discord::features::play::*;", "discord's order"),
        ("src/discord/delivery/a.rs", "use super::super::features::play::play;", "discord's order"),
        ("src/service/a.rs", "use crate::store::Board;", "chat's tables"),
        ("src/service/a.rs", "use crate::store::{self}; type A = store::Board;", "chat's tables"),
        ("src/service/a.rs", "use crate::store::*; type A = Board;", "chat's tables"),
        ("src/locale/a.rs", "use serenity::all::UserId;", "serenity"),
        ("src/domain/a.rs", "#[derive(sqlx::FromRow)] struct A;", "sqlx"),
        ("src/discord/features/a.rs", "use crate::service::Row;", "nothing of store"),
        ("src/discord/delivery/a.rs", "use crate::store::Store;", "hold the Store"),
        ("src/web/a.rs", "use crate::service::Database;", "hold the Store"),
    ] {
        let faults = faults_with(&[(file, text)]);
        assert!(matches!(&faults[..], [fault] if fault.contains(words)), "{text}: {faults:?}");
    }
}

#[test]
fn circles_are_found_through_reexports_inline_paths_and_macros() {
    let parent = ("src/app/mod.rs", "mod a; mod b; pub use a::A; pub use b::*;");
    let a = ("src/app/a.rs", "pub struct A(super::B);");
    assert_no_faults(&faults_with(&[parent, a, ("src/app/b.rs", "pub struct B;")]));
    for text in [
        "use super::A;",
        "use super::*; impl A {}",
        "fn f() { crate::app::A::new(); }",
        "mod inner { use super::super::A as Renamed; }",
        "macro_rules! m { () => { $crate::app::A } }",
    ] {
        assert_eq!(
            faults_with(&[parent, a, ("src/app/b.rs", &format!("pub struct B; {text}"))]),
            ["a circle: src/app/a.rs -> src/app/b.rs (B) -> src/app/a.rs (A)"],
        );
    }
    for text in ["fn f(_: a::A) {}", "pub use a::A; fn f(_: A) {}"] {
        let faults = faults_with(&[
            ("src/app/mod.rs", &format!("mod a; ids!(Id); {text}")),
            ("src/app/a.rs", "pub struct A(super::b::B);"),
            ("src/app/b.rs", "pub struct B(super::Id);"),
        ]);
        let circle = "src/app/a.rs -> src/app/b.rs (B) -> src/app/mod.rs (Id) -> src/app/a.rs (A)";
        assert_eq!(faults, [format!("a circle: {circle}")]);
    }
}
