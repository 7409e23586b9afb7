use std::sync::Arc;

use serde::Serialize;

use crate::content::{File, Problem, Problems};
use crate::session::{Error, Project, Scenario, Session};
use crate::world::{EntityId, Name, Value};

/// An entity that a script made up.
#[derive(Serialize)]
pub struct Generated {
    pub name: Name,
    pub description: String,
    /// Its definition and the fields in which it differs. Durations are in ticks, and percentages are fractions.
    pub fields: serde_json::Value,
}

/// Calls the `generate` of one of a ruleset's own rules `count` times, and removes each entity that it returns.
/// Without a ruleset, that of the default scenario is used.
pub fn generate(
    project: &Project,
    ruleset: Option<&str>,
    seed: Option<u64>,
    count: usize,
    mut take: impl FnMut(Generated),
) -> Result<(), Error> {
    let ruleset = project.ruleset_or_default(ruleset)?;
    let file = Arc::new(File::new("--ruleset", &serde_json::json!({"ruleset": ruleset}).to_string()));
    let scenario = Scenario::read_all(&file, &mut Problems::default()).pop();
    let (content, setup) = project.prepare(&scenario.ok_or_else(|| Error::Refused("no such ruleset".into()))?, seed)?;
    let mut session = Session::start(content.clone(), &setup, false)?;

    let generator = session.last_with(EntityId::WORLD, "generate")?;
    let generator =
        generator.ok_or_else(|| Error::Refused(format!("no rule of `{ruleset}` has a `generate` function")))?;
    for _ in 0..count {
        let Value::Entity(id) = session.call_function(generator, "generate")? else {
            return Err(Error::Script(Problem::new("`generate` returned no entity; return what `pell.spawn` gives")));
        };
        let entity = session.world().get(id).map_err(Error::Refused)?.clone();
        let description = content.definition_of(&entity).and_then(|it| it.describe(&entity.overrides));
        let description = description.map_err(|message| Error::Script(Problem::new(message)))?;
        let name = content.name_of(&entity);
        let fields =
            Arc::unwrap_or_clone(entity.overrides).into_iter().chain([("is".into(), Value::Text(entity.definition))]);
        take(Generated { name, description, fields: Value::map(fields).to_json() });
        session.discard(id)?;
    }
    Ok(())
}
