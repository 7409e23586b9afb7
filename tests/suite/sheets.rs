//! Definitions in CSV files, as spreadsheets save them.

use std::fs;

use serde_json::{Value as Json, json};

use crate::support::{FOES_SHEET, Folder, WEAPONS_SHEET, assert_holds};

const CLEAN: &str = "id,extends,name,damage,weight,movesets,params.luck,params.delay,params.is_cursed
pike_staff,spear,\"Pike; 1,5\",1d8+1,5,\"lunge, fend\",12.5%,0.5s,false
cudgel,mace,007,2d4,3,[],0.25,2rounds,true
";

fn weapons(folder: &Folder, sheet: &[u8]) -> Json {
    fs::write(folder.path(WEAPONS_SHEET), sheet).unwrap();
    let output = folder.pell(&["export", "weapon", "--pack", "keep", "--json"]);
    assert_eq!(output.status, 0, "{}", output.stderr);
    output.json()["definitions"].clone()
}

#[test]
fn a_row_is_a_definition_and_a_blank_cell_inherits() {
    let folder = Folder::with_keep();
    let [pike, cudgel] = &weapons(&folder, CLEAN.replace(",3,[]", ",,[]").as_bytes()).as_array().unwrap().clone()[..]
    else {
        panic!("there are two rows")
    };
    assert_eq!((&pike["name"], &pike["damage"], &pike["weight"]), (&json!("Pike; 1,5"), &json!("1d8+1"), &json!(5)));
    assert_eq!(pike["movesets"], json!(["lunge", "fend"]));
    assert_eq!(pike["params"], json!({"luck": 0.125, "delay": 500, "is_cursed": false}));
    // The mace weighs 5, and has a moveset.
    assert_eq!((&cudgel["name"], &cudgel["weight"], &cudgel["movesets"]), (&json!("007"), &json!(5), &json!([])));
}

#[test]
fn a_sheet_as_people_save_it_gives_what_the_clean_one_does() {
    let german = "\u{feff}Waffen, Stand Mai;;\r\n;;;\r\n\r\n ID ;Extends;NAME;Damage;Weight;Movesets;Params.Luck;params.delay;\
        Params.Is Cursed;# Notizen;\r\npike_staff;spear;\"Pike; 1,5\";1d8+1;5,00;lunge, fend;12,50\u{a0}%;0,5s;FALSCH;\"zwei\r\n\
        Zeilen\";\r\n;;;;;;;;;;\r\n# Keulen;;;;9\r\ncudgel ;mace;'007;2d4;3;[];2,5E-01;2rounds;WAHR\r\n;;;;;;;;;;";
    let tabs = "sep=\t\nweight\tid\textends\tname\tdamage\tmovesets\tparams.luck\tparams.delay\tparams.is_cursed\r\
        5\tpike_staff\tspear\tPike; 1,5\t1d8+1\t[lunge, fend]\t0.125\t500ms\tFALSE\r3\tcudgel\tmace\t007\t2d4\t[]\t25%\t2 turns\tTRUE";
    let utf_16: Vec<u8> = format!("\u{feff}{tabs}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let quoted_commas = CLEAN.replace("12.5%", "\"12,5%\"").replace("0.25", "\"0,25\"");

    let folder = Folder::with_keep();
    let clean = weapons(&folder, CLEAN.as_bytes());
    for sheet in [german.as_bytes(), tabs.as_bytes(), &utf_16, quoted_commas.as_bytes()] {
        assert_eq!(weapons(&folder, sheet), clean, "{}", String::from_utf8_lossy(sheet));
    }
}

#[test]
fn an_error_names_the_row_the_column_and_the_cause() {
    let date = "row 3, column D (damage): the spreadsheet has turned this cell into the date";
    let cases = [
        ("2d4", "02-Apr", date),
        ("2d4", "2027-04-02", date),
        ("2d4", "4/2/27", date),
        ("2d4", "02. Apr", date),
        ("2d4", "#NAME?", "column D (damage): the spreadsheet could not work this cell out"),
        ("2d4", "2x4", "weapons.csv:3: row 3, column D (damage): expected dice"),
        (",3,", ",\"1,250\",", "row 3, column E (weight): `1,250` could have decimals or a thousands separator"),
        ("lunge, fend", "lunge, fnd", "row 2, column F (movesets): unknown moveset `fnd`; did you mean `fend`?"),
        ("damage", "Damge", "weapons.csv:1: row 1, column D: unknown field `damge`; did you mean `damage`?"),
        ("weight", "Damage", "row 1, column E: `Damage` heads two columns"),
        ("true\n", "true,9\n", "row 3, column J: this cell's column has no header"),
        ("true\n", "true\n,spear\n", "row 4, column B: this row has no id"),
        ("true\n", "true\nTotal,spear\n", "row 4, column A: this row sums up the others"),
        ("true\n", "true\ncudgel,mace\n", "`cudgel` is already defined at content/keep/weapons.csv:3"),
        ("007", "\"007", "row 3, column C: this cell starts with a quote"),
        ("id,", "key,", "weapons.csv:1: no row has the header `id`"),
        // A cell of two lines is one row, and a blank line is another.
        (
            "Pike; 1,5\",1d8+1,5,\"lunge, fend\",12.5%,0.5s,false\ncudgel,mace",
            "A\nB\"\n\ncudgel,mce",
            "csv:5: row 4, column B",
        ),
    ];
    let folder = Folder::with_keep();
    for (old, new, complaint) in cases {
        folder.write(WEAPONS_SHEET, &CLEAN.replace(old, new));
        assert_holds(&folder.complaints(), complaint);
    }
    fs::write(folder.path(WEAPONS_SHEET), b"id,name\n\xe9p\xe9e,x").unwrap();
    assert_holds(&folder.complaints(), "weapons.csv:2: this file is not Unicode text; save it as UTF-8, which Excel");
}

#[test]
fn a_thousands_mark_is_read_only_where_it_cannot_be_mistaken() {
    let folder = Folder::with_keep();
    let stealth = |sheet: &str| {
        folder.write(FOES_SHEET, sheet);
        folder.start("yard").ok().and_then(|fight| fight.stat(fight.labelled("g")?, "stealth"))
    };
    assert_eq!(stealth("id;extends;stealth\nguard;goblin;1,250"), Some(1.25));
    assert_eq!(stealth("id,extends,stealth\nguard,goblin,1.250"), Some(1.25));
    assert_eq!(stealth("id;extends;stealth\nguard;goblin;1.250"), None);
    assert_eq!(stealth("id;extends;stealth;armor\nguard;goblin;1,250;0.5"), None);
    assert_eq!(stealth("id,extends,stealth,armor\nguard,goblin,1.250,\"0,5\""), None);
}

#[test]
fn only_a_listed_sheet_matters_and_it_must_be_a_csv_file_in_a_pack() {
    let folder = Folder::with_keep();
    fs::write(folder.path("content/keep/scenarios/results.csv"), b"\xe9\"").unwrap();
    folder.write("content/keep/budget.csv", "a: [");
    assert_eq!(folder.pell(&["check"]).status, 0);

    folder.write("secret.csv", "id\nx");
    let manifest = folder.read("content/keep/pack.yaml");
    for (name, complaint) in [
        ("weapon.csv", "did you mean `content/keep/weapons.csv`?"),
        ("weapons.xlsx", "save it as CSV"),
        ("../../secret.csv", "in a pack"),
    ] {
        folder.write("content/keep/pack.yaml", &manifest.replace("weapons.csv", name));
        ["pack.yaml:4: there is no sheet", complaint].iter().for_each(|it| assert_holds(&folder.complaints(), it));
    }
}
