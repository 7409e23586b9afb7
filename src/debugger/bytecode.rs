//! Which lines of a script have code inside a function. Lua says so only for a function that has been made, so this
//! reads the line tables of the compiled chunk, in the format that Lua 5.4's `ldump.c` writes.

use std::collections::BTreeSet;

use mlua::{Lua, LuaOptions, StdLib};

/// The signature, the version, the sizes, two sample numbers, and the count of the chunk's upvalues.
const HEADER_BYTES: usize = 32;
/// In a line table, this stands for an entry of the table of absolute lines.
const ABSOLUTE: i8 = -128;
const INTEGER: u8 = 3;
const FLOAT: u8 = 19;
const SHORT_STRING: u8 = 4;
const LONG_STRING: u8 = 20;

/// There are none if the script does not compile.
pub fn lines_in_functions(source: &str) -> BTreeSet<usize> {
    let source = format!("{}{source}", if source.starts_with("#!") { "--" } else { "" });
    let compile = || {
        Lua::new_with(StdLib::NONE, LuaOptions::default()).and_then(|lua| {
            lua.load(&source).set_mode(mlua::chunk::ChunkMode::Text).into_function().map(|it| it.dump(false))
        })
    };
    let (chunk, mut lines) = (compile().unwrap_or_default(), BTreeSet::new());
    chunk.get(HEADER_BYTES..).and_then(|rest| Reader(rest).function(&mut lines));
    lines
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    /// Seven bits to a byte, and the last byte has its top bit set.
    fn number(&mut self) -> Option<usize> {
        let length = self.0.iter().position(|byte| byte & 0x80 != 0)? + 1;
        Some(self.bytes(length)?.iter().fold(0, |number, byte| number << 7 | usize::from(byte & 0x7f)))
    }

    /// A count, and then that many items of one size.
    fn list(&mut self, item_bytes: usize) -> Option<&'a [u8]> {
        self.number().and_then(|count| self.bytes(count * item_bytes))
    }

    fn string(&mut self) -> Option<&'a [u8]> {
        self.number().and_then(|size| self.bytes(size.saturating_sub(1)))
    }

    fn function(&mut self, lines: &mut BTreeSet<usize>) -> Option<()> {
        let (_source, first_line, _last_line) = (self.string()?, self.number()?, self.number()?);
        let (&[_, takes_varargs, _], _instructions) = (self.bytes(3)?, self.list(4)?) else { return None };
        for _constant in 0..self.number()? {
            match self.bytes(1)? {
                [INTEGER | FLOAT] => self.bytes(8)?,
                [SHORT_STRING | LONG_STRING] => self.string()?,
                _ => &[],
            };
        }
        let _upvalues = self.list(3)?;
        (0..self.number()?).try_for_each(|_| self.function(lines))?;

        let steps = self.list(1)?;
        let absolute: Option<Vec<_>> = (0..self.number()?).map(|_| self.number().and(self.number())).collect();
        let (mut absolute, mut line) = (absolute?.into_iter(), first_line);
        for (index, step) in steps.iter().map(|it| it.cast_signed()).enumerate() {
            line = if step == ABSOLUTE { absolute.next()? } else { line.checked_add_signed(step.into())? };
            // A file's top level is defined at line 0. Lua never reports the instruction that sets up `...`.
            if first_line > 0 && (index > 0 || takes_varargs == 0) {
                lines.insert(line);
            }
        }
        (0..self.number()?).try_for_each(|_local| self.string().and(self.number()).and(self.number()).map(drop))?;
        (0..self.number()?).try_for_each(|_upvalue| self.string().map(drop))
    }
}
