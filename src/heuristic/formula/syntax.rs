//! Reading a formula.
//!
//! ```text
//! comparison = total [ ("<" | "<=" | ">" | ">=" | "==" | "!=") total ]
//! total      = product { ("+" | "-") product }
//! product    = factor { ("*" | "/") factor }
//! factor     = "-" factor | number | name | "(" comparison ")"
//!            | function "(" comparison { "," comparison } ")"
//!            | "pdb" "(" tile { "," tile } ")"
//! ```

use winnow::Parser;
use winnow::combinator::alt;
use winnow::error::EmptyError;
use winnow::token::{any, take_while};

use super::error::{Cause, DEEPEST, LONGEST, SyntaxError};
use super::expression::{Binary, Expression, Fold, Formula, Unary, Variable};
use crate::heuristic::alias;
use crate::heuristic::pattern::{ChosenTiles, Refusal};
use crate::notation::{excerpt, nearest};
use crate::puzzle::MAX_CELLS;

const FUNCTIONS: [&str; 6] = ["sum", "largest", "min", "max", "abs", "sqrt"];
const VARIABLES: [(&str, Variable); 8] = [
    ("tile", Variable::Tile),
    ("cost", Variable::Cost),
    ("row", Variable::Row),
    ("col", Variable::Column),
    ("goal_row", Variable::GoalRow),
    ("goal_col", Variable::GoalColumn),
    ("dx", Variable::Dx),
    ("dy", Variable::Dy),
];
const COMPARISONS: &[(&str, Binary)] = &[
    ("<", Binary::Compare([true, false, false])),
    ("<=", Binary::Compare([true, true, false])),
    (">", Binary::Compare([false, false, true])),
    (">=", Binary::Compare([false, true, true])),
    ("==", Binary::Compare([false, true, false])),
    ("!=", Binary::Compare([true, false, true])),
];

/// Every word of the language, given the `names` of the heuristics.
pub(in crate::heuristic) fn words<'a>(names: &[&'a str]) -> impl Iterator<Item = &'a str> {
    let values = names.iter().copied().chain(["inversions"]);
    values.chain(FUNCTIONS).chain(VARIABLES.map(|(name, _)| name))
}

/// Reads a whole formula, which may use the heuristics that have these `names`.
pub(in crate::heuristic) fn parse(text: &str, names: &[&str]) -> Result<Formula, SyntaxError> {
    let mut reader = Reader { names, text, rest: text.trim_start(), depth: 0, in_fold: false };
    if let Some((excess, _)) = text.char_indices().nth(LONGEST) {
        reader.rest = &text[excess..];
        return reader.fail(Cause::TooLong);
    }
    let (expression, mut used) = (reader.comparison()?, Vec::new());
    reader.expect("")?;
    expression.collect_names(&mut used);
    let text = text.split_whitespace().collect::<String>().to_ascii_lowercase();
    Ok(Formula { text: text.into(), names: used.into(), expression: expression.into() })
}

/// A place in a formula.
#[derive(Clone, Copy)]
struct Reader<'a> {
    names: &'a [&'a str],
    text: &'a str,
    /// What is left. It begins with no space.
    rest: &'a str,
    depth: usize,
    in_fold: bool,
}

/// What a rule of the grammar has read.
type Parsed = Result<Expression, SyntaxError>;

impl<'a> Reader<'a> {
    /// The next number, word or symbol. At the end it is empty.
    fn peek(&self) -> &'a str {
        let number = take_while(1.., |c: char| c.is_ascii_digit() || c == '.');
        let word = take_while(1.., |c: char| c.is_alphanumeric() || c == '_');
        let mut token = alt((number, word, "<=", ">=", "==", "!=", any.take()));
        let found: Result<_, EmptyError> = token.parse_next(&mut { self.rest });
        found.unwrap_or_default()
    }

    /// Passes the next token.
    fn advance(&mut self) {
        self.rest = self.rest[self.peek().len()..].trim_start();
    }

    /// An error at this place.
    fn fail<T>(&self, cause: Cause) -> Result<T, SyntaxError> {
        let before = self.text[..self.text.len() - self.rest.len()].to_owned();
        Err(SyntaxError { before, after: self.rest.to_owned(), cause })
    }

    /// Takes what must follow a complete expression: a closing parenthesis, or the end.
    fn expect(&mut self, closing: &str) -> Result<(), SyntaxError> {
        let cause = match self.peek() {
            token if token == closing => {
                self.advance();
                return Ok(());
            }
            "" => Cause::Unclosed,
            ")" => Cause::Unopened,
            "=" => Cause::SingleEquals,
            "^" => Cause::Power,
            "," => Cause::Comma,
            token => Cause::NoOperator(excerpt(token)),
        };
        self.fail(cause)
    }

    /// Takes the next token if it is one of these operators.
    fn operator(&mut self, operators: &[(&str, Binary)]) -> Option<Binary> {
        let &(_, operator) = operators.iter().find(|(symbol, _)| *symbol == self.peek())?;
        self.advance();
        Some(operator)
    }

    /// Operands with operators between them, grouped from the left.
    fn chain(&mut self, operators: &[(&str, Binary)], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut left = operand(self)?;
        while let Some(operator) = self.operator(operators) {
            left = Expression::Binary(operator, left.into(), operand(self)?.into());
        }
        Ok(left)
    }

    /// The grammar's `comparison`.
    fn comparison(&mut self) -> Parsed {
        let left = self.total()?;
        let Some(operator) = self.operator(COMPARISONS) else { return Ok(left) };
        let right = self.total()?;
        if { *self }.operator(COMPARISONS).is_some() {
            return self.fail(Cause::Chained);
        }
        Ok(Expression::Binary(operator, left.into(), right.into()))
    }

    /// The grammar's `total`.
    fn total(&mut self) -> Parsed {
        self.chain(&[("+", Binary::Add), ("-", Binary::Subtract)], Self::product)
    }

    /// The grammar's `product`.
    fn product(&mut self) -> Parsed {
        self.chain(&[("*", Binary::Multiply), ("/", Binary::Divide)], Self::factor)
    }

    /// The grammar's `factor`. Every nesting passes through here, so its limit is kept here.
    fn factor(&mut self) -> Parsed {
        let (start, token) = (*self, self.peek().to_ascii_lowercase());
        if self.depth > DEEPEST {
            return self.fail(Cause::TooDeep);
        }
        self.advance();
        self.depth += 1;
        let factor = match token.chars().next() {
            Some('-') => {
                let zero = Expression::Number(0.0);
                Expression::Binary(Binary::Subtract, zero.into(), self.factor()?.into())
            }
            Some('(') => self.comparison().and_then(|inner| self.expect(")").map(|()| inner))?,
            Some('0'..='9' | '.') => match token.parse() {
                Ok(number) => Expression::Number(number),
                Err(_) => return start.fail(Cause::NotANumber(excerpt(&token))),
            },
            _ if FUNCTIONS.contains(&token.as_str()) => self.call(&token, start)?,
            _ if token == "pdb" && self.peek() == "(" && !self.in_fold => self.pattern()?,
            Some(letter) if letter.is_alphabetic() => start.name(&token)?,
            Some(_) => return start.fail(Cause::NotAValue(excerpt(&token))),
            None => return start.fail(Cause::NoValue),
        };
        self.depth -= 1;
        Ok(factor)
    }

    /// The arguments of the function whose name is at `start`.
    fn call(&mut self, function: &str, start: Self) -> Parsed {
        let folds = matches!(function, "sum" | "largest");
        if folds && self.in_fold {
            return start.fail(Cause::WholeBoard(function.to_owned()));
        }
        if self.peek() != "(" {
            return self.fail(Cause::NoParentheses(function.to_owned()));
        }
        self.advance();
        self.in_fold |= folds;
        let call = match function {
            "sum" => Expression::Fold(Fold::Sum, self.comparison()?.into()),
            "largest" => Expression::Fold(Fold::Largest, self.comparison()?.into()),
            "abs" => Expression::Unary(Unary::Abs, self.comparison()?.into()),
            "sqrt" => Expression::Unary(Unary::Sqrt, self.comparison()?.into()),
            _ => {
                let operator = if function == "min" { Binary::Min } else { Binary::Max };
                let first = self.comparison()?;
                if self.peek() == ")" {
                    return self.fail(Cause::OneValue(function.to_owned()));
                }
                let mut all = first;
                while self.operator(&[(",", operator)]).is_some() {
                    all = Expression::Binary(operator, all.into(), self.comparison()?.into());
                }
                all
            }
        };
        self.in_fold = start.in_fold;
        self.expect(")").map(|()| call)
    }

    /// The tiles of a pattern, with their parentheses.
    fn pattern(&mut self) -> Parsed {
        let mut tiles = ChosenTiles::of(self.next_tile()?);
        self.advance();
        while self.peek() == "," {
            let tile = self.next_tile()?;
            match tiles.add(tile) {
                Ok(()) => self.advance(),
                Err(Refusal::Repeated) => return self.fail(Cause::RepeatedTile(tile)),
                Err(Refusal::Full) => return self.fail(Cause::TooManyTiles),
            }
        }
        if !matches!(self.peek(), ")" | "") {
            return self.fail(Cause::NoComma);
        }
        self.expect(")").map(|()| Expression::Pattern(tiles))
    }

    /// Passes a parenthesis or a comma, and reads the tile that is then next.
    fn next_tile(&mut self) -> Result<u8, SyntaxError> {
        self.advance();
        match self.peek().parse() {
            Ok(tile) if (1..MAX_CELLS).contains(&usize::from(tile)) => Ok(tile),
            _ => self.fail(Cause::NoTile),
        }
    }

    /// The name that comes next with hyphens for its underscores, as it is written and as it should be.
    fn hyphenated(&self) -> Option<(&'a str, &'a str)> {
        self.names.iter().find_map(|&name| {
            let written = self.rest.get(..name.len()).filter(|written| written.contains('-'))?;
            written.replace('-', "_").eq_ignore_ascii_case(name).then_some((written, name))
        })
    }

    /// The meaning of the word that is next.
    fn name(&self, word: &str) -> Parsed {
        if let Some(&(_, variable)) = VARIABLES.iter().find(|(name, _)| *name == word) {
            return match self.in_fold {
                true => Ok(Expression::Variable(variable)),
                false => self.fail(Cause::OneTile(word.to_owned())),
            };
        }
        if let Some((written, meant)) = self.hyphenated() {
            return self.fail(Cause::Misspelt(written.to_owned(), meant.to_owned()));
        }
        let named = self.names.iter().position(|&name| name == alias::resolve(word));
        let named = named.map(Expression::Named);
        match named.or((word == "inversions").then_some(Expression::Inversions)) {
            Some(_) if self.in_fold => self.fail(Cause::WholeBoard(word.to_owned())),
            Some(expression) => Ok(expression),
            None => self.fail(match nearest(word, words(self.names).chain(alias::spelt_out())) {
                Some(meant) => Cause::Misspelt(excerpt(word), meant.to_owned()),
                None if self.in_fold => Cause::UnknownVariable(excerpt(word)),
                None => Cause::UnknownName(excerpt(word)),
            }),
        }
    }
}
