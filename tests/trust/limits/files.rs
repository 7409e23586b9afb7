//! The limits that a file can pass.

use super::{MORE, assert_accepted, assert_limit, assert_refused, lines, with_lua, with_yaml};
use crate::yard::{FIGHT, THINGS, edited, yard};

#[test]
fn file_size() {
    assert_limit(|size| with_yaml(&"#".repeat(size)), 4 << 20, (4 << 20) + 1, "over 4 MiB; split it");
    assert_refused(&with_lua(&" ".repeat(4 << 20)), "over 4 MiB; split it");
}

#[test]
fn nesting() {
    let data = |text: String| with_yaml(&format!("charm:\n  deep:\n    params:\n      data:\n        {text}"));
    let brackets = |depth| data(format!("{}1{}", "[".repeat(depth), "]".repeat(depth)));
    assert_limit(brackets, 100, 200, "nest less deeply");
    assert_refused(&brackets(1_000_000), "brackets nest over 500 deep");
    assert_refused(&data("- ".repeat(100_000)), "nest less deeply");
    assert_refused(&data("&own [*own]".into()), "keep an alias out of its own anchor");
}

#[test]
fn aliases() {
    let tenfold = |levels| {
        let level = |n| format!("      l{}: &l{0} [{}]", n + 1, format!("*l{n}, ").repeat(10));
        with_yaml(&format!("charm:\n  big:\n    params:\n      l0: &l0 1\n{}", lines(levels, level)))
    };
    assert_limit(tenfold, 3, 30, "use fewer aliases");
    for long in [format!("[{}]", "1,".repeat(10_000)), "x".repeat(1 << 20)] {
        assert_refused(&with_yaml(&format!("a: &a {long}\nb: [{}]", "*a,".repeat(10_000))), "over 1000000 values");
    }
}

#[test]
fn inherited_values() {
    let heirs = |count| {
        let heirs = lines(count, |n| format!("  c{n}: {{extends: long}}"));
        with_yaml(&format!("charm:\n  long: {{params: {{list: [{}]}}}}\n{heirs}", "1,".repeat(20_000)))
    };
    assert_limit(heirs, 5, 2000, "definitions hold too many values");
}

#[test]
fn chains() {
    let chain = |heading: &'static str, field: &'static str| {
        move |length| {
            let link = |n| format!("  c{}: {{{field}: c{n}}}", n + 1);
            with_yaml(&format!("{heading}:\n  c0: {{}}\n{}", lines(length - 1, link)))
        }
    };
    for folder in [chain("charm", "extends"), chain("kind", "extends"), chain("stat", "base")] {
        assert_limit(folder, 64, 70, "a chain over 64 long");
    }
}

#[test]
fn a_chain_of_packs() {
    let packs = |length: usize| {
        let folder = edited(FIGHT, "seed:", &format!("packs: [p{length}]\nseed:"));
        for n in 1..=length {
            let requires = if n > 1 { format!("p{}", n - 1) } else { String::new() };
            folder.write(&format!("content/p{n}/pack.yaml"), &format!("pack: {{p{n}: {{requires: [{requires}]}}}}"));
        }
        folder
    };
    assert_limit(packs, 64, 70, "a chain over 64 long");
}

#[test]
fn paths_through_stats() {
    let doubling = |levels| {
        with_yaml(&format!("stat:\n  s0:\n{}", lines(levels, |n| format!("  s{}: {{base: s{n} + s{n}}}", n + 1))))
    };
    assert_limit(doubling, 10, 60, "a web of over 100000 paths");
}

#[test]
fn terms_in_a_formula() {
    let formula = |text: String| with_yaml(&format!("stat: {{long: {{base: '{text}'}}}}"));
    assert_limit(|terms| formula(vec!["1"; terms].join("+")), 300, 301, "over 300 terms; split it");
    for opening in ["(", "-", "abs(", "2^"] {
        assert_refused(&formula(opening.repeat(100_000)), "over 300 terms");
    }
}

#[test]
fn layers() {
    // The yard has one of its own.
    let layers =
        |count: usize| with_yaml(&format!("charm:\n{}", lines(count - 1, |n| format!("  c{n}: {{layer: l{n}}}"))));
    assert_limit(layers, 32, 33, "at most 32 layers");
}

#[test]
fn problems_reported() {
    let folder = yard();
    (0..300).for_each(|n| folder.write(&format!("content/yard/{n}.yaml"), &format!("charm: {{c{n}: {{odd: 1}}}}")));
    assert_eq!(assert_refused(&folder, "unknown field `odd`"), 200);
}

#[test]
fn a_large_file_that_is_wrong_throughout_is_refused_without_reading_it_for_each_problem() {
    for (fields, message) in [
        ("{extends: gone_N}", "unknown thing `gone_"),
        ("{charms: [gone_N]}", "unknown charm `gone_"),
        ("{script: gone_N.lua}", "missing script"),
        ("{extends: broken}", "expected a whole number"),
    ] {
        let things = lines(500, |n| format!("  kept_{n}: {}", fields.replace('N', &n.to_string())));
        let folder = with_yaml(&format!("#{}\nthing:\n  broken: {{count: x}}\n{things}", "-".repeat(2 << 20)));
        if !fields.contains("broken") {
            folder.replace(MORE, "count: x", "count: 1");
        }
        assert!(assert_refused(&folder, message) <= 16 / 2, "each is 2 MiB of the 16 MiB that may be reread");
    }
}

#[test]
fn map_size() {
    let map = |width: usize, height: usize| {
        let rows = lines(height, |y| format!("  {:.<width$}", if y == 0 { "Ha" } else { "" }));
        edited(FIGHT, "  #####\n  #H.a#\n  #####\n", &rows)
    };
    assert_accepted(&map(1000, 1000));
    assert_refused(&map(1001, 1), "within 1000 by 1000 cells");
    assert_refused(&map(2, 1001), "within 1000 by 1000 cells");
    assert_limit(|width| with_lua(&format!("pell.grid.load(('.'):rep({width}))")), 1000, 1001, "within 1000 by 1000");
}

#[test]
fn dice() {
    let written = |dice: String| edited(THINGS, "2d6+1", &dice);
    assert_limit(|count| written(format!("{count}d6")), 10_000, 10_001, "at most 10000 dice");
    assert_limit(|terms| written(vec!["1d2"; terms].join("+")), 32, 33, "add at most 32");
    assert_limit(|sides| written(format!("1d{sides}")), 1_000_000_000, 1_000_000_001, "of 1 to 1000000000 sides");
    assert_limit(|count| with_lua(&format!("pell.roll('x', {count}, 6)")), 10_000, 10_001, "to 10000");
    assert_limit(|count| with_lua(&format!("pell.pick('x', {count})")), 1_000_000_000, 1_000_000_001, "to 1000000000");
}

#[test]
fn durations() {
    let longest = 100_000_000_000_000;
    assert_limit(|ticks| edited(THINGS, "0.5s", &format!("{ticks}t")), longest, longest + 1, "from 0s to 3,000 years");
    let log = assert_accepted(&with_lua("self:countdown(1e300, 'far') print(self:timer('far'))"))["log"].clone();
    assert_eq!(log[0]["text"], longest.to_string());
}

#[test]
fn entities() {
    // Each is 1 + 50 × 1,001 entities.
    let sacks = |count: usize| {
        let folder = with_yaml(&format!(
            "kind: {{sack: {{extends: charm, fields: {{holds: {{type: list of charm, attach: true}}}}}}}}\n\
             sack: {{small: {{holds: [{}]}}, large: {{holds: [{}]}}}}",
            "ring,".repeat(1000),
            "small,".repeat(50)
        ));
        folder.write(FIGHT, &(folder.read(FIGHT) + &lines(count, |n| format!("  s{n}: {{is: large, at: null}}"))));
        folder
    };
    assert_refused(&sacks(4), "at most 200000 entities");
}

#[test]
fn footprint() {
    let wide = |cells| with_yaml(&format!("kind: {{slab: {{}}}}\nslab: {{slab: {{footprint: [{cells}, 1]}}}}"));
    assert_limit(wide, 16, 17, "16");
}
