//! What must not grow with the length of a fight, or faster than its crowd.

use divan::Bencher;
use pell::{Session, Until};
use rand::{Rng, SeedableRng};

use crate::{duel, start};

/// One bump, and the wait for the next turn.
fn bump(session: &mut Session) {
    let (hero, bump) = (session.labelled("H").unwrap(), session.parse("move east").unwrap());
    session.submit(hero, &bump).unwrap();
    session.await_turn(hero).unwrap();
}

fn after_bumps(scenario: &str, bumps: usize) -> Session {
    let mut session = start(scenario);
    session.await_turn(session.labelled("H").unwrap()).unwrap();
    (0..bumps).for_each(|_| bump(&mut session));
    session
}

/// A snapshot, the attack of `full_attack` and a restore, in a fight that has had so many attacks.
#[divan::bench(args = [10, 10_000], sample_size = 100)]
fn try_and_restore(bencher: Bencher, bumps: usize) {
    let mut session = after_bumps(&duel(""), bumps);
    bencher.bench_local(|| {
        let before = session.snapshot();
        bump(&mut session);
        session.restore(&before);
    });
}

/// So many turns, in each of which a script adds to a list in its `state`.
#[divan::bench(args = [1000, 10_000], sample_count = 5)]
fn growing_list(bencher: Bencher, bumps: usize) {
    let scenario = duel("abilities: [diary],").replace("map:", "packs: [diary]\nmap:");
    bencher
        .with_inputs(|| after_bumps(&scenario, 0))
        .bench_local_refs(|session| (0..bumps).for_each(|_| bump(session)));
}

/// Ten game seconds of goblins, scattered over open ground, closing on one hero.
#[divan::bench(args = [30, 300, 1000], sample_count = 5)]
fn crowd(bencher: Bencher, goblins: usize) {
    let side = if goblins > 300 { 61 } else { 41 };
    let (mut cells, mut random) = (vec![b'.'; side * side], rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1));
    cells[side * side / 2] = b'H';
    let mut left = goblins;
    while left > 0 {
        let cell = &mut cells[random.next_u64() as usize % (side * side)];
        if *cell == b'.' {
            (*cell, left) = (b'g', left - 1);
        }
    }
    let map: String = cells.chunks(side).map(|row| format!("  {}\n", String::from_utf8_lossy(row))).collect();
    let actors = "{H: {is: fighter, stats: {max_hp: 1e9}}, g: {is: goblin, brain: {is: chaser, sight: 100}}}";
    let scenario = format!("ruleset: weapons\nactors: {actors}\nmap: |\n{map}");
    bencher.with_inputs(|| start(&scenario)).bench_local_refs(|it| it.advance(Until::Tick(10_000), None).unwrap());
}
