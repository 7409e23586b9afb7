//! What each method does. Most are one call of the Rust interface.

use std::collections::BTreeMap;
use std::path::Path;

use base64::Engine;
use serde_json::{Value as Json, json};

use super::params::{Params, entity_named, needed};
use super::{Failure, Fight, Server, shown};
use crate::content::unknown;
use crate::session::{Error, Loaded, Project, Save, Scenario, Session, Setting, Until};

type Answer = Result<Json, Failure>;
type Method = fn(&mut Server, &Params) -> Answer;

/// Goes up when a change would break a client.
const VERSION: u64 = 1;
const MAX_SNAPSHOTS: usize = 10_000;

/// Each with its parameters.
pub const METHODS: [(&str, &str, Method); 26] = [
    ("open", "root", open),
    ("check", "", |server, _| Ok(json!({"problems": server.project().check()}))),
    ("start", "scenario seed set", start),
    ("restart", "seed", restart),
    ("control", "actors", control),
    ("await_turn", "actor", await_turn),
    ("advance", "ticks held", advance),
    ("step", "held", step),
    ("submit", "actor command", submit),
    ("answer", "option", |server, params| change(server, |it| Ok(it.answer(params.needed_text("option")?)?))),
    ("set_stat", "entity stat value", set_stat),
    ("actions", "actor", actions),
    ("commands", "actor", commands),
    ("aim", "actor command", aim),
    ("status", "", |server, _| change(server, |_| Ok(()))),
    ("state", "", |server, _| Ok(shown::state(&server.fight()?.session))),
    ("map", "", |server, _| Ok(shown::map(&server.fight()?.session))),
    ("view", "actor", view),
    ("inspect", "entity", inspect),
    ("events", "side", events),
    ("picture", "path", picture),
    ("snapshot", "name", snapshot),
    ("restore", "name seed", restore),
    ("save", "path", save),
    ("load", "path save", load),
    ("reload", "", reload),
];

/// Does something to the fight, and tells how it then stands.
fn change(server: &mut Server, act: impl FnOnce(&mut Session) -> Result<(), Failure>) -> Answer {
    let session = &mut server.fight()?.session;
    act(session).map(|()| shown::status(session))
}

fn open(server: &mut Server, params: &Params) -> Answer {
    if let Some(root) = params.text("root")? {
        if !["content", "scripts"].iter().any(|it| Path::new(root).join(it).is_dir()) {
            return Err(Failure::file(format!("{root} is not a project; name the folder that holds content/")));
        }
        // The game may change its working folder later.
        server.root = Some(std::path::absolute(root).unwrap_or(root.into()));
    }
    (server.project, server.fight) = (None, None);
    let listed = |it: &Scenario| json!({"id": it.id, "name": it.name, "description": it.description});
    let scenarios: Json = server.project().listed_scenarios().iter().map(listed).collect();
    Ok(json!({"protocol": VERSION, "version": env!("CARGO_PKG_VERSION"), "scenarios": scenarios}))
}

fn start(server: &mut Server, params: &Params) -> Answer {
    let own: Result<Vec<Setting>, _> = params.texts("set")?.unwrap_or_default().into_iter().map(str::parse).collect();
    let settings = [server.settings.clone(), own.map_err(Failure::wrong_params)?].concat();
    let (seed, project) = (params.count("seed")?.or(server.seed), server.project());
    let scenario =
        params.text("scenario")?.map_or_else(|| project.default_scenario(), |name| project.scenario(name))?;
    let scenario = scenario.with(&settings)?;
    let session = project.start(&scenario, seed)?;
    Ok(begin(server, scenario, session))
}

fn begin(server: &mut Server, scenario: Scenario, session: Session) -> Json {
    let mut answer = shown::status(&session);
    answer["name"] = json!(scenario.name);
    answer["description"] = json!(scenario.description);
    answer["players"] = shown::names(&session, session.players());
    let ruleset = session.content().definitions.get(&session.content().ruleset);
    answer["time"] = ruleset.and_then(|it| it.params.get("time")).map_or(Json::Null, |it| it.to_json());
    server.fight = Some(Fight { scenario, session, unsent: 0, snapshots: BTreeMap::new() });
    answer
}

fn restart(server: &mut Server, params: &Params) -> Answer {
    let Fight { session, unsent, .. } = server.fight()?;
    let seed = params.count("seed")?.unwrap_or_else(|| session.world().random.seed);
    session.restart(seed)?;
    *unsent = 0;
    Ok(shown::status(session))
}

fn control(server: &mut Server, params: &Params) -> Answer {
    change(server, |session| {
        let party = match params.texts("actors")? {
            Some(names) => names.iter().map(|it| entity_named(it, session)).collect::<Result<_, _>>()?,
            None => session.players(),
        };
        Ok(session.control(&party)?)
    })
}

fn await_turn(server: &mut Server, params: &Params) -> Answer {
    let session = &mut server.fight()?.session;
    let named = params.entity("actor", session)?;
    match named {
        Some(actor) => drop(session.await_turn(actor)?),
        None => session.await_party(needed("actor", session.held())?)?,
    }
    let mut answer = shown::status(session);
    if let Some(actor) = named {
        answer["ready"] = json!(session.is_ready(actor) && session.question().is_none());
    }
    Ok(answer)
}

fn advance(server: &mut Server, params: &Params) -> Answer {
    change(server, |session| {
        let until = Until::Tick(session.now().saturating_add(needed("ticks", params.count("ticks")?)?));
        Ok(session.advance(until, params.entity("held", session)?.or(session.held()))?)
    })
}

fn step(server: &mut Server, params: &Params) -> Answer {
    change(server, |session| Ok(session.step(params.entity("held", session)?.or(session.held()))?))
}

fn submit(server: &mut Server, params: &Params) -> Answer {
    change(server, |session| {
        Ok(session.submit(params.actor(session)?, &session.parse(params.needed_text("command")?)?)?)
    })
}

fn set_stat(server: &mut Server, params: &Params) -> Answer {
    change(server, |session| {
        let (entity, value) = (needed("entity", params.entity("entity", session)?)?, params.number("value")?);
        Ok(session.set_stat(entity, params.needed_text("stat")?, needed("value", value)?)?)
    })
}

fn actions(server: &mut Server, params: &Params) -> Answer {
    let session = &server.fight()?.session;
    let actions = session.actions(params.actor(session)?)?;
    Ok(json!({"actions": actions.iter().filter(|it| !it.spec.for_designer).map(shown::action).collect::<Json>()}))
}

fn commands(server: &mut Server, params: &Params) -> Answer {
    let session = &server.fight()?.session;
    let legal = session.legal_commands(params.actor(session)?)?;
    let texts = legal.iter().map(|it| it.text(it.targets().map(|id| shown::name(session, id)), session.content()));
    Ok(json!({"commands": texts.collect::<Vec<_>>()}))
}

fn aim(server: &mut Server, params: &Params) -> Answer {
    let session = &server.fight()?.session;
    let (actor, command) = (params.actor(session)?, session.parse(params.needed_text("command")?)?);
    Ok(json!({
        "refusal": session.refusal(actor, &command)?,
        "cells": session.aim(actor, &command)?,
        "route": session.route(actor, &command)?,
    }))
}

fn view(server: &mut Server, params: &Params) -> Answer {
    let session = &server.fight()?.session;
    let viewer = params.entity("actor", session)?.or_else(|| session.player()).or(session.held());
    Ok(shown::view(session, &session.view(viewer)?))
}

fn inspect(server: &mut Server, params: &Params) -> Answer {
    let session = &server.fight()?.session;
    let inspection = session.inspect(needed("entity", params.entity("entity", session)?)?);
    Ok(inspection.map_or(Json::Null, |it| shown::inspection(session, &it)))
}

fn events(server: &mut Server, params: &Params) -> Answer {
    let (side, Fight { session, unsent, .. }) = (params.text("side")?, server.fight()?);
    let trace = session.trace();
    let first = trace.since(*unsent).next().map_or(*unsent, |(index, _)| index);
    let events: Json =
        trace.since(first).filter_map(|(index, entry)| shown::event(session, index, entry, side)).collect();
    let lost = first.saturating_sub(std::mem::replace(unsent, trace.end()));
    Ok(json!({"events": events, "lost": lost}))
}

/// Only a pack's own pictures, so that those that are built in can be had too.
fn picture(server: &mut Server, params: &Params) -> Answer {
    let (path, assets) = (params.needed_text("path")?, &server.project().library.sources.assets);
    let asset =
        assets.get(path).ok_or_else(|| Error::Unknown(unknown("picture", path, assets.keys().map(|it| &**it))))?;
    let bytes =
        asset.picture_size().and_then(|_| asset.bytes()).map_err(|flaw| Failure::file(format!("{path} {flaw}")))?;
    Ok(json!({"png": base64::engine::general_purpose::STANDARD.encode(bytes)}))
}

fn snapshot(server: &mut Server, params: &Params) -> Answer {
    let (name, Fight { session, snapshots, .. }) = (params.text("name")?.unwrap_or_default(), server.fight()?);
    if snapshots.len() >= MAX_SNAPSHOTS && !snapshots.contains_key(name) {
        return Err(Error::Refused(format!("there are {MAX_SNAPSHOTS} snapshots; use a name again")).into());
    }
    snapshots.insert(name.into(), session.snapshot());
    Ok(shown::status(session))
}

fn restore(server: &mut Server, params: &Params) -> Answer {
    let (name, Fight { session, snapshots, .. }) = (params.text("name")?.unwrap_or_default(), server.fight()?);
    let missing = || Error::Unknown(format!("there is no snapshot `{name}`; take one, and again after each reload"));
    let snapshot = snapshots.get(name).ok_or_else(missing)?;
    session.restore(&params.count("seed")?.map_or_else(|| snapshot.clone(), |seed| snapshot.reseeded(seed)));
    Ok(shown::status(session))
}

fn save(server: &mut Server, params: &Params) -> Answer {
    let Fight { session, scenario, .. } = server.fight()?;
    let save = Save::of(session, scenario);
    match params.text("path")? {
        Some(path) => {
            save.write(path.as_ref()).map(|()| json!({})).map_err(|error| format!("cannot write {path}: {error}"))
        }
        None => serde_json::to_string(&save).map(|text| json!({"save": text})).map_err(|error| error.to_string()),
    }
    .map_err(Failure::file)
}

fn load(server: &mut Server, params: &Params) -> Answer {
    let Loaded { scenario, session, gone, .. } = match params.text("save")? {
        Some(text) => {
            server.project().load_text(text, |reason| Error::Save(format!("cannot load this save: {reason}")))
        }
        None => server.project().load(params.needed_text("path")?),
    }?;
    let logged = session.trace().end();
    let mut answer = begin(server, scenario, session);
    server.fight()?.unsent = logged;
    answer["gone"] = json!(gone);
    Ok(answer)
}

/// If the files do not load, the fight and the project stay as they were.
fn reload(server: &mut Server, _: &Params) -> Answer {
    let project = server.root.as_ref().map_or_else(Project::built_in, Project::open);
    let mut answer = json!({"gone": []});
    if let Some(Fight { scenario, session, snapshots, .. }) = &mut server.fight {
        let gone = project.reload(scenario, session)?;
        snapshots.clear();
        answer = shown::status(session);
        answer["gone"] = json!(gone);
    }
    server.project = Some(project);
    Ok(answer)
}
