//! Every declaration of every pack, for browsing.

use std::collections::BTreeMap;

use crate::content::{Content, Location, Node, Origin, Problem, Problems};
use crate::session::Project;
use crate::world::{Fields, Name};

const MOST_USES: usize = 40;

/// One declaration, or one of the packs' scenarios.
pub struct Article {
    pub id: Name,
    pub heading: Name,
    pub pack: Name,
    pub description: String,
    /// Its key in the running content, if instances of it can be made there.
    pub key: Option<Name>,
    pub script: Option<String>,
    pub origin: Origin,
    /// The keys from the top of its document down to its body.
    pub(super) path: Vec<Name>,
    pub(super) body: Node,
}

pub fn articles(project: &Project, running: Option<&Content>) -> Vec<Article> {
    let declared =
        project.library.declarations.iter().filter(|it| project.library.packs.contains_key(&it.pack)).map(|it| {
            let definition =
                running.and_then(|content| content.definitions.get(&*format!("{}.{}.{}", it.pack, it.heading, it.id)));
            let written = || it.body.get("description").and_then(Node::scalar_text).unwrap_or_default().to_string();
            Article {
                id: it.id.clone(),
                heading: it.heading.clone(),
                pack: it.pack.clone(),
                description: definition.and_then(|it| it.describe(&Fields::new()).ok()).unwrap_or_else(written),
                key: definition.filter(|it| !it.is_abstract && it.kind() != "ruleset").map(|it| it.key.clone()),
                script: it
                    .body
                    .get("script")
                    .and_then(Node::scalar_text)
                    .map(|script| format!("scripts/{}/{script}", it.pack)),
                origin: it.origin.clone(),
                path: vec![it.heading.clone(), it.id.clone()],
                body: it.body.clone(),
            }
        });
    let scenarios = project.listed_scenarios().into_iter().map(|it| Article {
        id: it.id.rsplit('/').next().and_then(|name| name.split('.').next()).unwrap_or_default().into(),
        heading: "scenario".into(),
        pack: it.node.origin.pack().unwrap_or_default().into(),
        description: it.description,
        key: None,
        script: None,
        origin: it.node.origin.clone(),
        path: Vec::new(),
        body: it.node,
    });
    declared.chain(scenarios).collect()
}

/// Fills in the fields that descriptions quote, for the packs that the fight does not load. Each of those has to be
/// resolved for this, which is too slow to do while a number is being dragged.
pub fn fill_in_descriptions(articles: &mut [Article], project: &Project) {
    let (library, mut resolved) = (&project.library, BTreeMap::new());
    for article in articles.iter_mut().filter(|it| it.description.contains('{') && &*it.heading != "scenario") {
        let resolve =
            || library.resolve_packs(library.with_patched(&article.pack), Name::default(), &mut Problems::default());
        let (pack, id) = article.id.split_once('.').unwrap_or((&article.pack, &article.id));
        let key = format!("{pack}.{}.{id}", article.heading);
        let definition = resolved.entry(article.pack.clone()).or_insert_with(resolve).definitions.get(&*key);
        // An abstract definition may leave a field to its children.
        let vague = || article.description.replace('{', "its ").replace('}', "").replace('_', " ");
        article.description = definition.and_then(|it| it.describe(&Fields::new()).ok()).unwrap_or_else(vague);
    }
}

impl Article {
    /// Whether it has every word of a query, in its id, kind, pack or description.
    pub fn matches(&self, query: &str) -> bool {
        let text =
            format!("{} {} {} {} {}", self.id, self.id.replace('_', " "), self.heading, self.pack, self.description)
                .to_lowercase();
        query.to_lowercase().split_whitespace().all(|word| text.contains(word))
    }

    /// The lines of YAML and Lua that name it, in its own pack and those that require it.
    pub fn uses(&self, project: &Project) -> Vec<Location> {
        let own = self.origin.problem("").location;
        let can_see = |pack: &str| project.library.with_requirements([&pack.into()]).contains(&self.pack);
        let files = project
            .library
            .sources
            .files
            .values()
            .filter(|file| file.text.contains(&*self.id) && file.pack().is_some_and(can_see));
        let uses = files.flat_map(|file| {
            let lines = file.text.lines().zip(1..).filter(|(line, _)| self.is_named_in(line, file.is_script()));
            lines.filter_map(|(_, number)| Problem::at(file, number, None, "").location).map(|location| *location)
        });
        uses.filter(|it| own.as_ref().is_none_or(|own| (&own.file, own.line) != (&it.file, it.line)))
            .take(MOST_USES)
            .collect()
    }

    fn is_named_in(&self, line: &str, is_script: bool) -> bool {
        let line = line.trim_start();
        if is_script {
            let mut quoted = line.split('"').skip(1).step_by(2).filter_map(|text| text.rsplit('.').next());
            let is_handled = &*self.heading == "event"
                && ["on_", "on_any_"].iter().any(|it| line.starts_with(&format!("{it}{} =", self.id)));
            return is_handled
                || (!line.starts_with("--") && !line.contains("require(") && quoted.any(|name| *name == *self.id));
        }
        let is_prose = ["#", "description:", "name:", "script:"].iter().any(|start| line.starts_with(start));
        !is_prose && line.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| *word == *self.id)
    }
}
