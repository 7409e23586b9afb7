use std::fs;
use std::path::{Path, PathBuf};

use pell::{EntityId, Error, Project, Session};
use tempfile::TempDir;

pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

pub const LUNGE_SCRIPT: &str = "scripts/weapons/movesets/lunge.lua";
pub const LUNGE_RULE: &str = r#"strike:multiply("damage", self.params.multiplier)"#;
pub const SPEAR: &str = "content/weapons/weapons/spear.yaml";

/// With every die at its highest and no Strength, a bump deals 6 and a lunge 18.
pub const DUEL: &str = "\
name: Duel
ruleset: weapons
dice: max
map: |
  .......
  .H.a...
  .......
actors:
  H: {is: fighter, equip: [spear]}
  a: {is: dummy, stats: {max_hp: 1000}}
";

/// A designer's project in a temporary folder.
pub struct Folder(TempDir);

pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::Builder::new().prefix("pell tést ").tempdir().unwrap());
        files.iter().for_each(|(path, text)| folder.write(path, text));
        folder
    }

    /// With its own copy of the `weapons` pack, and `DUEL` as `duel.yaml`.
    pub fn with_weapons() -> Self {
        let folder = Self::new(&[("duel.yaml", DUEL)]);
        ["content/weapons", "scripts/weapons"].into_iter().for_each(|part| folder.copy_in(part, part));
        folder
    }

    /// A copy of the project `arts`. In `duel.yaml`, a pupil with these abilities meets a stronger brute.
    pub fn with_arts(abilities: &str) -> Self {
        let folder = Self::new(&[]);
        folder.copy_in("tests/projects/arts", "");
        fs::remove_dir_all(folder.path("tests")).unwrap();
        folder.replace("duel.yaml", "H: pupil", &format!("H: {{is: pupil, abilities: [{abilities}]}}"));
        folder
    }

    /// A copy of the project `table`, with this scenario as `fight.yaml`.
    pub fn with_table(scenario: &str) -> Self {
        let folder = Self::new(&[("fight.yaml", scenario)]);
        ["content", "scripts"].iter().for_each(|part| folder.copy_in(&format!("tests/projects/table/{part}"), part));
        folder
    }

    /// A copy of the project `keep`, whose weapons and foes are in sheets, and whose scenario `yard` has a Tiled map.
    pub fn with_keep() -> Self {
        let folder = Self::new(&[]);
        folder.copy_in("tests/projects/keep/content", "content");
        folder
    }

    /// Why the scenario `yard` does not start, with each problem as `file:line: message`.
    pub fn complaints(&self) -> String {
        let problems = match self.start("yard") {
            Err(Error::Content(problems)) => problems,
            other => return other.err().map(|it| it.to_string()).unwrap_or_default(),
        };
        let line =
            |it: &pell::Problem| it.location.as_ref().map(|at| format!("{}:{}: {}\n", at.file, at.line, it.message));
        problems.iter().filter_map(line).collect()
    }

    /// From a folder of the repository to one of its own.
    fn copy_in(&self, from: &str, to: &str) {
        let from = Path::new(REPOSITORY).join(from);
        for file in walkdir::WalkDir::new(&from).into_iter().flatten().filter(|it| it.path().is_file()) {
            let path = self.path(to).join(file.path().strip_prefix(&from).unwrap());
            fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::copy(file.path(), path)).unwrap();
        }
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root().join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    pub fn replace(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} has no `{old}`");
        self.write(path, &text.replace(old, new));
    }

    pub fn start(&self, scenario: &str) -> Result<Session, Error> {
        let project = Project::open(self.root());
        project.start(&project.scenario(scenario)?, None)
    }

    pub fn reload(&self, scenario: &str, session: &mut Session) -> Result<Vec<String>, Error> {
        let project = Project::open(self.root());
        project.reload(&project.scenario(scenario)?, session)
    }

    /// The JSON that a command prints when it gets Ctrl-C after half a second.
    #[cfg(target_os = "linux")]
    pub fn interrupted(&self, arguments: &[&str]) -> serde_json::Value {
        use std::process::{Command, Stdio};

        let mut pell = Command::new(env!("CARGO_BIN_EXE_pell"));
        pell.current_dir(self.root()).args(arguments).args(["--threads", "1", "--json"]);
        let child = pell.stdout(Stdio::piped()).spawn().unwrap();
        let catches_interrupts = || {
            let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
            let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap().trim();
            u64::from_str_radix(mask, 16).unwrap() & 2 != 0
        };
        while !catches_interrupts() {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        std::thread::sleep(std::time::Duration::from_millis(500));
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();

        let output = child.wait_with_output().unwrap();
        let results: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), &results["complete"]), (Some(130), &false.into()));
        results
    }

    pub fn pell(&self, arguments: &[&str]) -> Output {
        pell_in(self.root(), arguments)
    }
}

pub fn pell_in(folder: &Path, arguments: &[&str]) -> Output {
    let output = assert_cmd::cargo::cargo_bin_cmd!("pell").current_dir(folder).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

impl Output {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}:\n{}\n{}", self.stdout, self.stderr))
    }
}

pub fn actor(session: &Session, label: &str) -> EntityId {
    session.labelled(label).unwrap()
}

pub fn health(session: &Session, label: &str) -> f64 {
    session.stat(actor(session, label), "hp").unwrap()
}

/// As a scenario step would.
pub fn give(session: &mut Session, label: &str, command: &str) -> Result<(), Error> {
    session.await_turn(actor(session, label))?;
    session.submit(actor(session, label), &session.parse(command)?)
}

#[track_caller]
pub fn assert_holds(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in:\n{text}");
}

/// A project with `fight.yaml`, in which the fighter `H` has an action `hex` with this script. `a` is a dummy.
pub fn with_script(map: &str, script: &str) -> Folder {
    let map = map.replace('\n', "\n  ");
    let actors = "{H: {is: fighter, abilities: [hex]}, a: dummy}";
    Folder::new(&[
        ("fight.yaml", &format!("ruleset: weapons\npacks: [mine]\nmap: |\n  {map}\nactors: {actors}\n")),
        ("content/mine/hex.yaml", "ability: {hex: {script: hex.lua, action: {key: X}}}"),
        ("scripts/mine/hex.lua", script),
    ])
}

/// The lines of the log.
pub fn log_of(session: &Session) -> Vec<String> {
    session.trace().messages().map(|(_, entry)| entry.text.clone()).collect()
}

pub const HEX: &str = "scripts/mine/hex.lua";

/// For `with_script`. Each use counts itself, and deals 1 + 2 + 3 times that count: 6, then 12, then 18.
pub const COUNTING_HEX: &str = r#"local damage = require("core.damage")

local function scaled(number, factor)
  local product = number * factor
  return product
end

return {
  run = function(self, command)
    self.state.uses = (self.state.uses or 0) + 1
    local total = 0
    for step = 1, 3 do
      total = total + scaled(step, self.state.uses)
    end
    damage.deal(pell.labelled("a"), total, { source = command.actor, by = self, tags = { "pure" } })
    command.actor:delay(1000)
  end,

  on_deal = function(self, blow)
    self.state.last = blow.dealt
  end,

  on_miss = function(self)
    self.state.uses = 0
  end,
}
"#;

/// As `with_script`, with a dummy that has 100 health. `tests/t.yaml` is the same fight, with these steps.
pub fn with_steps(script: &str, steps: &str) -> Folder {
    let folder = with_script("H.a", script);
    folder.write("content/mine/pack.yaml", "pack: {mine: {requires: [weapons]}}");
    folder.replace("fight.yaml", "a: dummy", "a: {is: dummy, stats: {max_hp: 100}}");
    folder.write("tests/t.yaml", &format!("{}steps: [{steps}]\n", folder.read("fight.yaml")));
    folder
}

/// A PNG file of one colour.
pub fn picture(width: u32, height: u32, color: png::ColorType, depth: png::BitDepth) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == png::ColorType::Indexed {
        encoder.set_palette(vec![200; 3 << depth as usize]);
    }
    let row = (width as usize * color.samples() * depth as usize).div_ceil(8);
    encoder.write_header().unwrap().write_image_data(&vec![0xff; row * height as usize]).unwrap();
    bytes
}

/// In `fight.yaml`, `a` is an imp with this look. Beside its YAML, `imp.png` is 32 × 16 pixels.
pub fn with_look(look: &str) -> Folder {
    let folder = Folder::new(&[
        ("fight.yaml", "ruleset: weapons\npacks: [mine]\nmap: H.a\nactors: {H: fighter, a: imp}"),
        ("content/mine/pack.yaml", "pack: {mine: {requires: [core]}}"),
        ("content/mine/foes/imp.yaml", &format!("actor:\n  imp:\n    look: {look}")),
    ]);
    fs::write(folder.path(IMP), picture(32, 16, png::ColorType::Rgba, png::BitDepth::Eight)).unwrap();
    folder
}

pub const IMP: &str = "content/mine/foes/imp.png";

pub const WEAPONS_SHEET: &str = "content/keep/weapons.csv";
pub const FOES_SHEET: &str = "content/keep/foes.csv";
pub const YARD: &str = "content/keep/scenarios/yard.yaml";
pub const YARD_MAP: &str = "content/keep/scenarios/yard.tmx";
pub const TILESET: &str = "content/keep/art/tiles.tsx";
