//! `pell export`.

use serde_json::{Value as Json, json};

use crate::support::{Folder, assert_holds};

fn definitions(folder: &Folder, arguments: &[&str]) -> Vec<Json> {
    let output = folder.pell(&[&["export", "--json"], arguments].concat());
    assert_eq!(output.status, 0, "{}", output.stderr);
    let without_pack = |mut it: Json| {
        it["pack"].take();
        it
    };
    output.json()["definitions"].as_array().unwrap().iter().cloned().map(without_pack).collect()
}

#[test]
fn a_definition_has_what_it_inherits() {
    let folder = Folder::with_keep();
    let [guard] = &definitions(&folder, &["actor", "--pack", "keep"])[..] else { panic!("the pack has one actor") };
    assert_eq!((&guard["brain"], &guard["resists"]), (&json!("chaser"), &json!({"fire": 0.5})));
    assert_eq!(guard["stats"], json!({"max_hp": 14, "strength": 1, "stealth": 1.5}));
    for (arguments, complaint) in
        [(["wepon", "--csv"], "did you mean `weapon`?"), (["weapon", "--ruleset=kep"], "`keep`")]
    {
        let output = folder.pell(&[&["export"], &arguments[..]].concat());
        assert_eq!(output.status, 2);
        assert_holds(&output.stderr, complaint);
    }
}

#[test]
fn the_shipped_content_loads_back_the_same_from_a_sheet_in_another_pack() {
    let kinds =
        [("weapons", "weapon"), ("weapons", "affix"), ("melee", "talent"), ("themes", "master"), ("tactics", "actor")];
    for (ruleset, kind) in kinds.into_iter().chain([("tactics", "ability"), ("themes", "status")]) {
        let folder = Folder::new(&[]);
        let (before, sheet) =
            (definitions(&folder, &[kind, "--ruleset", ruleset]), folder.pell(&["export", kind, "--ruleset", ruleset]));
        let pack = format!("pack: {{again: {{requires: [{ruleset}], sheets: {{{kind}: a.csv}}}}}}");
        folder.write("content/again/pack.yaml", &format!("{pack}\nruleset: {{again: {{extends: {ruleset}}}}}"));
        folder.write("content/again/a.csv", &sheet.stdout);
        assert!(before.len() >= 5);
        assert_eq!(definitions(&folder, &[kind, "--ruleset", "again", "--pack", "again"]), before);
    }
}

#[test]
fn text_stays_text_in_a_spreadsheet_and_comes_back_as_it_was() {
    let at_risk =
        ["=1+1", "+1d6", "-x", "@home", "007", "1-6", "3/4", "Jan 5", "1e3", "TRUE", "null", " a", "", "'=x", "#N/A"];
    let safe = ["'Tis", "1d6", "a, \"b\"\nc", "[x]", "épée"];
    let texts: Vec<_> = at_risk.iter().chain(&safe).collect();
    let rows =
        texts.iter().enumerate().map(|(index, it)| format!("  m{index}: {{motto: {0}, all: [{0}]}}\n", json!(it)));
    let pack = "kind: {motto: {fields: {motto: text, all: list of text}}}\nruleset: {own: {}}\npack: {own: {requires: [core]}}";
    let folder = Folder::new(&[
        ("content/own/pack.yaml", pack),
        ("content/own/a.yaml", &format!("motto:\n{}", rows.collect::<String>())),
    ]);
    let (before, sheet) = (
        definitions(&folder, &["motto", "--ruleset", "own"]),
        folder.pell(&["export", "motto", "--ruleset", "own"]).stdout,
    );

    // Excel needs the mark to read `é`.
    let mut reader = csv::Reader::from_reader(sheet.strip_prefix('\u{feff}').unwrap().as_bytes());
    let cells: Vec<_> = reader.records().map(|row| row.unwrap()[2].to_string()).collect();
    assert_eq!(cells, at_risk.iter().map(|it| format!("'{it}")).chain(safe.map(String::from)).collect::<Vec<_>>());

    folder.write("content/own/a.yaml", "");
    folder.write("content/own/a.csv", &sheet);
    folder.replace("content/own/pack.yaml", "[core]", "[core], sheets: {motto: a.csv}");
    assert_eq!(definitions(&folder, &["motto", "--ruleset", "own"]), before);
}
