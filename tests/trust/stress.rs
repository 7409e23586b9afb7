//! A fight outlives whatever is saved while it runs.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use pell::{Error, Project, Session, Until};

use crate::heap;
use crate::play::{Dice, Move};
use crate::support::{Folder, LUNGE_RULE, LUNGE_SCRIPT, SPEAR, actor, give, health};
use crate::yard::{FIGHT, edited};

const SAVES: usize = 1000;
const BELL: &str = "content/yard/bell.yaml";
const BELL_SCRIPT: &str = "scripts/yard/bell.lua";
const WARD: &str = "content/yard/ward.yaml";
const WARD_YAML: &str = "charm: {ward: {script: ward.lua, modifiers: {might: 100}}}";

/// Cut short anywhere, neither of these two is whole.
fn bell(power: usize) -> String {
    format!("charm: {{bell: {{script: bell.lua, params: {{power: {power}}}}}}}")
}

fn bell_script(factor: usize) -> String {
    format!(
        "return {{ created = function(self) self:after(100, 'ring') end, ring = function(self) \
         self.owner:add_stat('vigour', self.params.power * {factor}) self:after(100, 'ring') end }}"
    )
}

/// H has a bell, which adds its power times its script's factor to H's vigour ten times a second.
fn folder_with_bell() -> Folder {
    let folder = edited(FIGHT, "[ring]", "[bell]");
    folder.write(BELL, &bell(1));
    folder.write(BELL_SCRIPT, &bell_script(1));
    folder
}

/// What the next ring adds.
fn ring(session: &mut Session) -> usize {
    let vigour = |session: &Session| session.stat(actor(session, "H"), "vigour").unwrap();
    let before = vigour(session);
    session.advance(Until::Tick(session.now() + 100), None).unwrap();
    (vigour(session) - before) as usize
}

/// Spoils a file in one of the ways that editors and people do. Gives what is to be removed when it is mended.
fn spoil(folder: &Folder, path: &str, dice: &mut Dice) -> Option<String> {
    let (whole, aside) = (folder.read(path), format!("{path}.old"));
    match dice.below(5) {
        0 => folder.write(path, &whole[..dice.below(whole.len())]),
        1 => folder.write(path, &whole.replacen('{', "{{", 1)),
        2 => fs::write(folder.path(path), [0xc3, 0x28, 0, 0xff]).unwrap(),
        3 => fs::remove_file(folder.path(path)).unwrap(),
        _ => fs::rename(folder.path(path), folder.path(&aside)).unwrap(),
    }
    folder.path(&aside).exists().then_some(aside)
}

#[test]
fn a_thousand_saves_leave_the_fight_on_the_last_good_content_and_memory_flat() {
    heap::on_one_thread(|| {
        let (folder, mut dice) = (folder_with_bell(), Dice::new(10));
        let mut session = folder.start(FIGHT).unwrap();
        let (mut numbers, mut last_good, mut spoilt) = ([1, 1], 1, None);
        let (mut bell_path, mut in_use, mut refused) = (BELL.to_string(), Vec::with_capacity(SAVES), 0);
        for save in 0..SAVES {
            let which = spoilt.as_ref().map_or(dice.below(2), |(which, _)| *which);
            let number = 1 + dice.below(1000);
            let path = [&*bell_path, BELL_SCRIPT][which];
            match (spoilt.take(), dice.below(10)) {
                (None, 0..4) => spoilt = Some((which, spoil(&folder, path, &mut dice))),
                (None, 4) => {
                    let moved = format!("content/yard/bell {save}.yml");
                    fs::rename(folder.path(&bell_path), folder.path(&moved)).unwrap();
                    bell_path = moved;
                }
                (mended, _) => {
                    folder.write(path, &[bell, bell_script][which](number));
                    numbers[which] = number;
                    mended.and_then(|(_, aside)| aside).inspect(|aside| fs::remove_file(folder.path(aside)).unwrap());
                }
            }

            let before = session.hash();
            match folder.reload(FIGHT, &mut session) {
                Ok(gone) if gone.is_empty() && spoilt.is_none() => last_good = numbers[0] * numbers[1],
                Err(Error::Content(_)) if spoilt.is_some() => refused += 1,
                other => panic!("save {save}: {other:?}"),
            }
            assert_eq!(session.hash(), before, "save {save}");
            assert_eq!(ring(&mut session), last_good, "save {save}");
            // The trace is meant to grow, up to its own limit.
            session.set_tracing(false);
            in_use.push(heap::in_use());
        }
        assert!(refused > SAVES / 5);
        let peak = |saves: &[isize]| *saves.iter().max().unwrap();
        let (early, late) = (peak(&in_use[..100]), peak(&in_use[SAVES - 100..]));
        println!("{refused} saves were refused. In use: {early} bytes over the first 100, and {late} over the last");
        assert!(late - early < 16 << 10, "memory grew from {early} to {late} bytes");
    });
}

#[test]
fn an_ability_that_is_deleted_with_its_timer_pending_never_rings_and_comes_back_new() {
    let folder = folder_with_bell();
    let script = "return { created = function(self) self:after(250, 'burst') end,
        burst = function(self) self.owner:set_stat('vigour', 0) end }";
    let mut session = folder.start(FIGHT).unwrap();
    let hero = actor(&session, "H");
    let bonus = |session: &Session| {
        (session.stat(hero, "might").unwrap() - 2.0 - session.stat(hero, "vigour").unwrap() / 100.0).round()
    };
    for _ in 0..20 {
        folder.write(WARD, &WARD_YAML.replace("script:", "every: thing, script:"));
        folder.write("scripts/yard/ward.lua", script);
        folder.reload(FIGHT, &mut session).unwrap();
        assert_eq!((ring(&mut session), ring(&mut session), bonus(&session)), (1, 1, 100.0));

        [WARD, "scripts/yard/ward.lua"].iter().for_each(|path| fs::remove_file(folder.path(path)).unwrap());
        assert_eq!(folder.reload(FIGHT, &mut session).unwrap(), ["yard.charm.ward"]);
        assert_eq!((ring(&mut session), bonus(&session)), (1, 0.0));
    }
    assert_eq!(session.stat(hero, "vigour"), Some(1000.0 + 20.0 * 3.0));
}

/// False if there is no git.
fn git(folder: &Folder, arguments: &str) -> bool {
    let mut git = Command::new("git");
    // A hook that runs the tests would otherwise point git at its own repository.
    git.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path))).env("GIT_CONFIG_NOSYSTEM", "1");
    git.args(["-c", "user.name=test", "-c", "user.email=test"]).args(arguments.split(' ')).current_dir(folder.root());
    git.output().inspect(|output| assert!(output.status.success(), "{output:?}")).is_ok()
}

/// The branch `loud` has other numbers, other files and a ward on every thing. Gives none if there is no git.
fn folder_with_branches() -> Option<Folder> {
    let folder = folder_with_bell();
    let commit = || git(&folder, "add --all") && git(&folder, "commit --message save");
    (git(&folder, "init") && git(&folder, "checkout -b quiet") && commit() && git(&folder, "checkout -b loud"))
        .then_some(())?;
    fs::remove_file(folder.path(BELL)).unwrap();
    folder.write("content/yard/bells/loud.yaml", &bell(5));
    folder.write(BELL_SCRIPT, &bell_script(7));
    folder.write(WARD, &WARD_YAML.replace("script:", "every: thing, script:"));
    folder.write("scripts/yard/ward.lua", "return { created = function(self) self:countdown(9000, 'fade') end }");
    (commit() && git(&folder, "checkout quiet")).then_some(folder)
}

#[test]
fn a_switch_of_git_branch_is_taken_up_even_when_it_is_read_half_done() {
    let Some(folder) = folder_with_branches() else { return eprintln!("skipped, as git is not installed") };
    let mut session = folder.start(FIGHT).unwrap();
    for (branch, added) in [("loud", 5 * 7), ("quiet", 1)].repeat(5) {
        std::thread::scope(|scope| {
            let switch = scope.spawn(|| git(&folder, &format!("checkout {branch}")));
            while !switch.is_finished() {
                assert!(matches!(folder.reload(FIGHT, &mut session), Ok(_) | Err(Error::Content(_))));
                assert!([1, 5, 7, 35].contains(&ring(&mut session)));
            }
        });
        folder.reload(FIGHT, &mut session).unwrap();
        assert_eq!(ring(&mut session), added);
        let charms = session.inspect(actor(&session, "H")).unwrap().attachments;
        assert_eq!(charms.len(), if branch == "loud" { 2 } else { 1 });
    }
}

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn the_watcher_sees_the_end_of_a_burst_of_saves_and_a_folder_that_is_replaced() {
    let folder = folder_with_bell();
    let expect =
        |vigour| format!("{}steps: [advance: 100t, expect: {{H: {{vigour: {vigour}}}}}]\n", folder.read(FIGHT));
    // Each count of passes is reached by only one state of the files.
    let counts = [(1500, 1), (1777, 2), (1888, 3), (1999, 4)];
    folder.write("tests/all.yaml", &counts.map(|(vigour, count)| vec![expect(vigour); count]).concat().join("---\n"));
    let mut pell = Command::new(env!("CARGO_BIN_EXE_pell"));
    pell.args(["test", "--watch"]).current_dir(folder.root()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut pell = Running(pell.spawn().unwrap());
    let (output, (sender, lines)) = (pell.0.stdout.take().unwrap(), mpsc::channel());
    std::thread::spawn(move || BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap())));
    let await_passes = |count: usize| {
        let mut lines = std::iter::from_fn(|| lines.recv_timeout(Duration::from_secs(60)).ok());
        assert!(lines.any(|line| line.starts_with(&format!("{count} passed"))), "never saw {count} pass");
    };

    await_passes(0);
    (1..=500).for_each(|power| folder.write(BELL, &bell(power)));
    await_passes(1);
    fs::rename(folder.path("content"), folder.path("aside")).unwrap();
    await_passes(0);
    folder.write("aside/yard/bell.yaml", &bell(777));
    fs::rename(folder.path("aside"), folder.path("content")).unwrap();
    await_passes(2);
    fs::remove_file(folder.path(BELL)).unwrap();
    folder.write("content/yard/new/bell.yaml", &bell(888));
    await_passes(3);
    folder.write("content/yard/new/bell.yaml", &bell(999));
    await_passes(4);
}

#[test]
fn a_shipped_fight_plays_on_between_saves_of_its_own_pack() {
    let (folder, mut dice) = (Folder::with_weapons(), Dice::new(3));
    let (mut arena, mut duel) = (folder.start("arena").unwrap(), folder.start("duel.yaml").unwrap());
    let (hero, script) = (actor(&arena, "H"), folder.read(LUNGE_SCRIPT));
    for factor in 1..=5 {
        let path = *dice.pick(&[LUNGE_SCRIPT, SPEAR]);
        let whole = folder.read(path);
        folder.write(
            path,
            &format!("{}{{", &whole[..whole.floor_char_boundary(dice.below(whole.len()))]).replace("\n", "\n{"),
        );
        assert!(matches!(folder.reload("arena", &mut arena), Err(Error::Content(_))));
        folder.write(path, &whole);
        folder.write(LUNGE_SCRIPT, &script.replace(LUNGE_RULE, &format!(r#"strike:override("damage", {factor})"#)));
        let project = Project::open(folder.root());
        for (name, session) in [("arena", &mut arena), ("duel.yaml", &mut duel)] {
            assert!(project.reload(&project.scenario(name).unwrap(), session).unwrap().is_empty());
        }
        let actions = arena.actions(hero).unwrap();
        for _ in 0..5 {
            Move::random(&arena, hero, &actions, &mut dice).play(&mut arena).unwrap();
        }
        ["move east", "move west"].iter().for_each(|command| give(&mut duel, "H", command).unwrap());
    }
    assert_eq!(health(&duel, "a"), 1000.0 - (1.0 + 2.0 + 3.0 + 4.0 + 5.0));
}
