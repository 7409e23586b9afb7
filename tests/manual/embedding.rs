#[allow(dead_code)]
#[path = "../../docs/examples/terminal.rs"]
mod terminal;

use pell::{Cell, Project, Severity};

use crate::new_project;
use crate::support::{DUEL, Folder, assert_holds};

#[test]
fn the_terminal_game_can_be_played_to_the_end() {
    let folder = Folder::new(&[("duel.yaml", &DUEL.replace("1000", "20"))]);
    let input = "actions\nmvoe east\nattack a\nundo\nmove east\nundo\nreload\nmove east\nattack a\nnever read\n";
    let mut screen = Vec::new();
    terminal::play(folder.path("duel.yaml").to_str(), input.as_bytes(), &mut screen).unwrap();
    let screen = String::from_utf8(screen).unwrap();
    let replies: Vec<_> = screen.split("\n> ").collect();
    let expected = [
        "Dummy: Health 20/20",
        "wait ",
        "did you mean `move`?",
        "You cannot",
        "nothing to undo",
        "Dummy: Health 2/20", // 20 - 6 × 3
        "Dummy: Health 20/20",
        "Reloaded.",
        "with Lunge for 18.",
        "Outcome: player",
    ];
    assert_eq!(replies.len(), expected.len(), "{screen}");
    replies.iter().zip(expected).for_each(|(reply, part)| assert_holds(reply, part));
}

#[test]
fn a_game_can_read_the_map_and_the_problems() {
    let folder = new_project();
    let fight = folder.start("./content/mine/scenarios/yard.yaml").unwrap();
    let terrain = |x, y| fight.terrain(Cell::new(x, y)).map(|(id, _)| id.to_string());
    assert_eq!(fight.map_size(), (11, 7));
    assert_eq!([terrain(0, 0), terrain(1, 1), terrain(11, 0)], [Some("wall".into()), Some("floor".into()), None]);

    assert_eq!(Project::open(folder.root()).check(), []);
    folder.replace("scripts/mine/abilities/first_blood.lua", "params.bonus", "params.bonsu");
    let problems = Project::open(folder.root()).check();
    assert_eq!((problems[0].severity, problems[0].location.as_ref().unwrap().line), (Severity::Error, 5));
}
