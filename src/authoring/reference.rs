//! The reference pages, in Markdown, from the same annotations and declarations that editors are given.

use serde_json::Value;

use super::annotations::{Block, Class, Payloads, handlers};
use super::{Files, schema};
use crate::content::{Content, Library};

/// By file name. Each pack that builds on no other has a page for its libraries.
pub fn pages(api: &[Class], library: &Library, content: &Content) -> Files {
    let foundations = library.packs.iter().filter(|(_, requires)| requires.is_empty());
    let mut pages: Files =
        foundations.filter_map(|(it, _)| Some((format!("{it}.md"), libraries(it, content)?))).collect();
    pages.insert("lua.md".into(), lua(api));
    pages.insert("events.md".into(), events(library, content));
    pages.insert("yaml.md".into(), yaml(library, content));
    pages
}

fn lua(api: &[Class]) -> String {
    let sections = api.iter().map(|class| format!("\n## {}\n{}", class.name, members(class.blocks.iter())));
    format!("# Lua reference\n\nThe engine's API. A `?` marks what may be nil.\n{}", sections.collect::<String>())
}

/// The scripts at the top of a pack's folder that offer functions.
fn libraries(pack: &str, content: &Content) -> Option<String> {
    let mut text = String::new();
    for (path, file) in &content.sources.files {
        let name = path.strip_prefix(&format!("scripts/{pack}/")).and_then(|name| name.strip_suffix(".lua"));
        let Some(name) = name.filter(|name| !name.contains('/')) else { continue };
        let blocks = Block::read_all(&file.text);
        let classes: Vec<_> = blocks.iter().filter_map(Block::declares).collect();
        let functions = members(blocks.iter().filter(|it| it.owner() == Some(name)));
        if functions.is_empty() {
            continue;
        }
        let summary: Vec<_> = file.text.lines().map_while(|line| line.strip_prefix("-- ")).collect();
        text += &format!("\n## {pack}.{name}\n{}{functions}", paragraph(&summary.join(" ")));
        for class in classes {
            let own = blocks.iter().filter(|it| it.declares().or(it.owner()) == Some(class));
            text += &format!("\n### {class}\n{}", members(own));
        }
    }
    let head = format!(
        "# The `{pack}` libraries\n\nLoad each with `require(\"{pack}.NAME\")`. A `?` marks what may be nil.\n"
    );
    (!text.is_empty()).then(|| head + &text)
}

/// What some blocks say of their class, then their fields, then their functions.
fn members<'a>(blocks: impl Iterator<Item = &'a Block>) -> String {
    let (functions, classes): (Vec<_>, Vec<_>) = blocks.partition(|it| it.function.is_some());
    let introduction = classes.iter().map(|class| {
        let parent =
            class.tags("class").filter_map(|it| it.split_once(": ")).map(|(_, it)| format!(" It extends `{it}`."));
        let alias = class.tags("alias").map(|it| format!(" It stands for `{}`.", named(it).1));
        paragraph(&(class.prose() + &parent.chain(alias).collect::<String>()))
    });
    let fields = classes.iter().flat_map(|class| class.tags("field")).map(named);
    let fields = fields.filter(|(name, ..)| !name.starts_with('[') && !matches!(*name, "private" | "package"));
    introduction.collect::<String>()
        + &table(["Field", "Type", "Meaning"], fields.map(|(name, holds, note)| [code(name), code(holds), note.into()]))
        + &table(["Function", "Returns", "Does"], functions.into_iter().map(function))
}

fn function(block: &Block) -> [String; 3] {
    let (name, parameters) =
        block.function.as_deref().and_then(|it| it.strip_suffix(')')?.split_once('(')).unwrap_or_default();
    let annotated: Vec<_> = block.tags("param").map(named).collect();
    let typed = parameters.split(", ").map(|parameter| match annotated.iter().find(|it| it.0 == parameter) {
        Some((_, holds, _)) => format!("{parameter}: {holds}"),
        None => parameter.into(),
    });
    let returns =
        block.tags("return").map(split_type).map(|(holds, note)| format!("`{holds}` {note}").trim().to_string());
    let notes = annotated.iter().filter(|it| !it.2.is_empty()).map(|(name, _, note)| format!(" `{name}`: {note}."));
    [code(&format!("{name}({})", list(typed))), list(returns), block.prose() + &notes.collect::<String>()]
}

/// `name type note`.
fn named(tag: &str) -> (&str, &str, &str) {
    let (name, rest) = tag.split_once(' ').unwrap_or((tag, ""));
    let (holds, note) = split_type(rest);
    (name, holds, note)
}

/// A type ends at the first space that is outside brackets and follows no colon.
fn split_type(text: &str) -> (&str, &str) {
    let mut depth = 0;
    let end = text.char_indices().find(|&(at, c)| {
        depth += i32::from("([{<".contains(c)) - i32::from(")]}>".contains(c));
        c == ' ' && depth == 0 && !text[..at].ends_with(':')
    });
    end.map_or((text, ""), |(at, _)| (&text[..at], &text[at + 1..]))
}

fn events(library: &Library, content: &Content) -> String {
    let payloads = Payloads::read(content);
    let mut text = String::from(
        "# Events reference\n\nEach pack's events, as it declares them. A handler is heard by that field of the payload and\n\
         its attachments or, if it holds a cell, by all within the ruleset's `earshot`. Anyone hears `on_any_EVENT`.\n\
         A payload keeps the numbers of the event that it was made as.\n",
    );
    for pack in &content.packs {
        let declared = library.declarations.iter().filter(|it| it.pack == *pack && &*it.heading == "event");
        let rows = declared.filter_map(|it| content.events.get_key_value(&it.id)).map(|(name, event)| {
            let heard = handlers(name, event)
                .take(event.heard_by.len())
                .map(|(role, it)| format!("`{it}` ({})", role.trim_matches('`')));
            let numbers = event.numbers.iter().map(|(name, start, unit)| format!("`{name}` {}", unit.show(*start)));
            [code(name), event.description.to_string(), list(heard), code(&payloads.class_of(name)), list(numbers)]
        });
        let rows = table(["Event", "When", "Handlers", "Payload", "Numbers"], rows);
        text += &if rows.is_empty() { rows } else { format!("\n## {pack}\n{rows}") };
    }
    text
}

fn yaml(library: &Library, content: &Content) -> String {
    let mut text = String::from("# YAML reference\n\n## What the engine reads\n");
    let schemas = schema::engine_schemas();
    for (title, schema) in schemas.values().filter_map(|it| Some((it["title"].as_str()?, it))) {
        let fields = schema["properties"].as_object().into_iter().flatten();
        text += &format!("\n### {title}\n{}", paragraph(schema["description"].as_str().unwrap_or_default()));
        text += &table(["Field", "Meaning"], fields.map(|(name, field)| [code(name), meaning(field, &schemas)]));
    }

    text += "\n## Kinds\n\nA field is there only while the pack that adds it is loaded.\n";
    let declarations = |heading: &'static str, id: &str| {
        let all =
            library.declarations.iter().filter(|it| &*it.heading == heading && it.id.rsplit('.').next() == Some(id));
        let mut found: Vec<_> = all.collect();
        found.sort_by_key(|it| it.id.contains('.'));
        found
    };
    for (id, kind) in &content.kind_details {
        let declared = declarations("kind", id);
        let Some(first) = declared.first() else { continue };
        let parent = content.kinds[id].iter().nth_back(1).map(|it| format!(" It extends [`{it}`](#{it})."));
        let description = first.body.get("description").map_or("", |_| kind.description.trim());
        text += &format!(
            "\n### {id}\n{}",
            paragraph(&format!("{description} From `{}`.{}", first.pack, parent.unwrap_or_default()))
        );
        let rows = kind.fields.iter().filter_map(|(name, field)| {
            let source = declared.iter().find(|it| it.body.get("fields").is_some_and(|all| all.get(name).is_some()))?;
            let default =
                field.default.as_ref().map(|it| code(&schema::flow(it))).or(field.required.then(|| "required".into()));
            let added = if source.pack == first.pack { String::new() } else { source.pack.to_string() };
            Some([code(name), field.holds.name(), default.unwrap_or_default(), added, field.description.to_string()])
        });
        text += &table(["Field", "Type", "Default", "Added by", "Meaning"], rows);
    }

    let rows = content.stats.iter().filter_map(|(name, stat)| {
        let first = *declarations("stat", name).first()?;
        let base = first.body.get("base").and_then(|it| it.scalar_text()).map_or("`0`".into(), |it| code(&it));
        let (of, pool) = (stat.of.as_deref().unwrap_or("all"), if stat.is_pool { " It is a pool." } else { "" });
        Some([code(name), first.pack.to_string(), of.into(), base, format!("{}{pool}", stat.description)])
    });
    text + "\n## Stats\n" + &table(["Stat", "Pack", "Of", "Base", "Meaning"], rows)
}

/// A field's description, and its values if they are few.
fn meaning(field: &Value, schemas: &serde_json::Map<String, Value>) -> String {
    let values = field["list_of"].as_str().and_then(|name| schemas.get(name)).unwrap_or(field)["enum"].as_array();
    let values = values.map(|all| format!(" Values: {}.", list(all.iter().filter_map(Value::as_str).map(code))));
    format!("{}{}", field["description"].as_str().unwrap_or_default(), values.unwrap_or_default())
}

/// Nothing, without rows.
fn table<const N: usize>(head: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let line = |row: [String; N]| {
        format!("| {} |\n", row.map(|it| it.trim().replace('|', "\\|").replace('\n', " ")).join(" | "))
    };
    let body: String = rows.map(line).collect();
    if body.is_empty() { body } else { format!("\n{}|{}\n{body}", line(head.map(String::from)), "---|".repeat(N)) }
}

fn paragraph(text: &str) -> String {
    if text.trim().is_empty() { String::new() } else { format!("\n{}\n", text.trim()) }
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

fn code(text: &str) -> String {
    format!("`{text}`")
}
