//! Arithmetic over stats and parameters, as in `100 + 5 * focus`.

use super::definition::is_id_char;
use super::{Message, Node, Unit, units};
use crate::world::Name;

/// Bounds the depth of recursion, in parsing and in evaluating.
const MAX_TOKENS: usize = 300;

type Function = fn(&[f64]) -> f64;

/// Name, number of arguments (0 for two or more) and meaning.
const FUNCTIONS: [(&str, usize, Function); 8] = [
    ("min", 0, |all| all.iter().copied().fold(f64::INFINITY, f64::min)),
    ("max", 0, |all| all.iter().copied().fold(f64::NEG_INFINITY, f64::max)),
    ("floor", 1, |x| (x[0] + 1e-9).floor()),
    ("ceil", 1, |x| (x[0] - 1e-9).ceil()),
    ("round", 1, |x| x[0].round()),
    ("abs", 1, |x| x[0].abs()),
    ("sqrt", 1, |x| x[0].sqrt()),
    ("clamp", 3, |x| x[0].min(x[2]).max(x[1])),
];

/// Symbol, how tightly it binds, and meaning. A comparison gives 1 or 0.
const OPERATORS: [(&str, u8, Function); 10] = [
    (">=", 1, |x| f64::from(x[0] >= x[1])),
    ("<=", 1, |x| f64::from(x[0] <= x[1])),
    ("==", 1, |x| f64::from(x[0] == x[1])),
    (">", 1, |x| f64::from(x[0] > x[1])),
    ("<", 1, |x| f64::from(x[0] < x[1])),
    ("+", 2, |x| x[0] + x[1]),
    ("-", 2, |x| x[0] - x[1]),
    ("*", 3, |x| x[0] * x[1]),
    ("/", 3, |x| x[0] / x[1]),
    ("^", POWER, |x| x[0].powf(x[1])),
];
const POWER: u8 = 4;

#[derive(Clone, Debug)]
pub enum Formula {
    Constant(f64),
    Variable(Name),
    Apply(Function, Vec<Formula>),
    /// `if(test, then, else)`. Only the chosen part is worked out, so the test can guard a division.
    Choose(Vec<Formula>),
}

impl Formula {
    /// A lone number must be in `unit`. Every name must be one of `names`.
    pub fn read<'a>(node: &Node, unit: Unit, names: impl Iterator<Item = &'a str> + Clone) -> Result<Self, Message> {
        if node.quantity().is_ok() {
            return Ok(Self::Constant(node.measure(unit)?));
        }
        let text = node.scalar_text().ok_or_else(|| node.expected("a number or a formula"))?;
        let text = text.replace(units::MINUS_SIGNS, "-");
        let mut parser = Parser { rest: text.trim(), names, tokens: 0 };
        let formula = parser.expression(0)?;
        match parser.rest {
            "" if formula.evaluate(&mut |_| Err(String::new())).is_ok_and(|number| !number.is_finite()) => {
                Err("this formula is not a finite number; look for a division by zero".into())
            }
            "" => Ok(formula),
            rest if rest.starts_with(',') => Err(format!("unexpected `,`; {}", units::COMMA_HELP).into()),
            rest => Err(format!("unexpected `{rest}` in the formula; is an operator missing before it?").into()),
        }
    }

    /// NaN, if any part that counts is not finite.
    pub fn evaluate(&self, lookup: &mut dyn FnMut(&str) -> Result<f64, String>) -> Result<f64, String> {
        match self {
            Self::Constant(number) => Ok(*number),
            Self::Variable(name) => lookup(name),
            Self::Apply(function, arguments) => match &arguments[..] {
                [left, right] => Ok(apply(*function, &[left.evaluate(lookup)?, right.evaluate(lookup)?])),
                all => Ok(apply(*function, &all.iter().map(|it| it.evaluate(lookup)).collect::<Result<Vec<_>, _>>()?)),
            },
            Self::Choose(parts) => match parts[0].evaluate(lookup)? {
                test if test.is_nan() => Ok(test),
                0.0 => parts[2].evaluate(lookup),
                _ => parts[1].evaluate(lookup),
            },
        }
    }

    pub fn variables(&self) -> Vec<&Name> {
        match self {
            Self::Constant(_) => Vec::new(),
            Self::Variable(name) => vec![name],
            Self::Apply(_, arguments) | Self::Choose(arguments) => arguments.iter().flat_map(Self::variables).collect(),
        }
    }
}

/// Left alone, `min` or a comparison would hide a division by zero.
fn apply(function: Function, arguments: &[f64]) -> f64 {
    let result = function(arguments);
    if result.is_finite() && arguments.iter().all(|it| it.is_finite()) { result } else { f64::NAN }
}

struct Parser<'a, N> {
    rest: &'a str,
    names: N,
    tokens: usize,
}

impl<'a, 'n, N: Iterator<Item = &'n str> + Clone> Parser<'a, N> {
    fn expression(&mut self, weakest: u8) -> Result<Formula, Message> {
        let mut left = self.operand()?;
        while let Some(&(symbol, binding, function)) = OPERATORS.iter().find(|it| self.rest.starts_with(it.0)) {
            if binding < weakest {
                break;
            }
            self.eat(symbol);
            let right = self.expression(if binding == POWER { POWER } else { binding + 1 })?;
            left = Formula::Apply(function, vec![left, right]);
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Formula, Message> {
        self.tokens += 1;
        if self.tokens > MAX_TOKENS {
            return Err(format!("this formula has over {MAX_TOKENS} terms; split it over several stats").into());
        }
        if self.eat("-") {
            return Ok(Formula::Apply(|x| -x[0], vec![self.expression(POWER)?]));
        }
        if self.eat("(") {
            let inner = self.expression(0)?;
            return self.close().map(|()| inner);
        }
        let word = self.word();
        self.eat(word);
        match word.chars().next() {
            None => Err("the formula lacks a number or a name; look for a stray operator or bracket".into()),
            Some('0'..='9' | '.') => {
                let unit = Some(self.word()).filter(|next| units::is_unit(next)).unwrap_or_default();
                self.eat(unit);
                Ok(Formula::Constant(units::quantity(&format!("{word} {unit}"))?.0))
            }
            _ if self.eat("(") => self.call(word),
            _ if self.names.clone().any(|name| name == word) => Ok(Formula::Variable(word.into())),
            _ => Err(Message::unknown("stat", word, self.names.clone())),
        }
    }

    fn call(&mut self, name: &str) -> Result<Formula, Message> {
        let (count, function) = match FUNCTIONS.iter().find(|it| it.0 == name) {
            Some(&(_, count, function)) => (count, Some(function)),
            None if name == "if" => (3, None),
            None => return Err(Message::unknown("function", name, FUNCTIONS.iter().map(|it| it.0).chain(["if"]))),
        };
        let mut arguments = vec![self.expression(0)?];
        while self.eat(",") {
            arguments.push(self.expression(0)?);
        }
        self.close()?;
        match count {
            0 if arguments.len() < 2 => Err(format!("`{name}` takes two or more arguments").into()),
            1.. if arguments.len() != count => Err(format!("`{name}` takes {count} argument(s)").into()),
            _ => Ok(match function {
                Some(function) => Formula::Apply(function, arguments),
                None => Formula::Choose(arguments),
            }),
        }
    }

    fn word(&self) -> &'a str {
        self.rest.split(|c: char| !is_id_char(c) && !".%".contains(c)).next().unwrap_or_default()
    }

    fn close(&mut self) -> Result<(), Message> {
        if self.eat(")") {
            Ok(())
        } else {
            Err("the formula lacks a `)`; close each bracket, and inside { } put quotes around a formula with a comma"
                .into())
        }
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest.trim_start()).is_some()
    }
}
