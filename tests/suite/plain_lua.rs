//! A designer's script gives the answers that stock Lua 5.4 gives. A plain Lua state is the judge.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::support::{give, log_of, with_script};

/// Prints what each case returns. Of an error, it prints the place, and the text only if the case itself wrote that.
const RUNNER: &str = r#"
local function show(value)
  if type(value) ~= "table" then return type(value) == "string" and ("%q"):format(value) or tostring(value) end
  local items = {}
  for key, item in pairs(value) do items[#items + 1] = show(key) .. "=" .. show(item) end
  table.sort(items)
  return "{" .. table.concat(items, ",") .. "}"
end
return { run = function()
  for _, case in ipairs(cases) do
    local results = table.pack(pcall(case))
    if not results[1] and type(results[2]) == "string" and not results[2]:find("own") then
      results[2] = results[2]:match("^[^ ]*:%d+:")
    end
    print((show(results):gsub("[^ -~]", function(byte) return "\\" .. byte:byte() end):sub(1, 900)))
  end
end }"#;

fn assert_same_answers(cases: &[String]) {
    let functions: String = cases.iter().map(|case| format!("function() {} end,\n", case.replace('\n', " "))).collect();
    let script = format!("local name = ... local cases = {{\n{functions}}}{RUNNER}");
    let stock = mlua::Lua::new();
    stock.load("lines = {} function print(line) lines[#lines + 1] = line end").exec().unwrap();
    let module: mlua::Table = stock.load(&script).set_name("@scripts/mine/hex.lua").call("mine.hex").unwrap();
    module.get::<mlua::Function>("run").unwrap().call::<()>(()).unwrap();
    let expected: Vec<String> = stock.globals().get("lines").unwrap();

    let mut session = with_script("Ha", &script).start("fight.yaml").unwrap_or_else(|error| panic!("{error}"));
    give(&mut session, "H", "hex").unwrap_or_else(|error| panic!("{error}"));
    let found = log_of(&session);
    assert_eq!((found.len(), expected.len()), (cases.len(), cases.len()));
    for (case, (found, expected)) in cases.iter().zip(found.iter().zip(&expected)) {
        assert_eq!(found, expected, "{case}");
    }
}

#[test]
fn the_idioms_of_the_language_work() {
    let cases: Vec<_> = include_str!("plain_lua.txt").split("\n\n").map(String::from).collect();
    assert_same_answers(&cases);
}

struct Writer(Xoshiro256PlusPlus);

impl Writer {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u64() as usize % count
    }

    /// One of some choices, which are separated by spaces.
    fn one(&mut self, choices: &str) -> String {
        let choices: Vec<_> = choices.split(' ').collect();
        choices[self.below(choices.len())].into()
    }

    fn several(&mut self, most: usize, between: &str, write: fn(&mut Self) -> String) -> String {
        (0..=self.below(most)).map(|_| write(self)).collect::<Vec<_>>().join(between)
    }

    fn index(&mut self) -> String {
        self.one("-9 -2 -1 0 1 1 2 2 3 4 5 30 2.0 2.5 '2' nil")
    }

    fn pattern_case(&mut self) -> String {
        let text = self.several(14, "", |it| it.one("a a b ab 1 23 , ( ) \\032 \\n é X"));
        let pattern = self.several(6, "", |it| {
            let item = it.one("a b . . %a %d %s %W [ab] [^,] [a-z%d] []] (%w+) (.-) () %b() %f[%w] %1 ^ $ , % [");
            item + ["", "", "", "*", "+", "-", "?"][it.below(7)]
        });
        let (start, with) = (self.index(), self.one("'<%0>' '%1' '%2' string.upper {a='x'} 7"));
        let subject = format!("('{text}')");
        match self.below(5) {
            0 => format!("local r = {{{subject}:find('{pattern}', {start})}} return r"),
            1 => format!("local r = {{{subject}:find('{pattern}', {start}, true)}} return r"),
            2 => format!("local r = {{{subject}:match('{pattern}', {start})}} return r"),
            3 => format!("local r = {{{subject}:gsub('{pattern}', {with}, {start})}} return r"),
            _ => {
                format!("local r = {{}} for a, b in {subject}:gmatch('{pattern}') do r[#r + 1] = {{a, b}} end return r")
            }
        }
    }

    fn list_case(&mut self) -> String {
        let items = self.several(8, ",", |it| it.below(20).to_string());
        let steps = self.several(5, " ", |it| {
            let (a, b, c) = (it.index(), it.index(), it.one("1 2 3"));
            match it.below(9) {
                0 => format!("table.insert(t, {a}, 7)"),
                1 => "table.insert(t, 8)".into(),
                2 => format!("r[#r + 1] = table.remove(t, {a})"),
                3 => "table.sort(t)".into(),
                4 => "table.sort(t, function(a, b) return a > b end)".into(),
                5 => format!("r[#r + 1] = table.concat(t, '-', {a}, {b})"),
                6 => format!("r[#r + 1] = table.move(t, {a}, {b}, {c}, {{}})"),
                7 => format!("r[#r + 1] = {{rawlen(t), rawget(t, {a}), next(t), table.unpack(t, {a}, {b})}}"),
                _ => "for k, v in pairs(t) do r[#r + 1] = k * v end".into(),
            }
        });
        format!("local t, r = {{{items}}}, {{}} {steps} return t, r")
    }

    /// Something to assign to. `t` makes a table of each field that it lacks, and notes the order in which it is read.
    fn target(&mut self) -> String {
        let start = self.one("t t t (t) same(t) same{t}[1] t:own'x' _ENV.select(1,t)");
        let index =
            |it: &mut Self| it.one(".a .b ['c'] [1.5] [1+1] ['a'..'b'] [#{k=1}] [([[d]])] --[[.e]].f [same(3)]");
        start + &self.several(3, "", index)
    }

    fn assignment_case(&mut self) -> String {
        let statements = self.several(4, " ; ", |it| {
            let (a, b) = (it.target(), it.target());
            let value = it.one("new() new(),new() same{x=new(),[2]=new()}.x (1<=2)and(new()) (1.==1)and(new())");
            match it.below(8) {
                0 => format!("{a}, n, {b} = new(), 1., new()"),
                1 => format!("if n ~= 0 then {a} = {value} else {b}={value} end"),
                2 => format!("for i = 1, 2 do {a} = {value} end"),
                3 => format!("local _ = {{{b}, k = function(...) {a} = {value} end}} _.k()"),
                4 => "function t.m.n:get(x) return self == t.m.n, x end n = t.m.n:get(2) and 5 t.m = nil".into(),
                5 => format!("repeat {a} = {value} until {b} goto on{} ::on{0}::", it.0.next_u32()),
                _ => format!("{a} = {value}"),
            }
        });
        format!(
            "local reads, n, meta = '', 0, {{}}
            local function new() return setmetatable({{}}, meta) end
            local function same(it) return it end
            function meta.__index(it, key)
              if key == 'own' then return same end
              reads = reads .. key rawset(it, key, new()) return it[key]
            end
            local t = new() ; {statements} return reads, n, t"
        )
    }

    fn call_case(&mut self) -> String {
        let value = self.one("'own' 'own',0 'own',2 {1} 12 nil");
        let body = match self.below(4) {
            0 => "return ...".into(),
            1 => "local r = select('#', ...) + nil".into(),
            _ => format!("error({value})"),
        };
        let guard =
            self.one("pcall(f,1,nil) xpcall(f,type,1,nil) coroutine.resume(coroutine.create(f),1) pcall(pcall,f)");
        format!("local function f(...) {body} end return {guard}")
    }

    fn format_case(&mut self) -> String {
        let template = self.several(3, "|", |it| it.one("%d %5.2f %s %-6s %q %x %% %g %i %c"));
        let values = self.several(4, ",", |it| it.one("65 2.5 'a' '7' true nil setmetatable({},{__tostring=type})"));
        format!("local r = ('{template}'):format({values}) return r")
    }
}

#[test]
fn random_programs_give_the_same_answers() {
    let kinds =
        [Writer::pattern_case, Writer::list_case, Writer::assignment_case, Writer::call_case, Writer::format_case];
    let mut writer = Writer(Xoshiro256PlusPlus::seed_from_u64(1));
    for (write, count) in kinds.into_iter().zip([3000, 1000, 400, 100, 300]) {
        assert_same_answers(&(0..count).map(|_| write(&mut writer)).collect::<Vec<_>>());
    }
}
