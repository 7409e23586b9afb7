//! Loading 1, 10 and 100 times the shipped content, all of it in one ruleset.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use divan::Bencher;
use pell::Project;

use crate::REPOSITORY;
use crate::soak::memory;

fn write(root: &Path, path: &str, text: &str) -> usize {
    fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
    fs::write(root.join(path), text).unwrap();
    text.len()
}

fn shipped_bytes() -> usize {
    let files = ["content", "scripts"].into_iter().flat_map(|it| walkdir::WalkDir::new(Path::new(REPOSITORY).join(it)));
    files.flatten().filter(|it| it.file_type().is_file()).map(|it| it.metadata().unwrap().len() as usize).sum()
}

/// A piece of gear, an ability with a script and a foe that has both, with a stat and an event for every fifth.
/// That is about the mix of the shipped packs. Gives the bytes written.
fn write_set(root: &Path, pack: &str, id: &str, number: usize) -> usize {
    let shared = format!("{pack}_{}", number / 5);
    let schema = format!(
        "stat:\n  {shared}: {{of: actor, base: 2 + strength * 0.5, description: How far a grudge carries.}}\n\
         event:\n  {shared}: {{heard_by: {{actor: on_{shared}}}, numbers: {{amount: 1}}}}\n"
    );
    let gear = match number % 4 {
        0 => format!("weapon:\n  {id}_gear:\n    extends: sword_type\n    damage: 2d6\n    movesets: [lunge, fend]"),
        _ => format!("item:\n  {id}_gear:\n    slot: body\n    modifiers: {{armor: 2}}\n    abilities: [thorns]"),
    };
    let yaml = format!(
        "{gear}
    weight: 4
ability:
  {id}_grudge:
    description: Each wound adds {{bonus}} damage for {{lasts}}.
    script: {id}.lua
    modifiers: {{armor: 1, {shared}: bonus * 4}}
    params: {{bonus: 25%, lasts: 3turns}}
actor:
  {id}_foe:
    description: It is well equipped, and bears a grudge.
    brain: chaser
    equip: [{id}_gear]
    abilities: [{id}_grudge, riposte]
    stats: {{max_hp: 20, strength: 2}}
    look: {{glyph: f, color: teal}}
{}",
        if number.is_multiple_of(5) { &schema } else { "" }
    );
    let script = format!(
        r#"-- Grows angrier with each wound, and calms down when it is left alone.
local teams = require("core.teams")

return {{
  on_damaged = function(self)
    self.state.wounds = (self.state.wounds or 0) + 1
    self:after(self.params.lasts, "calm")
    pell.emit("{shared}", {{ actor = self.owner }})
  end,

  on_{shared} = function(self, event)
    event:add("amount", #teams.foes_near(self.owner, self.owner:stat("{shared}")))
  end,

  on_scale = function(self, strike)
    strike:percent("damage", self.params.bonus * (self.state.wounds or 0))
  end,

  calm = function(self)
    self.state.wounds = nil
    pell.log("{{owner}} calms down.", self)
  end,
}}
"#
    );
    write(root, &format!("content/{pack}/{id}.yaml"), &yaml) + write(root, &format!("scripts/{pack}/{id}.lua"), &script)
}

/// Beside the built-in packs, one pack as large as all of them for each further multiple.
fn write_project(root: &Path, times: usize) {
    let (size, mut packs) = (shipped_bytes(), String::new());
    for pack in (1..times).map(|number| format!("more{number}")) {
        let manifest = format!("pack: {{{pack}: {{requires: [weapons]}}}}");
        let mut written = write(root, &format!("content/{pack}/pack.yaml"), &manifest);
        for number in 0.. {
            written += write_set(root, &pack, &format!("{pack}_{number}"), number);
            if written >= size {
                break;
            }
        }
        write!(packs, "{pack}, ").unwrap();
    }
    write(root, "fight.yaml", &format!("ruleset: crossover\npacks: [{packs}]\nmap: H\nactors: {{H: fighter}}"));
}

/// From the files on disk to a fight that has begun.
#[divan::bench(args = [1, 10, 100], sample_count = 3, sample_size = 1)]
fn load(bencher: Bencher, times: usize) {
    let folder = tempfile::tempdir().unwrap();
    write_project(folder.path(), times);
    bencher.bench_local(|| {
        let project = Project::open(folder.path());
        project.start(&project.scenario("fight.yaml").unwrap(), None).unwrap_or_else(|error| panic!("{error}"));
    });
    eprintln!("\nload {times}: the process's peak is {:.0} MB", memory("VmHWM"));
}
