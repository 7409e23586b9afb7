//! `cargo bench`. `docs/speed.md` says what each figure means.

mod growth;
#[expect(dead_code, reason = "it never frees the library")]
mod protocol;
mod scale;
mod soak;
#[cfg(feature = "window")]
mod window;

use std::fs;
use std::path::Path;

use divan::Bencher;
use mlua::{Function, Lua, UserData, UserDataMethods};
use pell::{Project, Session, Until};
use rand::{Rng, SeedableRng};

const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

/// As in the binary.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    divan::main();
}

const SPARE: &str = "spare";

/// 500 abilities, each with a script of its own that hears several stages of every attack.
fn write_spare_pack(root: &Path) {
    let handlers = "on_any_strike on_any_damaged on_commit on_defend on_scale on_hit on_recover on_nearby_move";
    let script: String =
        handlers.split(' ').map(|name| format!("{name} = function() pell.log('Heard.') end,")).collect();
    let [content, scripts] = ["content", "scripts"].map(|it| root.join(it).join(SPARE));
    [&content, &scripts].into_iter().for_each(|folder| fs::create_dir_all(folder).unwrap());
    for number in 0..500 {
        fs::write(scripts.join(format!("{number}.lua")), format!("return {{ {script} }}")).unwrap();
        let definition = format!("ability: {{spare_{number}: {{script: {number}.lua}}}}");
        fs::write(content.join(format!("{number}.yaml")), definition).unwrap();
    }
}

/// An ability that notes each of its owner's turns.
fn write_diary_pack(root: &Path) {
    let script = "return { on_turn = function(self)
      self.state.turns = self.state.turns or {}
      table.insert(self.state.turns, { tick = pell.now() })
    end }";
    for (path, text) in
        [("content/diary/it.yaml", "ability: {diary: {script: it.lua}}"), ("scripts/diary/it.lua", script)]
    {
        fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
        fs::write(root.join(path), text).unwrap();
    }
}

fn start(scenario: &str) -> Session {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bench.yaml"), scenario).unwrap();
    if scenario.contains(SPARE) {
        write_spare_pack(folder.path());
    }
    if scenario.contains("diary") {
        write_diary_pack(folder.path());
    }
    let project = Project::open(folder.path());
    let mut session = project.start(&project.scenario("bench.yaml").unwrap(), None).unwrap();
    session.set_tracing(false);
    session
}

struct Fighter([f64; 3]);

impl UserData for Fighter {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_method("stat", |_, fighter, name: mlua::BorrowedStr| {
            Ok(["strength", "evasion", "armor"].iter().position(|it| **it == *name).map(|index| fighter.0[index]))
        });
    }
}

/// The baseline: three hooks, four rolls and three stat reads through mlua.
#[divan::bench(sample_size = 1000)]
fn bare_lua_strike(bencher: Bencher) {
    let (lua, mut random) = (Lua::new(), rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1));
    let roll = lua.create_function_mut(move |_, sides: u64| Ok(1 + random.next_u64() % sides)).unwrap();
    let hooks = "local roll = ...
        return {
          function(strike) strike.margin = roll(20) + strike.attacker:stat('strength') end,
          function(strike) strike.margin = strike.margin - roll(20) - strike.target:stat('evasion') end,
          function(strike) strike.hurt = roll(6) + roll(6) - strike.target:stat('armor') end,
        }";
    let hooks: Vec<Function> = lua.load(hooks).call(roll).unwrap();
    let fighter = lua.create_userdata(Fighter([3.0, 2.0, 1.0])).unwrap();
    bencher.bench_local(|| {
        let strike = lua.create_table_from([("attacker", &fighter), ("target", &fighter)]).unwrap();
        hooks.iter().for_each(|hook| hook.call::<()>(&strike).unwrap());
    });
}

/// Neither the fighters nor their weapons ever wear out.
fn duel(brain: &str) -> String {
    let fighter = format!("{brain} stats: {{max_hp: 1e12}}, unarmed: {{is: fists, damage: 1d8, weight: 4}}");
    format!("ruleset: weapons\nmap: Ha\nactors:\n  H: {{is: fighter, {fighter}}}\n  a: {{is: dummy, {fighter}}}")
}

/// One bump through the whole pipeline, as a transaction, and the wait for the next turn.
#[divan::bench(sample_size = 100)]
fn full_attack(bencher: Bencher) {
    let mut session = start(&duel(""));
    let (hero, bump) = (session.labelled("H").unwrap(), session.parse("move east").unwrap());
    bencher.bench_local(|| {
        session.await_turn(hero).unwrap();
        session.submit(hero, &bump).unwrap();
    });
}

/// Pairs of chasers with longswords, out of one another's way. `packs` are loaded, and nobody uses them.
fn longsword_duels(pairs: usize, packs: &str, health: &str) -> String {
    let sword = "{is: longsword, stats: {max_durability: 1e12}}";
    let fighter = format!("brain: chaser, stats: {{max_hp: {health}, strength: 5}}, equip: [{sword}]");
    let across = pairs.min(10);
    let map = format!("  {}\n  {}\n", "ab..".repeat(across), "....".repeat(across)).repeat(pairs / across);
    format!(
        "ruleset: weapons\npacks: [{packs}]\nmap: |\n{map}actors:\n  a: {{is: fighter, {fighter}}}\n  b: {{is: dummy, {fighter}}}"
    )
}

fn fight_on(bencher: Bencher, pairs: usize, packs: &str) {
    let mut session = start(&longsword_duels(pairs, packs, "1e12"));
    session.advance(Until::Tick(0), None).unwrap();
    let (recovery, rounds) = (session.next_turn(session.labelled("a").unwrap()).unwrap(), 1000 / pairs);
    let mut fight = move || session.advance(Until::Tick(session.now() + rounds as u64 * recovery), None).unwrap();
    fight();
    bencher.counter(2000usize).bench_local(fight);
}

/// 2,000 blows, brains included, among so many actors.
#[divan::bench(args = [2, 20, 200, 2000], sample_count = 15)]
fn duel_of_brains(bencher: Bencher, actors: usize) {
    fight_on(bencher, actors / 2, "");
}

/// The duel of two, with a pack loaded whose abilities nobody has.
#[divan::bench(sample_count = 15)]
fn duel_with_unused_content(bencher: Bencher) {
    fight_on(bencher, 1, SPARE);
}

/// The whole of `pell sim` on 2,000 duels to the death, of about 20 blows each.
#[divan::bench(args = [1, 2], sample_count = 3)]
fn sim_on_threads(bencher: Bencher, threads: usize) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("duel.yaml"), longsword_duels(1, "", "100")).unwrap();
    let mut sim = std::process::Command::new(env!("CARGO_BIN_EXE_pell"));
    sim.current_dir(folder.path()).args(["sim", "duel.yaml", "-n", "2000", "--threads", &threads.to_string()]);
    bencher.bench_local(|| assert!(sim.output().unwrap().status.success()));
}

/// Reads and parses every pack from disk, and swaps one fight's ruleset in a new VM.
#[divan::bench(args = ["weapons/arena", "crossover/three_packs"], sample_count = 30)]
fn reload(bencher: Bencher, scenario: &str) {
    let project = Project::open(REPOSITORY);
    let mut session = project.start(&project.scenario(scenario).unwrap(), None).unwrap();
    bencher.bench_local(|| {
        let project = Project::open(REPOSITORY);
        project.reload(&project.scenario(scenario).unwrap(), &mut session).unwrap()
    });
}
