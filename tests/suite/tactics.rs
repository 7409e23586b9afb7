//! Parties, questions and declared tags, where a scenario cannot reach: in the library, in studies and in `check`.

use pell::{Error, Project, Until};

use crate::support::{Folder, actor, assert_holds, give, health, log_of};

const GAMBLE: &str = "\
ruleset: table
rolls: {gamble: [7]}
map: H.a
actors: {H: {is: fighter, abilities: [gamble]}, a: hunter}
";

/// Two heroes deal 1 each a turn, and the foe has 6 health and strikes back for 1.
const PAIR: &str = "\
ruleset: table
dice: min
map: HaG
player: [H, G]
actors:
  H: {is: fighter, abilities: [parry]}
  G: {is: fighter, abilities: [{is: three_darts, damage: 2}]}
  a: {is: hunter, stats: {max_hp: 6}}
";

#[test]
fn a_question_refuses_a_wrong_answer_and_comes_back_with_a_snapshot() {
    let mut session = Folder::with_table(GAMBLE).start("fight.yaml").unwrap();
    give(&mut session, "H", "gamble").unwrap();
    let (asking, hash) = (session.snapshot(), session.hash());
    assert!(matches!(session.answer("gren"), Err(Error::Refused(reason)) if reason.contains("`green`")));
    session.advance(Until::Tick(5000), None).unwrap();
    assert_eq!((session.now(), session.hash()), (0, hash));

    ["red", "yes"].iter().for_each(|option| session.answer(option).unwrap());
    assert!(session.question().is_none() && session.answer("yes").is_err());
    assert_eq!(log_of(&session), ["The die shows 7."], "once, though the command ran three times");
    session.restore(&asking);
    assert_eq!(session.question().unwrap().options, ["red", "green", "blue"]);
}

#[test]
fn a_question_outlives_a_save_and_an_edit_of_its_script() {
    let folder = Folder::with_table(GAMBLE);
    let mut session = folder.start("fight.yaml").unwrap();
    give(&mut session, "H", "gamble").unwrap();
    let project = Project::open(folder.root());
    session.save(&project.scenario("fight.yaml").unwrap(), folder.path("save.json")).unwrap();

    folder.replace("scripts/table/gamble.lua", r#"action.actor:ask("Sure?")"#, r#"action.actor:set_stat("hp", 9)"#);
    let mut loaded = Project::open(folder.root()).load(folder.path("save.json")).unwrap().session;
    assert_eq!(loaded.question().unwrap().text, "Which colour?");
    loaded.answer("blue").unwrap();
    assert_eq!((loaded.question().is_none(), health(&loaded, "H")), (true, 9.0));
}

#[test]
fn a_script_that_fails_after_the_answer_leaves_the_question_waiting() {
    let folder = Folder::with_table(GAMBLE);
    folder.replace("scripts/table/gamble.lua", r#"action.actor:ask("Sure?")"#, r#"assert(self.state.color == "red")"#);
    let mut session = folder.start("fight.yaml").unwrap();
    give(&mut session, "H", "gamble").unwrap();
    assert!(matches!(session.answer("blue"), Err(Error::Script(_))));
    session.answer("red").unwrap();
    assert_eq!(session.next_turn(actor(&session, "H")), Some(1000));
}

#[test]
fn control_follows_the_turn() {
    let mut session = Folder::with_table(&PAIR.replace("[parry]", "[]")).start("fight.yaml").unwrap();
    let party = session.players();
    session.control(&party).unwrap();
    let mut order = Vec::new();
    for _ in 0..4 {
        session.await_turn(session.player().unwrap()).unwrap();
        order.push(session.player().unwrap());
        session.submit(session.player().unwrap(), &session.parse("wait").unwrap()).unwrap();
    }
    assert_eq!(order, [party[0], party[1], party[0], party[1]]);
}

#[test]
fn a_study_stands_in_for_the_whole_party_and_answers_its_questions() {
    let folder = Folder::with_table(PAIR);
    let results = folder.pell(&["sim", "fight.yaml", "-n", "3", "--json"]).json();
    assert_eq!(results["outcomes"]["player"]["rate"], 1.0, "{results}");
    let report = folder.pell(&["run", "fight.yaml", "--play-on", "--json"]).json();
    // Three darts deal 6 at once, and the parry stops every blow before that.
    assert_eq!((&report["tick"], &report["actors"]["H"]["stats"]["hp"]), (&0.into(), &30.into()), "{report}");
}

#[test]
fn a_playtest_weighs_the_abilities_of_each_of_the_party() {
    let folder = Folder::with_table(&PAIR.replace("ruleset: table", "ruleset: in_rounds"));
    let report = folder.pell(&["playtest", "fight.yaml", "-n", "2", "--json"]).json();
    let ids: Vec<_> = report["abilities"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap()).collect();
    assert!(ids.contains(&"parry") && ids.contains(&"three_darts"), "{ids:?}");
    for finding in report["findings"].as_array().unwrap() {
        let replay = folder.pell(&["test", finding["replay"].as_str().unwrap()]);
        assert_eq!(replay.status, 0, "{}", replay.stderr);
    }
}

#[test]
fn each_die_and_stat_is_in_the_explanation() {
    let folder = Folder::with_table(
        "ruleset: table\nrolls: {damage: [3, 1, 6, 4, 7]}\nmap: Ha\nsteps: [H: attack a]\n\
         actors: {a: dummy, H: {is: fighter, unarmed: {is: fists, damage: 4d6dl1+1d8+strength}, stats: {strength: 2}}}",
    );
    let text = folder.pell(&["run", "fight.yaml", "--explain"]).stdout;
    for part in ["for 22", "4d6dl1 rolls 13 (6, 4, 3; dropped 1)", "1d8 rolls 7", "strength adds 2"] {
        assert_holds(&text, part);
    }
}

#[test]
fn a_misspelt_tag_is_caught_only_in_a_pack_that_declares_its_tags() {
    let things = "kind: {core.actor: {fields: {resist: list of tag}}}\nactor: {slime: {resist: [posion]}}";
    let check = |tags: &str| {
        let pack = format!("pack: {{mine: {{requires: [core]{tags}}}}}\nruleset: {{mine: {{}}}}");
        Folder::new(&[("content/mine/pack.yaml", &pack), ("content/mine/things.yaml", things)]).pell(&["check"])
    };
    let declared = check(", tags: [poison]");
    assert_eq!(declared.status, 1);
    ["things.yaml:2", "unknown tag `posion`", "`poison`"].iter().for_each(|part| assert_holds(&declared.stderr, part));
    assert_eq!(check("").status, 0);
}

#[test]
fn a_slip_in_a_team_a_link_or_a_tag_is_named_with_what_to_write() {
    let run = |fight: &str| {
        Folder::with_table(&format!("{fight}\nmap: H#a\nsteps: [{{H: wait}}]")).pell(&["run", "fight.yaml"])
    };
    let sides = "actors: {H: fighter, a: dummy}\nruleset: {is: table, rules: [{is: rounds_by_side, first: enemey}]}";
    assert_holds(&run(sides).stderr, "`first` is `enemey`, but the teams are: ");
    assert_eq!(run(&sides.replace("enemey", "enemy")).status, 0);
    let portal = "ruleset: table\nactors: {H: fighter, a: dummy, p: {is: portal, at: [0, 0], to: [1, 0]}}";
    assert_holds(&run(portal).stderr, "which is in a wall");
    assert_holds(&run(&portal.replace("to: [1", "to: [9")).stderr, "which is off the map");

    let pack = "pack: {mine: {requires: [core], tags: [fire]}}\nruleset: {mine: {}}\nactor: {elf: {tags: [invisble]}}";
    assert_holds(
        &Folder::new(&[("content/mine/pack.yaml", pack)]).pell(&["check"]).stderr,
        "did you mean `invisible`?",
    );
}

#[test]
fn taking_an_argument_twice_is_an_error_unless_it_is_a_target() {
    let folder = Folder::with_table(GAMBLE);
    folder.replace("content/table/pack.yaml", "action: {takes: cell}", "action: {takes: [cell, cell]}");
    assert_holds(&folder.pell(&["check"]).stderr, "`cell`");
}

#[test]
fn a_project_keeps_its_own_meaning_of_the_names_that_tactics_games_use() {
    let pack = "\
pack: {mine: {requires: [core]}}
ruleset: {tactics: {rules: [rounds, fog]}}
kind:
  link: {fields: {strength: number}}
  core.ability: {fields: {points: text}}
  core.actor: {fields: {footprint: text}}
stat: {initiative: {base: 4}, movement: {base: 2}, vision: {base: 1}}
event: {round: {heard_by: {who: on_round}}, spawned: {heard_by: {who: on_spawned}}, aiming: {}}
rule: {rounds: {}, fog: {}}
link: {portal: {strength: 2}}
ability: {go: {script: go.lua, action: {}, points: many}}
actor: {knight: {footprint: muddy, team: player, abilities: [go]}}
";
    let script = r#"return {
      run = function(self) pell.emit("round", { who = self.owner }) end,
      on_any_round = function(self) self.state.rounds = (self.state.rounds or 0) + 1 end,
      on_any_spawned = function() error("this is not the project's own event") end,
    }"#;
    let test = "\
ruleset: tactics
map: H..a
actors: {H: knight, a: dummy}
steps:
  - H: go
  - spawn: {b: {is: dummy, at: [1, 0]}}
  - advance: 3turns
  - expect: {H: {initiative: 4, movement: 2, sees: a, go: {state: {rounds: 1}}, params: {footprint: muddy}}}
";
    let files = [("content/mine/pack.yaml", pack), ("scripts/mine/go.lua", script), ("tests/own.yaml", test)];
    let output = Folder::new(&files).pell(&["test"]);
    assert_eq!(output.status, 0, "{}", output.stderr);
}

#[test]
fn a_project_keeps_its_own_pack_named_tactics() {
    let test = "ruleset: tactics\nmap: H\nactors: {H: knight}\nsteps: [{expect: {H: {hp: 5, not_actions: go}}}]";
    let things = "ruleset: {tactics: {}}\nactor: {knight: {stats: {max_hp: 5}}}";
    let pack = "pack: {tactics: {requires: [core]}}";
    let files = [("content/tactics/pack.yaml", pack), ("content/tactics/own.yaml", things), ("tests/own.yaml", test)];
    let folder = Folder::new(&files);
    assert_eq!([folder.pell(&["check"]).status, folder.pell(&["test"]).status], [0, 0]);
}
