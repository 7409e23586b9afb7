//! A fight, and the things in it, as JSON.

use serde_json::{Map, Value as Json, json};

use crate::content::{Binding, Color, Look, Trigger};
use crate::script::{Entry, EntryKind, Motion, PanelItem, Sight, View};
use crate::session::{Action, Inspection, Piece, Session};
use crate::world::{EntityId, Name, Value};

/// Its label, or else `#` and its number. Either lasts for the whole fight, and a command can use it.
pub fn name(session: &Session, id: EntityId) -> Name {
    session.label(id).unwrap_or_else(|| id.to_string().into())
}

pub fn names(session: &Session, ids: impl IntoIterator<Item = EntityId>) -> Json {
    ids.into_iter().map(|id| json!(name(session, id))).collect()
}

fn question(session: &Session) -> Json {
    let asked =
        |it: &crate::Question| json!({"actor": session.handle_of(it.actor), "text": it.text, "options": it.options});
    session.question().map_or(Json::Null, asked)
}

/// What a game needs after each change, and is quick to give.
pub fn status(session: &Session) -> Json {
    let player = session.player();
    json!({
        "tick": session.now(),
        "outcome": session.outcome(),
        "question": question(session),
        "player": player.map(|it| name(session, it)),
        "ready": player.is_some_and(|it| session.is_ready(it)) && session.question().is_none(),
    })
}

pub fn state(session: &Session) -> Json {
    let world = session.world();
    let actors: Map<_, _> = world.labels.iter().map(|(label, id)| (label.to_string(), entity(session, *id))).collect();
    let metrics = Value::map(world.metrics.parts.iter().map(|(name, it)| (name.clone(), Value::number(it.total))));
    let mut state = json!({
        "tick": session.now(),
        "hash": format!("{:016x}", session.hash()),
        "outcome": world.outcome,
        "question": question(session),
    });
    (state["actors"], state["metrics"]) = (actors.into(), metrics.to_json());
    state
}

fn entity(session: &Session, id: EntityId) -> Json {
    let (world, content) = (session.world(), session.content());
    let Ok(found) = world.get(id) else { return json!(null) };
    let stats = content
        .stats
        .keys()
        .filter_map(|name| Some((name.to_string(), Value::number(session.stat(id, name)?).to_json())));
    let is_automatic = |id: &EntityId| {
        world
            .get(*id)
            .is_ok_and(|it| content.definition_of(found).is_ok_and(|host| host.automatic.contains(&it.definition)))
    };
    json!({
        "is": content.definition_of(found).map(|definition| &definition.id).ok(),
        "at": found.at,
        "next_turn": session.next_turn(id).map(|wait| session.now() + wait),
        "stats": stats.collect::<Map<_, _>>(),
        "attachments": found.attachments.iter().filter(|id| !is_automatic(id)).map(|id| entity(session, *id)).collect::<Vec<_>>(),
    })
}

/// Each cell is an index among the terrains.
pub fn map(session: &Session) -> Json {
    let (world, content) = (session.world(), session.content());
    let terrain = |key: &Name| {
        let definition = content.definitions.get(key);
        json!({"id": definition.map(|it| &it.id), "look": look(&Look::of(definition.and_then(|it| it.params.get("look"))))})
    };
    let grid = &world.grid;
    let cells: Vec<_> =
        grid.cells().map(|cell| grid.palette.iter().position(|it| Some(it) == grid.terrain(cell))).collect();
    json!({
        "width": grid.width,
        "height": grid.height,
        "terrains": grid.palette.iter().map(terrain).collect::<Json>(),
        "rows": cells.chunks(usize::from(grid.width).max(1)).collect::<Vec<_>>(),
    })
}

fn color(Color([red, green, blue]): Color) -> Json {
    json!([red, green, blue])
}

fn word(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

fn look(Look { glyph, color: tint, shape, sprite }: &Look) -> Json {
    let sprite = sprite.as_ref().map(|it| json!({"path": it.path, "area": it.area}));
    json!({"glyph": glyph, "color": color(*tint), "shape": word(shape), "sprite": sprite})
}

/// Under fog, it leaves out what the viewer's side does not see.
pub fn view(session: &Session, view: &View) -> Json {
    let is_seen = |id: EntityId| view.sight.as_ref().is_none_or(|it| !it.hidden.contains(&id));
    let (name, names) =
        (|id| name(session, id), |ids: &[EntityId]| names(session, ids.iter().copied().filter(|id| is_seen(*id))));
    let piece = |it: &Piece| json!({"entity": name(it.id), "name": session.name(it.id), "at": it.at, "size": it.size, "look": look(&it.look)});
    let meters = view.meters.iter().filter(|it| is_seen(it.entity)).map(|it| {
        json!({
            "entity": name(it.entity), "label": it.label, "value": it.value, "max": it.max, "text": it.text,
            "color": color(it.color), "on_board": it.on_board,
        })
    });
    let badges = view.badges.iter().filter(|it| is_seen(it.entity)).map(|it| {
        json!({"entity": name(it.entity), "label": it.label, "detail": it.detail, "glyph": it.glyph, "color": color(it.color)})
    });
    let overlays = view.overlays.iter().map(|it| {
        let cells = it.cells.iter().filter(|cell| view.sight.as_ref().is_none_or(|it| it.cells.contains(cell)));
        json!({"cells": cells.collect::<Vec<_>>(), "color": color(it.color), "glyph": it.glyph, "label": it.label})
    });
    let panels = view.panels.iter().filter(|it| !it.for_designer).map(
        |it| json!({"title": it.title, "text": it.text, "items": it.items.iter().map(panel_item).collect::<Json>()}),
    );
    let banners = view.banners.iter().map(|it| json!({"text": it.text, "detail": it.detail, "color": color(it.color)}));
    let turns = session.turn_order().into_iter().filter(|(id, _)| is_seen(*id));
    json!({
        "pieces": session.pieces().iter().filter(|it| is_seen(it.id)).map(piece).collect::<Json>(),
        "turn_order": turns.map(|(id, wait)| json!({"entity": name(id), "wait": wait})).collect::<Json>(),
        "meters": meters.collect::<Json>(),
        "badges": badges.collect::<Json>(),
        "overlays": overlays.collect::<Json>(),
        "panels": panels.collect::<Json>(),
        "banners": banners.collect::<Json>(),
        "round": view.round.as_ref().map(|it| json!({"number": it.number, "order": names(&it.order), "done": names(&it.done)})),
        "sight": view.sight.as_ref().map(sight),
    })
}

fn sight(Sight { side, cells, .. }: &Sight) -> Json {
    let mut cells: Vec<_> = cells.iter().collect();
    cells.sort();
    json!({"side": side, "cells": cells})
}

fn panel_item(it: &PanelItem) -> Json {
    json!({
        "label": it.label, "detail": it.detail, "state": word(it.state), "command": it.command, "row": it.row,
        "column": it.column, "level": it.level, "after": it.after, "after_any": it.after_any,
    })
}

pub fn action(Action { id, name, description, spec, options, refusal }: &Action) -> Json {
    let argument = |(it, is_optional): &(crate::Argument, bool)| {
        format!("{}{}", if *is_optional { "optional " } else { "" }, it.name())
    };
    let key = |Binding { trigger, ctrl, shift }: &Binding| {
        let key = if let Trigger::Key(key) = trigger { key.clone() } else { word(trigger) };
        format!("{}{}{key}", if *ctrl { "ctrl+" } else { "" }, if *shift { "shift+" } else { "" })
    };
    json!({
        "id": id, "name": name, "description": description, "options": options, "refusal": refusal,
        "takes": spec.takes.iter().map(argument).collect::<Json>(), "keys": spec.keys.iter().map(key).collect::<Json>(),
        "hold": spec.hold, "anytime": spec.anytime, "hidden": spec.hidden,
    })
}

pub fn inspection(session: &Session, it: &Inspection) -> Json {
    let stats =
        it.stats.iter().filter_map(|stat| Some((stat.name.to_string(), json!(stat.explanation.as_ref().ok()?.value))));
    let texts =
        |pairs: &[(Name, String)]| pairs.iter().map(|(name, text)| (name.to_string(), json!(text))).collect::<Json>();
    json!({
        "entity": name(session, it.id), "name": it.name, "kind": it.kind, "description": it.description,
        "at": session.position(it.id), "dormant": it.dormant, "stats": stats.collect::<Json>(),
        "params": texts(&it.params), "state": texts(&it.state),
        "timers": it.timers.iter().map(|(name, ticks)| (name.to_string(), json!(ticks))).collect::<Json>(),
        "attachments": it.attachments.iter().map(|it| inspection(session, it)).collect::<Json>(),
    })
}

/// None for an entry that only Pell's own tools read, or a line of the log that `side` did not see.
pub fn event(session: &Session, index: usize, entry: &Entry, side: Option<&str>) -> Option<Json> {
    let (kind, mut event) = match &entry.kind {
        EntryKind::Command => ("command", json!({})),
        EntryKind::Event => ("event", json!({})),
        EntryKind::Roll => ("roll", json!({})),
        EntryKind::Cancel => ("cancel", json!({})),
        EntryKind::Message(tint) => ("log", json!({"color": tint.map(color)})),
        EntryKind::Flash(cells, tint) => ("flash", json!({"cells": cells, "color": color(*tint)})),
        EntryKind::Float(cell, tint) => ("float", json!({"at": cell, "color": color(*tint)})),
        EntryKind::Motion(id, from, motion) => {
            let (kind, to) = match motion {
                Motion::Move(to) => ("move", Some(to)),
                Motion::Jab(to) => ("jab", Some(to)),
                Motion::Shot(to) => ("shot", Some(to)),
                Motion::Thrown => ("thrown", None),
                Motion::Vanish => ("vanish", None),
            };
            (kind, json!({"entity": name(session, *id), "from": from, "to": to}))
        }
        EntryKind::Change(_) | EntryKind::Observation(_) | EntryKind::Finding(..) => return None,
    };
    let text = side.map_or(Some(&*entry.text), |side| entry.text_for(side))?;
    let common = [("kind", json!(kind)), ("text", json!(text)), ("tick", json!(entry.tick)), ("index", json!(index))];
    common.into_iter().chain([("cause", json!(entry.cause))]).for_each(|(key, value)| event[key] = value);
    Some(event)
}
