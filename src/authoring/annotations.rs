//! Reads the `---` annotations of Lua source, and writes the engine's API as a file for the language server.

use std::collections::BTreeSet;

use include_dir::{Dir, include_dir};

use super::files::unpack;
use super::title;
use crate::content::{Content, Event};

static ENGINE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/lua_api");

/// The classes whose functions are the API: the name of each one's table in the engine's source, and in scripts.
const TABLES: [(&str, &str, &str); 8] = [
    ("Pell", "api", "pell"),
    ("Entity", "Entity", "Entity"),
    ("Definition", "Definition", "Definition"),
    ("Event", "Event", "Event"),
    ("Cell", "Cell", "Cell"),
    ("Grid", "grid", "pell.grid"),
    ("Future", "Future", "Future"),
    ("View", "View", "View"),
];

/// A run of `---` lines, and what it is about.
#[derive(Clone)]
pub struct Block {
    /// Without their dashes.
    lines: Vec<String>,
    /// As in `Entity:find(name)`.
    pub function: Option<String>,
}

/// A class or an alias, with its functions.
pub struct Class {
    pub name: String,
    pub blocks: Vec<Block>,
}

impl Block {
    /// Those at the left margin that are not internal.
    pub fn read_all(source: &str) -> Vec<Self> {
        let (mut blocks, mut lines) = (Vec::new(), Vec::new());
        for line in source.lines().chain([""]) {
            if let Some(comment) = line.strip_prefix("---") {
                lines.push(comment.to_string());
                continue;
            }
            let function = line.strip_prefix("function ").and_then(|rest| rest.split_inclusive(')').next());
            blocks.push(Self { lines: std::mem::take(&mut lines), function: function.map(String::from) });
        }
        blocks.retain(|it| it.function.is_some() || it.declares().is_some());
        let is_internal =
            |line: &String| ["@private", "@package", "@class (private)"].iter().any(|it| line.starts_with(it));
        blocks.retain(|it| !it.lines.iter().any(is_internal));
        blocks
    }

    /// What follows each `@tag`.
    pub fn tags<'a>(&'a self, tag: &'a str) -> impl Iterator<Item = &'a str> {
        self.lines.iter().filter_map(move |line| line.strip_prefix('@')?.strip_prefix(tag)?.strip_prefix(' '))
    }

    pub fn prose(&self) -> String {
        self.lines.iter().filter(|line| !line.starts_with('@')).map(|line| line.trim()).collect::<Vec<_>>().join(" ")
    }

    /// The name of its class or alias.
    pub fn declares(&self) -> Option<&str> {
        words(self.tags("class").chain(self.tags("alias")).next()?).next()
    }

    /// The table that its function is in.
    pub fn owner(&self) -> Option<&str> {
        self.function.as_ref()?.split_once(['.', ':']).map(|(owner, _)| owner)
    }

    /// Its function as `name`, with the same parameters.
    fn renamed(&self, name: &str) -> Self {
        let function =
            self.function.as_ref().and_then(|it| it.split_once('(')).map(|(_, rest)| format!("{name}({rest}"));
        Self { function, ..self.clone() }
    }
}

/// The engine's classes that a script can come by.
pub fn engine_api() -> Vec<Class> {
    let source: String =
        unpack(&ENGINE).into_values().chain([include_str!("script.lua").replace("\r\n", "\n")]).collect();
    let blocks = Block::read_all(&source);
    let mut names: Vec<String> = TABLES.iter().map(|(class, ..)| *class).chain(["Script"]).map(String::from).collect();
    let mut classes: Vec<Class> = Vec::new();
    while let Some(name) = names.get(classes.len()).cloned() {
        let mut own: Vec<_> = blocks.iter().filter(|it| it.declares() == Some(&name)).cloned().collect();
        if let Some((_, table, public)) = TABLES.iter().find(|(class, ..)| *class == name) {
            own.extend(borrowed(&source, table, &blocks).map(|(field, it)| it.renamed(&format!("{public}.{field}"))));
            own.extend(blocks.iter().filter(|it| it.owner() == Some(table)).map(|it| Block {
                function: it.function.as_ref().map(|function| function.replacen(table, public, 1)),
                ..it.clone()
            }));
        }
        for word in own.iter().flat_map(|it| &it.lines).filter(|line| line.starts_with('@')).flat_map(|it| words(it)) {
            if !names.iter().any(|known| known == word) && blocks.iter().any(|it| it.declares() == Some(word)) {
                names.push(word.into());
            }
        }
        classes.push(Class { name, blocks: own });
    }
    classes
}

/// The functions that a table takes from other modules, as in `local grid = { relocate = placement.relocate }`.
fn borrowed<'a>(source: &'a str, table: &str, blocks: &'a [Block]) -> impl Iterator<Item = (&'a str, &'a Block)> {
    let fields = source.split(&format!("\nlocal {table} = {{")).nth(1).and_then(|rest| rest.split('}').next());
    fields.unwrap_or_default().split(',').filter_map(|field| {
        let (name, value) = field.trim().split_once(" = ")?;
        let is_it =
            |it: &&Block| it.function.as_ref().is_some_and(|function| function.split('(').next() == Some(value));
        Some((name, blocks.iter().find(is_it)?))
    })
}

/// The API, and a field of `Script` for each handler of the packs' events.
pub fn meta_file(api: &[Class], content: &Content) -> String {
    let mut text = String::from("---@meta\n");
    for class in api {
        for block in &class.blocks {
            text += &block.lines.iter().map(|line| format!("\n---{line}")).collect::<String>();
            text += &match (&block.function, TABLES.iter().find(|(name, ..)| *name == class.name)) {
                (Some(function), _) => format!("\nfunction {function} end\n"),
                (None, Some((name, _, public))) if name == public => format!("\nlocal {name} = {{}}\n"),
                (None, Some((.., public))) => format!("\n{public} = {{}}\n"),
                (None, None) => "\n".into(),
            };
        }
    }
    text += "\n---@class Script\n";
    let payloads = Payloads::read(content);
    for (name, event) in &content.events {
        let (class, description) = (payloads.class_of(name), event.description.replace('\n', " "));
        for (role, handler) in handlers(name, event) {
            text += &format!(
                "---@field {handler} (fun(self: Entity, event: {class}): any)? Heard by {role}. {description}\n"
            );
        }
    }
    // What a library's `script` function takes, such as an `ActionScript`, has the hooks and handlers too.
    let declared = payloads.blocks.iter().filter_map(Block::declares);
    for class in declared.filter(|name| name.ends_with("Script") && *name != "Script") {
        text += &format!("\n---@class {class}: Script\n");
    }
    text
}

/// A pack's script, with the table that it returns made a class, as only those have their fields checked.
pub fn library_file(module: &str, source: &str) -> String {
    let table = source.lines().next_back().and_then(|line| line.strip_prefix("return ")).unwrap_or_default();
    let declaration = format!("\nlocal {table} = {{");
    source.replacen(&declaration, &format!("\n---@class {module}{declaration}"), 1)
}

/// Each with who hears the event through it, in the order that they do.
pub fn handlers(name: &str, event: &Event) -> impl Iterator<Item = (String, String)> {
    let named = event.heard_by.iter().map(|(role, handler)| (format!("`{role}`"), handler.to_string()));
    named.chain([("anyone".into(), format!("on_any_{name}"))])
}

/// Tells the class of an event's payload from the variable that makes or emits it in the packs' scripts.
pub struct Payloads<'a> {
    scripts: Vec<&'a str>,
    blocks: Vec<Block>,
}

impl<'a> Payloads<'a> {
    pub fn read(content: &'a Content) -> Self {
        let scripts: Vec<_> = content.sources.files.values().filter(|it| it.is_script()).map(|it| &*it.text).collect();
        Self { blocks: scripts.iter().flat_map(|text| Block::read_all(text)).collect(), scripts }
    }

    pub fn class_of(&self, event: &str) -> String {
        let classes: BTreeSet<_> =
            self.blocks.iter().filter_map(|it| it.tags("class").next()?.strip_suffix(": Event")).collect();
        let calls = [":emit", " = pell.event", " = pell.event_type"].map(|call| format!("{call}(\"{event}\""));
        let in_script = |text: &&str| {
            let variable = calls.iter().find_map(|call| words(text.split_once(call)?.0).next_back())?;
            let tag = format!("---@param {variable} ");
            let annotated = text.split(&tag).skip(1).filter_map(|it| words(it).next());
            annotated.map(String::from).chain([title(variable)]).find(|class| classes.contains(&**class))
        };
        self.scripts.iter().find_map(in_script).unwrap_or_else(|| "Event".into())
    }
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
